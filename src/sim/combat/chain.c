/* A chain jumps to the nearest standing actor within its radius that it has not struck, and never
 * through a wall. A harmful one skips whomever the core says that it may not strike. */
#include "sim/combat/chain.h"

#include "sim/actors/actor.h"
#include "sim/combat/trace.h"

static bool is_linked(const actor *actor, const struct actor *const *links, int count)
{
    for (int i = 0; i < count; i++)
        if (links[i] == actor)
            return true;
    return false;
}

static bool attracts(const game *game, const charge *charge, const actor *target)
{
    const actor *user = game_actor(game, charge->cause.instigator);
    if (target == user || !actor_is_up(game, target))
        return false;
    return game_item(game, charge->item)->traits & ITEM_HELPFUL
               ? actors_are_friendly(game, user, target)
               : dc_may_strike(game->world, &charge->cause, target->handle);
}

static bool is_in_reach(const game *game, const charge *charge, point from, point at)
{
    const board *board = &game->board;
    return board_contains(board, at) && point_tenths(from, at) <= charge->radius &&
           line_is_clear(board, &board->terrain, from, at, TERRAIN_WALL);
}

void chain_trace_reach(game *game, const charge *charge, point from)
{
    int reach = charge->radius / 10;
    for (int y = from.y - reach; game->trace.is_on && y <= from.y + reach; y++)
        for (int x = from.x - reach; x <= from.x + reach; x++)
            if (is_in_reach(game, charge, from, (point){x, y}))
                trace_glance(game, (point){x, y});
}

actor *chain_next_link(const game *game, const charge *charge, point from,
                       const actor *const *links, int count)
{
    actor *next = NULL;
    int nearest = INT32_MAX;
    int reach = charge->radius / 10;
    for (int y = from.y - reach; y <= from.y + reach; y++)
        for (int x = from.x - reach; x <= from.x + reach; x++) {
            actor *each = game_actor_at(game, (point){x, y});
            if (each && point_tenths(from, each->at) < nearest && !is_linked(each, links, count) &&
                is_in_reach(game, charge, from, each->at) && attracts(game, charge, each)) {
                nearest = point_tenths(from, each->at);
                next = each;
            }
        }
    return next;
}
