/* What the player can do with a neighbour. It all works outside a run too. */
#ifndef CAMPAIGN_DEALINGS_H
#define CAMPAIGN_DEALINGS_H

#include "campaign/progress.h"
#include "sim/turn/command.h"

enum { DEALING_LIMIT = 12 };

/* One line of the menu. */
typedef struct dealing {
    command command;
    refusal refusal; /* why not now, or ACCEPTED */
    char text[CAMPAIGN_TEXT];
} dealing;

/* Returns how many. */
int dealings_list(const game *game, const actor *other, dealing dealings[DEALING_LIMIT]);

/* The rest fills the table in verbs.c. One of these two must accept a command first. */
refusal dealings_check_listener(const game *game, command command); /* a neighbour who can act */
refusal dealings_check_willing(const game *game, command command);  /* and holds no grudge */

refusal dealings_check_talk(const game *game, command command);
refusal dealings_check_buy(const game *game, command command);
refusal dealings_check_offer(const game *game, command command);
refusal dealings_check_recruit(const game *game, command command);

void dealings_talk(game *game, command command);
void dealings_buy(game *game, command command);
void dealings_offer(game *game, command command);
void dealings_recruit(game *game, command command);

#endif
