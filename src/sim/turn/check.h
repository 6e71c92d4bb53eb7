/* The parts of check_command(). */
#ifndef SIM_TURN_CHECK_H
#define SIM_TURN_CHECK_H

#include "sim/turn/command.h"

/* A bent command has been through compulsion_override(). */
refusal check_and_override(const game *game, const actor *actor, command *command,
                           int32_t *overriding_status);

refusal check_overridden(const game *game, const actor *actor, command command);
dc_act verb_act(verb verb); /* of a verb that uses no item */

#endif
