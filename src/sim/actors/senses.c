/* Who sees what, and so who is in combat. */
#include "sim/engine.h"

int actor_sight(const game *game, const actor *actor)
{
    int sight = dc_attribute(game->world, actor->handle, DC_SIGHT);
    int limit = game->progress.sight_limit;
    if (limit < 1 || limit > SIGHT_LIMIT)
        limit = SIGHT_LIMIT;
    return sight < 1 ? 1 : sight < limit ? sight : limit;
}

static bool in_plain_view(const game *game, point from, point to)
{
    return line_is_clear(&game->board, &game->board.terrain, from, to, TERRAIN_OPAQUE);
}

bool actor_sees(const game *game, const actor *viewer, point at)
{
    if (is_player(game, viewer))
        return player_sees(game, at);
    return viewer->present && point_within(viewer->at, at, SIGHT_LIMIT) &&
           board_contains(&game->board, at) &&
           point_within(viewer->at, at, actor_sight(game, viewer)) &&
           in_plain_view(game, viewer->at, at);
}

/* What was in view a moment ago, on ground that has not changed, is remembered already. */
static void remember_view(board *board, const view *view, const struct view *before)
{
    point moved = {view->centre.x - before->centre.x, view->centre.y - before->centre.y};
    bool overlaps = abs(moved.x) <= 1 && abs(moved.y) <= 1;
    const uint8_t *terrain = board->terrain.items;
    uint8_t *remembered = board->remembered.items;
    for (int row = 0; row <= 2 * SIGHT_LIMIT; row++) {
        uint32_t bits = view->rows[row];
        if (bits && overlaps && row + moved.y >= 0 && row + moved.y <= 2 * SIGHT_LIMIT)
            bits &= ~(before->rows[row + moved.y] << 1 >> (1 + moved.x));
        point corner = {view->centre.x - SIGHT_LIMIT, view->centre.y - SIGHT_LIMIT + row};
        for (int32_t start = board_index(board, corner); bits; bits &= bits - 1)
            remembered[start + __builtin_ctz(bits)] = terrain[start + __builtin_ctz(bits)];
    }
}

void senses_refresh_view(game *game)
{
    engine *engine = game->engine;
    const actor *player = game_player(game);
    int radius = actor_sight(game, player);
    if (engine->sketch)
        return;
    if (!point_equal(game->view.centre, player->at) || radius != engine->view_radius ||
        game->board.changes != engine->view_changes) {
        view before = game->board.changes == engine->view_changes ? game->view : (view){0};
        engine->view_radius = radius;
        engine->view_changes = game->board.changes;
        view_cast(&game->view, &game->board, player->at, radius);
        remember_view(&game->board, &game->view, &before);
    }
    LIST_EACH (loot, each, game->loot)
        each->seen = each->seen || player_sees(game, each->at);
}

/* Most of those in sight are no foes, and camps spare asking the core about each of them. They only
 * ever say who is at peace, so they need sorting again only when someone may have turned. */
void sort_into_camp(const game *game, actor *actor)
{
    const struct actor *player = game_player(game);
    int32_t team = actor_info(game, actor)->team;
    bool plain = team < SIDE_COUNT && actor_info(game, player)->team == SIDE_ALLY &&
                 (!actors_are_hostile(game, player, actor) ||
                  dc_team_relation(game->world, SIDE_ALLY, team) == DC_RELATION_HOSTILE);
    actor->camp = plain ? (uint8_t)(team + 1) : CAMP_APART;
}

static void sort_camps(game *game)
{
    engine *engine = game->engine;
    for (int team = 0; team < SIDE_COUNT; team++) {
        unsigned peace = 0;
        for (int other = 0; other < SIDE_COUNT; other++)
            if (dc_team_relation(game->world, team, other) != DC_RELATION_HOSTILE)
                peace |= 1U << (other + 1);
        engine->peace[team + 1] = (uint8_t)peace;
    }
    LIST_EACH (actor *, each, game->living)
        sort_into_camp(game, *each);
    engine->camps_sorted = true;
}

static unsigned peace_of(game *game, const actor *actor)
{
    if (!game->engine->camps_sorted)
        sort_camps(game);
    return game->engine->peace[actor->camp];
}

static bool is_foe(const game *game, const actor *viewer, const actor *other)
{
    return actors_are_hostile(game, viewer, other) && other->present && actor_is_up(game, other) &&
           in_plain_view(game, viewer->at, other->at);
}

/* Starting from the last foe spares most of the questions, and keeps it when there is a tie. */
static const actor *nearest_foe(game *game, const actor *viewer)
{
    int sight = actor_sight(game, viewer);
    int nearest = sight * sight + sight + 1;
    const actor *foe = viewer->foe ? game_actor(game, viewer->foe) : NULL;
    if (foe && point_squared(viewer->at, foe->at) < nearest && is_foe(game, viewer, foe))
        nearest = point_squared(viewer->at, foe->at);
    else
        foe = NULL;
    if (nearest <= 2)
        return foe;
    const point here = viewer->at;
    const unsigned peace = peace_of(game, viewer);
    actor *const *end = game->living.items + game->living.count;
    for (actor *const *each = game->living.items; each < end; each++) {
        if (peace >> (*each)->camp & 1)
            continue;
        int distance = point_squared(here, (*each)->at);
        if (distance < nearest && distance > 0 && is_foe(game, viewer, *each)) {
            nearest = distance;
            foe = *each;
        }
    }
    return foe;
}

void senses_look_around(game *game, actor *actor)
{
    if (actor->kind == NO_REFERENCE || !actor->present)
        return;
    const struct actor *foe = nearest_foe(game, actor);
    actor->foe = foe ? foe->handle : DC_NOBODY;
    world_or_abort(dc_set_combat(game->world, actor->handle, foe != NULL));
}

static void notice(game *game, const actor *viewer, const actor *other)
{
    if (viewer->kind != NO_REFERENCE && viewer->present &&
        dc_time_left(game->world, viewer->handle, DC_TIMER_COMBAT) != DC_FOREVER &&
        point_within(viewer->at, other->at, actor_sight(game, viewer)) &&
        is_foe(game, viewer, other))
        world_or_abort(dc_set_combat(game->world, viewer->handle, true));
}

/* Whoever can see a foe is in combat from that moment, not only from its own next turn. */
void senses_notice_arrival(game *game, actor *arrival)
{
    if (!arrival->present)
        return;
    sort_into_camp(game, arrival);
    const unsigned peace = peace_of(game, arrival);
    LIST_EACH (actor *, each, game->living)
        if (!(peace >> (*each)->camp & 1) && point_within((*each)->at, arrival->at, SIGHT_LIMIT) &&
            (*each)->present && actors_are_hostile(game, *each, arrival)) {
            notice(game, *each, arrival);
            notice(game, arrival, *each);
        }
}
