/* The areas of a draft, and a breadth-first search over its tiles. Each search has a number,
 * which it leaves on the tiles that it reaches, so nothing needs clearing between searches. */
#include "campaign/mapgen/draft.h"

/* A route has a rim of fill, one tile wide, around its cells. */
area draft_cell_area(const draft *draft, int site)
{
    const district *district = draft->district;
    if (draft->is_board)
        return draft_board_area(draft);
    point place = draft->layout.cells[site].place;
    point low = {1 + place.x * district->cell_width, 1 + place.y * district->cell_height};
    return (area){low, {low.x + district->cell_width - 1, low.y + district->cell_height - 1}};
}

area draft_board_area(const draft *draft)
{
    const board *board = &draft->game->board;
    int rim = !draft->is_board;
    return (area){{rim, rim}, {board->width - 1 - rim, board->height - 1 - rim}};
}

point draft_random_point(draft *draft, area area)
{
    int x = random_between(&draft->random, area.low.x, area.high.x);
    return (point){x, random_between(&draft->random, area.low.y, area.high.y)};
}

static void enqueue(draft *draft, point at, int way)
{
    draft_tile_at(draft, at)->search = draft->searches;
    draft_tile_at(draft, at)->came_by = (uint8_t)way;
    LIST_PUSH(draft->queue, at);
}

void draft_search_begin(draft *draft, point from, area bounds)
{
    draft->searches++;
    draft->bounds = bounds;
    draft->queue.count = draft->head = 0;
    draft->first_way = random_below(&draft->random, 4) * 2;
    enqueue(draft, from, NORTH);
}

bool draft_search_next(draft *draft, tile_test *may_enter, point *at)
{
    if (draft->head == draft->queue.count)
        return false;
    *at = draft->queue.items[draft->head++];
    for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        int way = (draft->first_way + turn) % DIRECTION_COUNT;
        point next = point_step(*at, way);
        if (area_has(draft->bounds, next) &&
            draft_tile_at(draft, next)->search != draft->searches && may_enter(draft, next))
            enqueue(draft, next, way);
    }
    return true;
}
