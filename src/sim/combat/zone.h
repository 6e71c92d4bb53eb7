/* Fire, gas and oil that linger on a tile. */
#ifndef SIM_COMBAT_ZONE_H
#define SIM_COMBAT_ZONE_H

#include "sim/state/state.h"

void zone_place(game *game, point at, int32_t kind, const dc_cause *cause);
void zone_lay(game *game, point at, int32_t kind, const dc_cause *cause, int32_t linger);
void zone_remove(game *game, point at);
void zone_strike(game *game, actor *actor);
void zone_tick_all(game *game);

/* The hit that a zone deals each turn. False if it deals none. */
bool zone_hit(const game *game, const zone *zone, const actor *target, dc_hit *hit);

#endif
