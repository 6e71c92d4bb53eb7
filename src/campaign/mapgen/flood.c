/* A breadth-first walk over a district's draft. */
#include "campaign/mapgen/draft.h"

static void enqueue(draft *draft, point at, int way)
{
    tile_at(draft, at)->flood = draft->floods;
    tile_at(draft, at)->came_by = (uint8_t)way;
    LIST_PUSH(draft->queue, at);
}

void flood_begin(draft *draft, point from, area bounds)
{
    draft->floods++;
    draft->bounds = bounds;
    draft->queue.count = draft->head = 0;
    draft->first_way = random_below(&draft->random, 4) * 2;
    enqueue(draft, from, NORTH);
}

bool flood_next(draft *draft, tile_test *may_enter, point *at)
{
    if (draft->head == draft->queue.count)
        return false;
    *at = draft->queue.items[draft->head++];
    for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        int way = (draft->first_way + turn) % DIRECTION_COUNT;
        point next = point_step(*at, way);
        if (area_has(draft->bounds, next) && tile_at(draft, next)->flood != draft->floods &&
            may_enter(draft, next))
            enqueue(draft, next, way);
    }
    return true;
}
