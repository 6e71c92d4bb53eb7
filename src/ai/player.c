/* Travel, explore and suggested aims, for the player. They use the creatures' routes and aims, but
 * only on what the player knows, and they change nothing. */
#include "ai/ai.h"
#include "ai/aim.h"
#include "ai/route.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "sim/pack.h"

enum {
    SUGGESTION_LIMIT = 24,
    SAFE_STEPS = 3,
    SCALDING_URGENCY = 60, /* healing that burns a foe goes before all but the badly hurt */
};

/* A route must not change as a zone goes in and out of sight. */
static void init_player_walker(walker *walker, const game *game)
{
    walker_init(walker, game, game_player(game));
    walker->recalls = walker->spares_revives = true;
}

/* Whether all there is to fear at a place is a zone that costs no HP, such as oil. */
static bool is_only_a_nuisance(const walker *walker, point at)
{
    const game *game = walker->game;
    const zone *zone = game_zone_at(game, at);
    if (!zone || walker_fuse_harm(walker, at) > 0)
        return false;
    const item *effect = game_item(game, game->content->zones.items[zone->kind].effect);
    LIST_EACH (const affliction, each, effect->statuses)
        if (each->amount > 0)
            return false;
    return effect->amount == 0;
}

static bool take_first_step(walker *walker, const point_list *route, direction *step)
{
    if (!route || route->count == 0 ||
        (walker_fears(walker, route->items[0]) && !walker_fears(walker, walker->self->at) &&
         !is_only_a_nuisance(walker, route->items[0])))
        return false;
    *step = point_direction(walker->self->at, route->items[0]);
    return true;
}

/* Whether the rest of a route begins beside the player, and is not known to be blocked or unsafe.
 */
static bool route_holds(walker *walker, const point_list *route)
{
    for (int32_t i = 0; i < route->count; i++)
        if ((i + 1 < route->count && !walker_can_enter(walker, route->items[i])) ||
            (i < SAFE_STEPS && walker_fears(walker, route->items[i]) &&
             !is_only_a_nuisance(walker, route->items[i])))
            return false;
    return route->count > 0 && point_steps(walker->self->at, route->items[0]) == 1;
}

bool ai_travel(const game *game, point goal, point_list *route, direction *step)
{
    walker walker;
    init_player_walker(&walker, game);
    if (route->count > 0 && point_equal(route->items[0], walker.self->at))
        LIST_REMOVE(*route, 0);
    walker.ventures = true;
    if (!route_arrives(route, goal) || !route_holds(&walker, route)) {
        walker.ventures = false;
        const point_list *found = route_to(&walker, goal, ANY_EFFORT);
        walker.ventures = true;
        found = route_arrives(found, goal) ? found : route_to(&walker, goal, ANY_EFFORT);
        LIST_COPY(*route, *found);
    }
    return route_arrives(route, goal) &&
           (walker_can_enter(&walker, route->items[0]) ||
            (board_remembered_traits(&game->board, route->items[0]) & TERRAIN_GOAL)) &&
           take_first_step(&walker, route, step);
}

static bool is_worth_a_visit(walker *walker, point at, const void *unused)
{
    (void)unused;
    bool unknown = walker->ground[board_index(&walker->game->board, at)] == UNKNOWN_GROUND;
    const loot *loot = loot_at(walker->game, at);
    return unknown || (loot && loot->seen && !walker_fears(walker, at));
}

bool ai_explore(const game *game, direction *step)
{
    walker walker;
    init_player_walker(&walker, game);
    walker.ventures = true;
    return take_first_step(&walker, route_to_nearest(&walker, is_worth_a_visit, NULL, ANY_EFFORT),
                           step);
}

/* Suggested aims */

typedef struct suggestion {
    point at;
    bool safe;
    int urgency, worth;
} suggestion;

typedef struct suggestions {
    const scene *scene;
    int32_t item;
    forecast forecast;
    suggestion items[SUGGESTION_LIMIT];
    int32_t count;
} suggestions;

/* For healing, the percent of HP that its worst hurt patient lacks. For a weapon, 1 if it strikes
 * an enemy beside the player. */
static int urgency_of(const scene *scene, const forecast *forecast)
{
    const game *game = scene->game;
    const item *item = game_item(game, forecast->item);
    int urgency = 0;
    LIST_EACH (const victim, each, forecast->victims) {
        const actor *who = game_actor(game, each->who);
        int need = 0;
        if (each->side == SIDE_HOSTILE && (item->traits & ITEM_HELPFUL))
            need = each->damage > 0 ? SCALDING_URGENCY : 0;
        else if (each->side == SIDE_HOSTILE)
            need = item->class == CLASS_WEAPON && each->harmed &&
                   point_steps(who->at, scene->self->at) == 1;
        else if ((item->traits & ITEM_HELPFUL) && each->healed > 0)
            need = 100 - (int)(100LL * guise_hp(game, who) / guise_max_hp(game, who));
        urgency = need > urgency ? need : urgency;
    }
    return urgency;
}

/* The safe aims come first, then the urgent, then those that do most good; of equals, the nearest.
 */
static bool goes_before(const suggestion *one, const suggestion *other, point from)
{
    if (one->safe != other->safe)
        return one->safe;
    if (one->urgency != other->urgency)
        return one->urgency > other->urgency;
    if (one->worth != other->worth)
        return one->worth > other->worth;
    return point_squared(from, one->at) < point_squared(from, other->at);
}

static void suggest(suggestions *all, point at)
{
    const scene *scene = all->scene;
    LIST_EACH (const suggestion, each, *all)
        if (point_equal(each->at, at))
            return;
    command command = command_to_use(scene->game, all->item, at);
    if (all->count == SUGGESTION_LIMIT ||
        forecast_command(scene->game, scene->self, command, &all->forecast) != ACCEPTED)
        return;
    bool touches = false;
    LIST_EACH (const victim, each, all->forecast.victims)
        touches |= each->harmed || each->helped;
    touches |= all->forecast.clears != NO_REFERENCE;
    if (!touches && !point_equal(at, scene->self->at))
        return;
    bool safe = all->forecast.at_risk == 0 && touches;
    suggestion fresh = {at, safe, urgency_of(scene, &all->forecast),
                        aim_forecast_worth(scene, &all->forecast)};
    int place = all->count++;
    for (; place > 0 && goes_before(&fresh, &all->items[place - 1], scene->self->at); place--)
        all->items[place] = all->items[place - 1];
    all->items[place] = fresh;
}

/* At and beside anything in sight that an objective wants out of the way. */
static void suggest_obstacles(suggestions *all)
{
    const game *game = all->scene->game;
    point from = all->scene->self->at;
    int range = item_range(game, all->scene->self, all->item);
    for (point at = {0, from.y - range}; at.y <= from.y + range; at.y++)
        for (at.x = from.x - range; at.x <= from.x + range; at.x++)
            if ((board_traits(&game->board, at) & TERRAIN_GOAL) && player_sees(game, at))
                for (int way = 0; way < DIRECTION_COUNT; way++)
                    suggest(all, point_step(at, way));
}

void ai_suggest_aims(const game *whole, int32_t row, point_list *aims)
{
    const game known = scene_remembered_game(whole);
    const game *game = &known;
    const actor *player = game_player(game);
    const item *item = game_item(game, row);
    scene scene = scene_take(game, player, (harm_weights){400, 400, 400, .neutral = 400});
    suggestions all = {.scene = &scene, .item = row};
    charge charge = charge_prepare(game, player, row, player->at);
    if (item->shape == SHAPE_SELF || item->shape == SHAPE_AROUND)
        suggest(&all, player->at);
    LIST_EACH (const sighting, each, scene.seen) {
        if (item->shape == SHAPE_AROUND || !aim_is_meant_for(item, each))
            continue;
        point better;
        suggest(&all, each->at);
        if (item->shape == SHAPE_LOB && aim_burst_from(&scene, &charge, each->at, &better))
            suggest(&all, better);
    }
    if (item->shape == SHAPE_LOB && scene.foes == 0)
        suggest_obstacles(&all);
    aims->count = 0;
    LIST_EACH (const suggestion, each, all)
        LIST_PUSH(*aims, each->at);
    forecast_free(&all.forecast);
}
