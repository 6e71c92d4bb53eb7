/* The actors round a place, at a cost that does not grow with the size of the game. */
#ifndef SIM_ACTORS_NEARBY_H
#define SIM_ACTORS_NEARBY_H

#include "sim/state/state.h"

enum { NEARBY_REACH = 20 }; /* steps, at most */

/* For LIST_EACH(actor *const, each, near). They are in order of arrival. */
typedef struct nearby {
    actor *const *items;
    int32_t count;
    actor *found[(2 * NEARBY_REACH + 1) * (2 * NEARBY_REACH + 1)];
} nearby;

/* Lists all of game->living who are within so many steps. It may list others too. */
void nearby_find(nearby *near, const game *game, point centre, int steps);

#endif
