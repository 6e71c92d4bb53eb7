/* Running the clock. */
#ifndef TURN_CLOCK_H
#define TURN_CLOCK_H

#include "sim/state.h"

/* Runs the clock after the player's action. In a fight that is one whole turn, or none if the
 * action was so quick that some of this one is left. Otherwise it runs until the player is ready,
 * or a fight begins. */
void clock_run_to_player(game *game, bool in_fight);

/* Runs the clock, with fuses, zones and everyone but the player. */
void clock_advance(game *game, dc_time span);

/* Sets off one of game->fuses now, due or not. */
void clock_burst_fuse(game *game, int32_t index);

#endif
