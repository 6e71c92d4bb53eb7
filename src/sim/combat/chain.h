/* Where a chain jumps. */
#ifndef SIM_COMBAT_CHAIN_H
#define SIM_COMBAT_CHAIN_H

#include "sim/state/state.h"

/* Whom a chain jumps to from the last of those that it has struck, or NULL. `from` is where that
 * one stood. */
actor *chain_next_link(const game *game, const charge *charge, point from,
                       const actor *const *links, int count);

/* For a forecast: notes every tile that the next jump could reach. */
void chain_trace_reach(game *game, const charge *charge, point from);

#endif
