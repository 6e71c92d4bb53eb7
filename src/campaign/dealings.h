/* The campaign's verbs: talk, trade, gifts, rewards and leaving. */
#ifndef CAMPAIGN_DEALINGS_H
#define CAMPAIGN_DEALINGS_H

#include "campaign/progress.h"
#include "turn/command.h"

/* What the player can do with a neighbour. It all works outside a run too. */

enum { DEALING_LIMIT = 12 };

/* One line of the menu. */
typedef struct dealing {
    command command;
    refusal refusal; /* why not now, or ACCEPTED */
    char text[CAMPAIGN_TEXT];
} dealing;

/* Returns how many. */
int dealings_list(const game *game, const actor *other, dealing dealings[DEALING_LIMIT]);

/* The commands that the sim leaves to the campaign. Only the player gives them. */

refusal verbs_check(const game *game, command command);

/* Carries out a command that verbs_check() accepts. Returns the ms that it took. */
int32_t verbs_perform(game *game, command command);

#endif
