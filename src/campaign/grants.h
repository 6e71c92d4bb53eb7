/* What the campaign gives out: effects, items and news. */
#ifndef CAMPAIGN_GRANTS_H
#define CAMPAIGN_GRANTS_H

#include "sim/state/state.h"

/* Applies an item's effect, if there is an item. The giver may be DC_ENVIRONMENT. */
void grant_effect(game *game, dc_actor giver, int32_t item, actor *target);

/* These are all for the player. */
void grant_item(game *game, int32_t item, int32_t count);
void grant_items(game *game, const rating_list *items);
void grant_news(game *game, const char *news); /* NULL says nothing */

/* News of one person: the text follows their name. NULL says nothing. */
void grant_tidings(game *game, const actor *person, const char *text, int32_t item);

#endif
