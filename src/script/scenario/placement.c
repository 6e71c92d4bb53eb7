/* Places the actors of a scenario. One with `at=` is pinned to that tile. Any other gets the
 * next free tile after the player's, in reading order, and gives it up if the script later pins
 * someone there. */
#include "script/scenario/placement.h"

#include "script/syntax/wording.h"
#include "sim/actors/ground.h"
#include "sim/actors/roster.h"

enum { CLEARANCE = 3 }; /* tiles left free after the player, so that it can step */

static named_actor *entry_of(const line *line, const actor *actor)
{
    bool is_player = actor == game_player(line->game);
    named_actor *named = names_find(&line->scenario->names, is_player ? "you" : actor->name);
    return named && named->handle == actor->handle ? named : NULL;
}

void placement_anywhere(line *line, actor *actor)
{
    game *game = line->game;
    const board *board = &game->board;
    int32_t tiles = board->width * board->height;
    point player = game_player(game)->at;
    int32_t first = board_contains(board, player) ? board_index(board, player) + CLEARANCE : 0;
    if (board->width == OPEN_FLOOR)
        first += board->width; /* a row down, out of the player's way */
    for (int32_t *tried = &line->scenario->tiles_tried; *tried < tiles; ++*tried) {
        int32_t tile = (first + *tried) % tiles;
        point at = {tile % board->width, tile / board->width};
        if (!(board_traits(board, at) & (TERRAIN_SOLID | TERRAIN_DEADLY)) &&
            !game_actor_at(game, at)) {
            roster_place(game, actor, at);
            return;
        }
    }
}

bool placement_may_pin(line *line, const actor *actor, point at)
{
    const struct actor *there = game_actor_at(line->game, at);
    const named_actor *holder = there ? entry_of(line, there) : NULL;
    if (board_traits(&line->game->board, at) & TERRAIN_SOLID)
        line_reject(line, "nobody can stand in the %s at %d,%d",
                    ground_terrain_at(line->game, at)->name, at.x, at.y);
    else if (there && there != actor && (!holder || !point_equal(holder->pin, NOWHERE)))
        line_reject(line, "%s already stands at %d,%d", actor_wording(line->game, there).text, at.x,
                    at.y);
    return !line_is_bad(line);
}

void placement_pin(line *line, actor *actor, point at)
{
    struct actor *there = game_actor_at(line->game, at);
    named_actor *named = entry_of(line, actor);
    if (named)
        named->pin = at;
    if (there == actor)
        return;
    if (there)
        roster_lift(line->game, there);
    roster_place(line->game, actor, at);
    if (there)
        placement_anywhere(line, there);
}
