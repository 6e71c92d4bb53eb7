/* The commands that the sim leaves to the campaign. Only the player gives them. */
#ifndef CAMPAIGN_VERBS_H
#define CAMPAIGN_VERBS_H

#include "sim/turn/command.h"

refusal verbs_check(const game *game, command command);

/* Carries out a command that verbs_check() accepts. Returns the ms that it took. */
int32_t verbs_perform(game *game, command command);

#endif
