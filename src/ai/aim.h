/* Weighs the aims of an item, for creatures and the aims offered to the player. */
#ifndef AI_AIM_H
#define AI_AIM_H

#include "ai/harm.h"

typedef struct choice {
    int32_t item; /* NO_REFERENCE while nothing has beaten `worth` */
    point at;
    int worth; /* in HP, less the item's price */
} choice;

/* Replaces `best` if the viewer can use this item now, and some aim of it is worth more than
 * `best` once `price` is paid. */
void aim_improve(const scene *scene, int32_t row, int price, choice *best);

/* The worth of an aim by the sim's forecast of the whole action, which is exact but slower. */
int aim_forecast_worth(const scene *scene, const forecast *forecast);

/* A good place for a burst, sought from `start` by geometry alone. False if none is in reach. */
bool aim_burst_from(const scene *scene, const charge *charge, point start, point *found);

/* Whether an item is meant for someone: a foe, or if it helps, one of the viewer's own. */
bool aim_is_meant_for(const item *item, const sighting *sighting);

/* Whether water, oil or barrels could carry an item's harm further than its hits show. */
static inline bool aim_may_spread(const item *item)
{
    return !(item->traits & ITEM_HELPFUL) &&
           (item->shape == SHAPE_LOB || item->element != NO_REFERENCE);
}

/* How far from its user an item can touch anyone. */
int aim_reach(const game *game, const actor *user, int32_t row);

#endif
