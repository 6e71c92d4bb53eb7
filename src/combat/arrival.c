/* An arrival is marked, shown for one turn, and then brought. No two marks share a tile. If someone
 * is standing on a mark when it is due, the creature comes up beside them. */
#include "combat/arrival.h"

#include "combat/blast.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"

enum { ARRIVAL_STEPS = 3 }; /* from its mark, at most */

bool arrival_has_room(const game *game, int32_t kind)
{
    const basics *basics = &game->content->basics;
    if (!game->board.is_open)
        return true;
    int32_t enemies = kind_is_enemy(game, kind);
    LIST_EACH (const arrival, each, game->arrivals)
        enemies += kind_is_enemy(game, each->kind);
    LIST_EACH (actor *const, each, game->living)
        enemies += actor_team(game, *each) == SIDE_HOSTILE && actor_is_up(game, *each);
    return (basics->most_enemies == 0 || !kind_is_enemy(game, kind) ||
            enemies <= basics->most_enemies) &&
           (basics->most_creatures == 0 ||
            game->living.count + game->arrivals.count < basics->most_creatures);
}

const arrival *arrival_at(const game *game, point at)
{
    LIST_EACH (const arrival, each, game->arrivals)
        if (point_equal(each->at, at))
            return each;
    return NULL;
}

bool arrival_mark(game *game, arrival arrival)
{
    const point near = arrival.at;
    int nearest = INT32_MAX;
    if (!arrival_has_room(game, arrival.kind) || !board_contains(&game->board, near))
        return false;
    for (point at = {0, near.y - ARRIVAL_STEPS}; at.y <= near.y + ARRIVAL_STEPS; at.y++)
        for (at.x = near.x - ARRIVAL_STEPS; at.x <= near.x + ARRIVAL_STEPS; at.x++)
            if (point_squared(near, at) < nearest && ground_is_room(game, near, at) &&
                !arrival_at(game, at)) {
                nearest = point_squared(near, at);
                arrival.at = at;
            }
    if (nearest == INT32_MAX)
        return false;
    LIST_PUSH(game->arrivals, arrival);
    game_event *event = event_emit(game, EVENT_MARKED, game_actor(game, arrival.owner), NULL);
    event_at(game, event, arrival.at)->amount = arrival.kind;
    return true;
}

actor *arrival_bring(game *game, arrival arrival, int32_t item)
{
    const actor *owner = game_actor(game, arrival.owner);
    side side = (enum side)game_creature(game, arrival.kind)->side;
    point at;
    if (!ground_find_footing(game, arrival.at, ARRIVAL_STEPS, &at))
        return NULL;
    actor *newcomer = roster_spawn(game, arrival.kind, side, owner ? owner->handle : DC_NOBODY, at);
    if (!newcomer)
        return NULL;
    newcomer->standing.site = arrival.site;
    event_emit(game, EVENT_SUMMONED, owner, newcomer)->item = item;
    game->hooks->on_arrival(game, newcomer);
    aftermath_take_events(game);
    return newcomer;
}

void arrival_bring_all(game *game)
{
    for (int32_t i = 0; i < game->arrivals.count; i++) {
        const arrival due = game->arrivals.items[i];
        if (!due.shown)
            continue;
        LIST_REMOVE(game->arrivals, i--);
        actor *newcomer = arrival_bring(game, due, NO_REFERENCE);
        if (newcomer)
            zone_enter(game, newcomer, NULL);
    }
}
