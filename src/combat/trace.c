/* Events say who was hit, but not which tiles an action crossed or covered. A scratch game collects
 * those in game->trace, and the forecast copies them out. */
#include "combat/trace.h"

void trace_glance(game *game, point at)
{
    if (game->trace.is_on && !player_sees(game, at) &&
        !(board_traits(&game->board, at) & TERRAIN_WALL))
        points_add(&game->trace.unseen, at);
}

void trace_tile(game *game, const dc_cause *cause, point at, tile_use use)
{
    if (game->trace.is_on)
        LIST_PUSH(game->trace.tiles, (traced_tile){at, use, cause->instigator, cause->action});
}

void trace_path(game *game, const dc_cause *cause, const point *tiles, int count)
{
    for (int i = 0; game->trace.is_on && i < count; i++) {
        trace_tile(game, cause, tiles[i], TILE_CROSSED);
        trace_glance(game, tiles[i]);
    }
}

void trace_area(game *game, const dc_cause *cause, int32_t first)
{
    for (int32_t i = first; game->trace.is_on && i < game->blast.reached.count; i++) {
        point at = game->blast.reached.items[i];
        trace_glance(game, at);
        if (game->board.terrain.items[board_index(&game->board, at)] != UNKNOWN_GROUND &&
            !(board_traits(&game->board, at) & TERRAIN_WALL))
            trace_tile(game, cause, at, TILE_REACHED);
    }
}
