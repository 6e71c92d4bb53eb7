/* Ways across the board: a straight walk where there is one, and a search where there is not. */
#ifndef AI_ROUTE_H
#define AI_ROUTE_H

#include "ai/walker.h"

enum { ANY_EFFORT = BOARD_LIMIT * BOARD_LIMIT };

/* The first step of a walk of at most two straight runs, over ground that the walker can enter
 * and, if it is `careful`, does not fear. People are no obstacle, and the goal may be anything. */
bool route_straight(walker *walker, point goal, bool careful, point *step);

/* Routes leave out the walker's own tile, and last until the next search. They go round dangers
 * and bystanders where that is not too far. `effort` is how many tiles a search may look from. */

/* To a place, which may be solid. Failing that, as near as it found, which may be no step. */
const point_list *route_to(walker *walker, point goal, int effort);

static inline bool route_arrives(const point_list *route, point goal)
{
    return route->count > 0 && point_equal(route->items[route->count - 1], goal);
}

/* To the nearest other tile that is wanted, or NULL. */
typedef bool tile_test(walker *walker, point at, const void *context);
const point_list *route_to_nearest(walker *walker, tile_test *wanted, const void *context,
                                   int effort);

#endif
