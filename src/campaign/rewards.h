/* The belt, and the choice of rewards that changes it. What is on offer is progress.rewards. */
#ifndef CAMPAIGN_REWARDS_H
#define CAMPAIGN_REWARDS_H

#include "campaign/progress.h"

/* Makes the belt of the hero's grenades, in a campaign that has one. It gives nothing yet. */
void belt_put_on(game *game);
int32_t belt_size(const game *game, int32_t grenade); /* when full; 0 if it is not on the belt */
void belt_fill(game *game);

/* Whether having an item would do anything for the player, who may have it or its perk already. */
bool rewards_is_of_use(const game *game, int32_t item);

/* Offers so many, and at least one, of different kinds if it can. There is none after the run's
 * last fight, or when strikes have cost it. */
void rewards_offer(game *game, int32_t choices);
bool rewards_would_be_offered(const game *game); /* not after the last fight, nor if withheld */
void rewards_take(game *game, int32_t choice);

typedef struct reward_words {
    char title[CAMPAIGN_TEXT]; /* "2 frost in place of gas" */
    const char *about;         /* never NULL */
} reward_words;

void reward_describe(const game *game, reward reward, reward_words *words);

#endif
