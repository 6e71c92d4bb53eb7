/* Statuses that take over an action. */
#ifndef SIM_TURN_COMPULSION_H
#define SIM_TURN_COMPULSION_H

#include "sim/turn/command.h"

/* The command that an actor really carries out when it means this one. `status` is
 * the status that overrode it, or DC_NONE. A step into an enemy becomes an attack. */
command compulsion_override(const game *game, const actor *actor, command meant, int32_t *status);

/* The core's word on whether a status has taken control of an actor, and which. */
dc_verdict compulsion_of(const game *game, const actor *actor);

/* What the random and the forced do. Each is a wait if the act cannot be done. */
command compulsion_strike_or_step(const game *game, const actor *actor, int way);
command compulsion_go_for_nearest(const game *game, const actor *self);

#endif
