/* The two steps of check_command(). */
#ifndef SIM_TURN_CHECK_H
#define SIM_TURN_CHECK_H

#include "sim/turn/command.h"

/* Replaces the command with compulsion_override()'s, then checks that. */
refusal check_and_override(const game *game, const actor *actor, command *command,
                           int32_t *overriding_status);

/* Checks a well-formed command as it stands. */
refusal check_overridden(const game *game, const actor *actor, command command);

#endif
