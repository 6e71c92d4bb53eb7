/* Events say who was hit, but not which tiles an action crossed or covered. A scratch game collects
 * those in game->trace, and the forecast copies them out. */
#include "sim/combat/trace.h"

#include "sim/actors/ground.h"

static bool is_listed(const point_list *list, int32_t count, point at)
{
    for (int32_t i = 0; i < count; i++)
        if (point_equal(list->items[i], at))
            return true;
    return false;
}

void trace_glance(game *game, point at)
{
    point_list *unseen = &game->trace.unseen;
    if (game->is_forecast && !player_sees(game, at) &&
        !(board_traits(&game->board, at) & TERRAIN_WALL) && !is_listed(unseen, unseen->count, at))
        LIST_PUSH(*unseen, at);
}

void trace_path(game *game, const point *tiles, int count)
{
    for (int i = 0; game->is_forecast && i < count; i++) {
        LIST_PUSH(game->trace.path, tiles[i]);
        trace_glance(game, tiles[i]);
    }
}

void trace_area(game *game, int32_t first)
{
    point_list *area = &game->trace.area;
    const point_list *reached = &game->blast.reached;
    for (int32_t i = first, before = area->count; game->is_forecast && i < reached->count; i++) {
        trace_glance(game, reached->items[i]);
        const terrain *known = ground_terrain_at(game, reached->items[i]);
        if (known && !(known->traits & TERRAIN_WALL) && !is_listed(area, before, reached->items[i]))
            LIST_PUSH(*area, reached->items[i]);
    }
}

void trace_chain(game *game, point at)
{
    if (game->is_forecast)
        LIST_PUSH(game->trace.chained, at);
}

void trace_break(game *game, point at)
{
    if (game->is_forecast)
        LIST_PUSH(game->trace.broken, at);
}
