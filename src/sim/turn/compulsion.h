/* Statuses that take over an action. */
#ifndef SIM_TURN_COMPULSION_H
#define SIM_TURN_COMPULSION_H

#include "sim/turn/command.h"

/* The command that an actor really carries out when it means this one. `status` is
 * what bent it, or -1. */
command compulsion_override(const game *game, const actor *actor, command meant, int32_t *status);

bool compulsion_act(game *game, actor *creature);

#endif
