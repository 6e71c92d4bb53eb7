/* How the ground reacts to blasts and elements. */
#ifndef SIM_COMBAT_REACTION_H
#define SIM_COMBAT_REACTION_H

#include "sim/state/state.h"

void reaction_touch_tile(game *game, point at, int32_t element, const dc_cause *cause);
void reaction_break_tile(game *game, point at, const dc_cause *cause);
void reaction_conduct(game *game, const charge *charge);

bool reaction_breaks(const game *game, const charge *charge); /* the ground that it reaches */

/* The item that the terrain at a place would set off if a charge reached it, or NO_REFERENCE. */
int32_t reaction_burst_at(const game *game, const charge *charge, point at);

/* Whether the terrain at a place would become something else if a charge reached it. */
bool reaction_changes(const game *game, const charge *charge, point at);

#endif
