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

/* For a scratch game: the same up to a time, with none of what follows the player's turn. */
void clock_run_until(game *game, dc_time end);

#endif
