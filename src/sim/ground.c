/* Resets, changes and reads the terrain. Every change is counted in board.changes, so that the
 * player's view is cast again. */
#include "sim/ground.h"

#include <string.h>

#include "content/district.h"
#include "sim/roster.h"

#define FILL(list, size, byte)                                                                     \
    memset(LIST_RESERVE(list, size), byte, (size_t)((list).count = (size)) * sizeof *(list).items)

void ground_prepare(game *game)
{
    board *board = &game->board;
    FILL(board->occupants, board->width * board->height, 0);
    FILL(board->zones, board->width * board->height, 0);
    for (int32_t row = 0; row < game->content->terrain.count; row++)
        board->traits[row] = (uint8_t)game->content->terrain.items[row].traits;
    board->changes++;
}

void ground_reset(game *game, int width, int height, int32_t terrain)
{
    LIST_EACH (actor, each, game->actors) {
        roster_lift(game, each);
        each->at = NOWHERE;
    }
    game->zones.count = game->fuses.count = game->riders.count = 0;
    game->loot.count = game->arrivals.count = game->toil.spent = 0;
    game->board.is_open = game->sees_all = false;
    game->orders = (struct orders){ORDER_FOLLOW, NOWHERE, DC_NOBODY, 0};
    game->board.width = width;
    game->board.height = height;
    FILL(game->board.terrain, width * height, terrain);
    FILL(game->board.remembered, width * height, UNKNOWN_GROUND);
    ground_prepare(game);
    view_cast(&game->view, &game->board, NOWHERE, 0);
}

void ground_set_terrain(game *game, point at, int32_t terrain)
{
    if (!board_contains(&game->board, at))
        return;
    game->board.terrain.items[board_index(&game->board, at)] = (uint8_t)terrain;
    game->board.changes++;
}

static const terrain *terrain_in(const game *game, const ground *known, point at)
{
    if (!board_contains(&game->board, at))
        return NULL;
    uint8_t row = known->items[board_index(&game->board, at)];
    return row == UNKNOWN_GROUND ? NULL : &game->content->terrain.items[row];
}

const terrain *ground_terrain_at(const game *game, point at)
{
    return terrain_in(game, &game->board.terrain, at);
}

const terrain *ground_remembered_at(const game *game, point at)
{
    return terrain_in(game, &game->board.remembered, at);
}

bool ground_is_room(const game *game, point near, point at)
{
    const board *board = &game->board;
    return traits_are_open(board_traits(board, at)) && !game_actor_at(game, at) &&
           line_is_clear(board, &board->terrain, near, at, TERRAIN_WALL);
}

/* Ring by ring, outwards. */
static bool find_room(const game *game, point near, bool minds_zones, int steps, point *found)
{
    int best = INT32_MAX;
    for (int ring = 0; ring <= steps && best == INT32_MAX && board_contains(&game->board, near);
         ring++)
        for (int down = -ring; down <= ring; down++)
            for (int across = -ring; across <= ring; across += abs(down) == ring ? 1 : 2 * ring) {
                point at = {near.x + across, near.y + down};
                if (point_squared(near, at) < best && ground_is_room(game, near, at) &&
                    !(minds_zones && game_zone_at(game, at))) {
                    best = point_squared(near, at);
                    *found = at;
                }
            }
    return best < INT32_MAX;
}

bool ground_find_footing(const game *game, point near, int steps, point *found)
{
    return find_room(game, near, false, steps, found);
}

bool ground_find_room(const game *game, point near, int steps, point *found)
{
    return find_room(game, near, true, steps, found) ||
           ground_find_footing(game, near, steps, found);
}
