/* The ground in a fight: how it reacts to blasts, and the zones that linger on it. */
#ifndef COMBAT_ZONE_H
#define COMBAT_ZONE_H

#include "sim/state.h"

/* How the ground reacts to blasts and elements. */

void reaction_touch_tile(game *game, point at, int32_t element, const dc_cause *cause);
void reaction_break_tile(game *game, point at, const dc_cause *cause);
void reaction_conduct(game *game, const charge *charge);

bool reaction_breaks(const game *game, const charge *charge,
                     point at); /* the ground that it reaches */

/* The item that the terrain at a place would set off if a charge reached it, or NO_REFERENCE. */
int32_t reaction_burst_at(const game *game, const charge *charge, point at);

/* Whether the terrain at a place would become something else if a charge reached it. */
bool reaction_changes(const game *game, const charge *charge, point at);

/* Fire, gas and oil that linger on a tile. */

/* Both replace any zone on the tile, and do nothing on ground that cannot hold this kind.
 * zone_place() names an unnamed cause after the zone; `linger` is a percent of its usual life. */
void zone_place(game *game, point at, int32_t kind, const dc_cause *cause);
void zone_lay(game *game, point at, int32_t kind, const dc_cause *cause, int32_t linger);

/* For an actor that has just come onto a tile. If another moved it there, then all that the zone
 * does to it until it moves again is the mover's doing. */
void zone_enter(game *game, actor *actor, const dc_cause *mover);
void zone_tick_all(game *game); /* each turn: zones expire, strike and spread */

/* A zone that ends with a turn is gone before it would strike those who stand in it. */
bool zone_is_gone_by(const zone *zone, dc_time time);
void zone_expire(game *game, dc_time by); /* with DC_FOREVER, all that would ever end */

/* The hit that a zone deals each turn. False if it deals none. */
bool zone_hit(const game *game, const zone *zone, const actor *target, dc_hit *hit);

#endif
