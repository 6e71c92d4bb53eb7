/* Answering the core's events. */
#ifndef COMBAT_AFTERMATH_H
#define COMBAT_AFTERMATH_H

#include "sim/state.h"

/* Logs and answers the core's events. What they set off is only queued. */
void aftermath_take_events(game *game);

/* After calls straight into the world: takes in its events and answers them (the dead leave the
 * board, bloaters burst), then updates the player's sight. It pushes nobody. */
void aftermath_settle(game *game);

#endif
