/* Running the clock. */
#ifndef SIM_TURN_CLOCK_H
#define SIM_TURN_CLOCK_H

#include "sim/state/state.h"

/* Runs the clock until the player is ready to act, or the run is over. */
void clock_run_to_player(game *game);

/* Runs the clock, with fuses, zones and everyone but the player. */
void clock_advance(game *game, dc_time span);

/* Sets off one of game->fuses now, due or not. */
void clock_burst_fuse(game *game, int32_t index);

/* Plays on to the instant at which a lit fuse would burst, and returns its index among the fuses,
 * or -1 if somebody has thrown it away. */
int32_t clock_run_to_burst(game *game, const charge *lit);

#endif
