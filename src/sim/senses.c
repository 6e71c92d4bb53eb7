/* Who sees what, and so who is in combat. The player's view is cast once and kept until the
 * player, its sight or the terrain changes. Other actors test one line at a time. */
#include "sim/senses.h"

#include "base/bounds.h"
#include "sim/actor.h"
#include "sim/roster.h"

enum {
    FIGHT_REACH = 5,   /* tiles from an enemy within which anyone is in the fight */
    COMRADE_REACH = 3, /* the same, from a friendly who sees an enemy */
};

bool actor_is_blinded(const game *game, const actor *actor)
{
    return actor_info(game, actor)->status_count > 0 &&
           dc_attribute(game->world, actor->handle, DC_SIGHT) <
               dc_get_trait(game->world, actor->handle, DC_TRAIT_ATTRIBUTE, DC_SIGHT) / 2;
}

static bool knows_whole_board(const game *game, const actor *actor)
{
    return game->board.is_open && !actor_is_blinded(game, actor);
}

int actor_sight(const game *game, const actor *actor)
{
    if (knows_whole_board(game, actor))
        return SIGHT_LIMIT;
    int limit = game->hooks->sight_limit(game);
    return clamp(dc_attribute(game->world, actor->handle, DC_SIGHT), 1,
                 limit < 1 ? SIGHT_LIMIT : smaller(limit, SIGHT_LIMIT));
}

static bool in_plain_view(const game *game, point from, point to)
{
    return line_is_clear(&game->board, &game->board.terrain, from, to, TERRAIN_OPAQUE);
}

bool actor_sees(const game *game, const actor *viewer, point at)
{
    if (actor_is_player(game, viewer))
        return player_sees(game, at);
    return viewer->present && point_within(viewer->at, at, SIGHT_LIMIT) &&
           board_contains(&game->board, at) &&
           point_within(viewer->at, at, actor_sight(game, viewer)) &&
           in_plain_view(game, viewer->at, at);
}

static void remember_view(board *board, const view *view, int radius)
{
    for (int y = view->centre.y - radius; y <= view->centre.y + radius; y++)
        for (int x = view->centre.x - radius; x <= view->centre.x + radius; x++)
            if (view_has(view, (point){x, y})) {
                int32_t tile = board_index(board, (point){x, y});
                board->remembered.items[tile] = board->terrain.items[tile];
            }
}

void senses_refresh_view(game *game)
{
    if (game->is_forecast)
        return;
    const actor *player = game_player(game);
    bool sees_all = knows_whole_board(game, player);
    int radius = actor_sight(game, player);
    if (sees_all == game->sees_all && game->board.changes == game->view_changes &&
        (sees_all || (point_equal(game->view.centre, player->at) && radius == game->view_radius)))
        return;
    game->sees_all = sees_all;
    game->view_radius = radius;
    game->view_changes = game->board.changes;
    if (sees_all) {
        LIST_COPY(game->board.remembered, game->board.terrain);
    } else {
        view_cast(&game->view, &game->board, player->at, radius);
        remember_view(&game->board, &game->view, radius);
    }
    LIST_EACH (loot, each, game->loot)
        each->seen = each->seen || player_sees(game, each->at);
}

void senses_open_board(game *game)
{
    game->board.is_open = true;
    LIST_COPY(game->board.remembered, game->board.terrain);
    senses_refresh_view(game);
}

bool senses_fight_is_on(const game *game)
{
    const actor *player = game_player(game);
    LIST_EACH (const arrival, each, game->arrivals)
        if (kind_is_enemy(game, each->kind) && (game->board.is_open || player_sees(game, each->at)))
            return true;
    LIST_EACH (actor *const, each, game->living)
        if ((game->board.is_open || player_sees(game, (*each)->at)) &&
            (*each)->kind != NO_REFERENCE && guise_seems_hostile(game, player, *each) &&
            actor_is_up(game, *each))
            return true;
    return false;
}

static bool is_foe(const game *game, const actor *viewer, const actor *other)
{
    return guise_seems_hostile(game, viewer, other) && other->present && actor_is_up(game, other) &&
           (game->board.is_open || in_plain_view(game, viewer->at, other->at));
}

/* In a tie the viewer keeps the foe that it had. */
static const actor *nearest_foe(const game *game, const actor *viewer)
{
    int sight = actor_sight(game, viewer);
    int nearest = sight * sight + sight + 1;
    const actor *foe = viewer->foe ? game_actor(game, viewer->foe) : NULL;
    if (foe && point_squared(viewer->at, foe->at) < nearest && is_foe(game, viewer, foe))
        nearest = point_squared(viewer->at, foe->at);
    else
        foe = NULL;
    if (nearest <= 2) /* it is adjacent, so it is kept */
        return foe;
    EACH_NEAR (each, game, viewer->at, sight) {
        int distance = point_squared(viewer->at, (*each)->at);
        if (distance < nearest && distance > 0 && is_foe(game, viewer, *each)) {
            nearest = distance;
            foe = *each;
        }
    }
    return foe;
}

static bool draws_into_fight(const game *game, const actor *self, const actor *other)
{
    if (!point_within(self->at, other->at, FIGHT_REACH) || other == self || !other->present)
        return false;
    const actor *foe = game_actor(game, other->foe);
    bool fights = foe && foe->present && point_within(self->at, other->at, COMRADE_REACH) &&
                  actors_are_friendly(game, self, other) && actors_are_hostile(game, self, foe);
    return fights || is_foe(game, self, other);
}

/* Enemies keep no count of hits, so it is not worth working out for them. */
static bool is_near_a_fight(const game *game, const actor *self)
{
    if (actor_team(game, self) == SIDE_HOSTILE)
        return false;
    if (game->board.is_open)
        return senses_fight_is_on(game);
    EACH_NEAR (each, game, self->at, FIGHT_REACH)
        if (draws_into_fight(game, self, *each))
            return true;
    return false;
}

void senses_join_fight(game *game, const actor *actor)
{
    if (actor->kind != NO_REFERENCE && actor->present &&
        dc_time_left(game->world, actor->handle, DC_TIMER_COMBAT) != DC_FOREVER &&
        is_near_a_fight(game, actor))
        world_or_abort(dc_set_combat(game->world, actor->handle, true));
}

void senses_look_around(game *game, actor *actor)
{
    if (actor->kind == NO_REFERENCE || !actor->present)
        return;
    const struct actor *foe = nearest_foe(game, actor);
    actor->foe = foe ? foe->handle : DC_NOBODY;
    world_or_abort(dc_set_combat(game->world, actor->handle, foe || is_near_a_fight(game, actor)));
}

static void notice(game *game, const actor *viewer, const actor *other)
{
    if (viewer->kind != NO_REFERENCE && viewer->present &&
        dc_time_left(game->world, viewer->handle, DC_TIMER_COMBAT) != DC_FOREVER &&
        point_within(viewer->at, other->at, actor_sight(game, viewer)) &&
        is_foe(game, viewer, other))
        world_or_abort(dc_set_combat(game->world, viewer->handle, true));
}

void senses_notice_arrival(game *game, actor *arrival)
{
    if (!arrival->present)
        return;
    EACH_NEAR (each, game, arrival->at, SIGHT_LIMIT)
        if (point_within((*each)->at, arrival->at, SIGHT_LIMIT) && (*each)->present &&
            actors_are_hostile(game, *each, arrival)) {
            notice(game, *each, arrival);
            notice(game, arrival, *each);
        }
}

const actor *senses_actor_at(const game *game, const actor *viewer, point at)
{
    const actor *found = game_actor_at(game, at);
    return found && (point_steps(viewer->at, at) <= 1 || actor_sees(game, viewer, at)) ? found
                                                                                       : NULL;
}
