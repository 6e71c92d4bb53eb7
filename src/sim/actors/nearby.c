/* In a game of the usual size everyone is listed, which costs nothing. In a huge one the tiles
 * round the place are searched instead. */
#include "sim/actors/nearby.h"

#include "base/bounds.h"

enum { FEW = 200 };

static int by_arrival(const void *one, const void *other)
{
    const actor *first = *(actor *const *)one;
    const actor *second = *(actor *const *)other;
    return (first > second) - (first < second);
}

void nearby_find(nearby *near, const game *game, point centre, int steps)
{
    near->items = game->living.items;
    near->count = game->living.count;
    if (game->living.count <= FEW)
        return;
    near->items = near->found;
    near->count = 0;
    steps = smaller(steps, NEARBY_REACH);
    for (int y = centre.y - steps; y <= centre.y + steps; y++)
        for (int x = centre.x - steps; x <= centre.x + steps; x++)
            if (game_actor_at(game, (point){x, y}))
                near->found[near->count++] = game_actor_at(game, (point){x, y});
    qsort(near->found, (size_t)near->count, sizeof(actor *), by_arrival);
}
