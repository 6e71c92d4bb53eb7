/* Experience, levels and the choice of perks. */
#ifndef CAMPAIGN_LEVELS_H
#define CAMPAIGN_LEVELS_H

#include "sim/state/state.h"

enum { PERK_CHOICES = 3 };

int32_t levels_next_at(const game *game); /* the experience that the next level needs */

void levels_gain(game *game, int32_t experience);
void levels_lose(game *game, int32_t percent); /* of the way from this level to the next */

/* Raises the level as far as the experience allows, or to the number of the district. */
void levels_update(game *game);

/* Adds stats so many times, for good. HP rises with max HP. */
void levels_grow(game *game, actor *actor, const stats *stats, int times);

/* Gives a member of the squad the tricks of the squad's level. */
void levels_teach(game *game, const actor *member);

/* The perks on offer, if one is due. Returns how many. */
int levels_perk_offer(const game *game, int32_t perks[PERK_CHOICES]);

#endif
