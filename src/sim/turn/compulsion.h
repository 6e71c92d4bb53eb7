/* Statuses that take over an action. */
#ifndef SIM_TURN_COMPULSION_H
#define SIM_TURN_COMPULSION_H

#include "sim/turn/command.h"

/* The command that an actor really carries out when it means this one. `status` is
 * the status that overrode it, or DC_NONE. A step into an enemy becomes an attack. */
command compulsion_override(const game *game, const actor *actor, command meant, int32_t *status);

/* Takes a creature's turn for it if a status makes it random or forced. False if none does. */
bool compulsion_act(game *game, actor *creature);

#endif
