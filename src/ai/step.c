/* Chooses steps. A walk goes straight at its goal when it can. Otherwise it searches for a route,
 * and keeps the first straight part of it, a leg, in the walker's mind, so that the next few turns
 * need no search. A trail is a leg to where a moving goal was last in a straight line. */
#include "ai/route.h"

#include "base/bounds.h"
#include "sim/actor.h"
#include "turn/acts.h"

enum {
    ESCAPE_EFFORT = 60,
    CROWD_EFFORT = 24,
    LONGEST_STAY = 8, /* turns in a zone that it reckons with */
    LEG_LIMIT = 16,   /* steps */
    REST_TURNS = 3,   /* before searching again for a way that was not there */
    TRAIL_SLACK = 6,  /* steps that a goal may move before the place where it was is no guide */
    GOAL_SLACK = 2,   /* steps that a near goal may move before a leg is stale */
};

/* A tile is taken once someone has shown a step to it. Out of a fight, a creature follows on the
 * heels of one who has shown a step away. */
static bool is_empty(const walker *walker, point to)
{
    const actor *self = walker->self;
    const actor *other = game_actor_at(walker->game, to);
    return (!other || (other->act.kind == ACT_STEP && !other->act.swaps_with && other < self &&
                       !self->foe)) &&
           walker_can_enter(walker, to) && !acts_tile_is_claimed(walker->game, self, to);
}

bool step_is_free(walker *walker, point to)
{
    return is_empty(walker, to) && !walker_fears(walker, to);
}

static int liked_distance(const game *game, const actor *actor)
{
    return actor->kind == NO_REFERENCE ? 0 : game_kind(game, actor)->temper.distance;
}

/* Whether to swap places with someone: they can be swapped with, and are unlikely to move. */
static bool should_swap(const walker *walker, const actor *other)
{
    const game *game = walker->game;
    const actor *self = walker->self;
    if (guise_seems_hostile(game, self, other) || other->held_by || other == game_player(game) ||
        actor_is_fixed(game, other))
        return false;
    const dc_actor_info *info = actor_info(game, other);
    if (info->patient || info->reviver || other->act.kind > ACT_REST)
        return false;
    if (dc_ask(game->world, other->handle, DC_ACT_MOVE, NULL)->answer == DC_ANSWER_FORBIDDEN ||
        (self->foe && liked_distance(game, other) > liked_distance(game, self)))
        return true;
    return !other->foe && point_equal(other->at, other->mind.post);
}

static bool can_step(const walker *walker, point to)
{
    const actor *other = game_actor_at(walker->game, to);
    return is_empty(walker, to) ||
           (other && walker_can_enter(walker, to) && should_swap(walker, other));
}

/* Escaping */

static bool is_refuge(walker *walker, point at, const void *unused)
{
    (void)unused;
    return step_is_free(walker, at);
}

/* What it would suffer by staying at a place. Where it stands, that is for the zone's whole life.
 */
static int harm_at(walker *walker, point at)
{
    const zone *zone = game_zone_at(walker->game, at);
    int turns = ZONE_TURNS;
    if (zone && zone->ends_at && point_equal(at, walker->self->at))
        turns =
            clamp((int)((zone->ends_at - game_now(walker->game)) / TURN), ZONE_TURNS, LONGEST_STAY);
    return walker_fuse_harm(walker, at) + turns * walker_zone_harm(walker, at);
}

/* How many steps it can take before the first burst. */
static int steps_before_burst(const walker *walker)
{
    const game *game = walker->game;
    dc_time soonest = DC_FOREVER;
    LIST_EACH (const charge, fuse, walker->fuses)
        soonest = fuse->bursts_at < soonest ? fuse->bursts_at : soonest;
    dc_time pace = dc_attribute(game->world, walker->self->handle, DC_MOVE_TIME);
    dc_time steps = pace > 0 ? 1 + (soonest - game_now(game) - 1) / pace : ESCAPE_EFFORT;
    return steps < 1 ? 1 : steps < ESCAPE_EFFORT ? (int)steps : ESCAPE_EFFORT;
}

/* When there is no time to get clear: the neighbour where it will hurt least. */
static int best_cover(walker *walker, point *step)
{
    int least = INT32_MAX;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        point to = point_step(walker->self->at, way);
        int harm = is_empty(walker, to) ? harm_at(walker, to) : INT32_MAX;
        if (harm < least) {
            least = harm;
            *step = to;
        }
    }
    return least;
}

bool step_to_safety(walker *walker, point *step)
{
    point at = walker->self->at;
    if (!walker_fears(walker, at))
        return false;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        *step = point_step(at, way);
        if (step_is_free(walker, *step))
            return true;
    }
    const point_list *route = route_to_nearest(walker, is_refuge, NULL, ESCAPE_EFFORT);
    int harm_left = 0;
    if (route && route->count <= steps_before_burst(walker) && can_step(walker, route->items[0]))
        *step = route->items[0];
    else
        harm_left = best_cover(walker, step);
    return harm_at(walker, at) > harm_left;
}

bool step_away(walker *walker, point from, point *step)
{
    point at = walker->self->at;
    int furthest = point_squared(at, from);
    bool found = false;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        point to = point_step(at, way);
        if (point_squared(to, from) > furthest && step_is_free(walker, to)) {
            furthest = point_squared(to, from);
            *step = to;
            found = true;
        }
    }
    return found;
}

/* Approaching */

/* False for a step into a danger that will pass. A permanent zone has to be crossed. */
static bool step_is_acceptable(walker *walker, point to)
{
    if (!walker_fears(walker, to) || walker_fears(walker, walker->self->at))
        return true;
    const zone *zone = game_zone_at(walker->game, to);
    return zone && zone->ends_at == 0 && walker_fuse_harm(walker, to) == 0;
}

static bool step_round(walker *walker, point goal, point *step)
{
    point at = walker->self->at;
    int facing = (int)point_direction(at, goal);
    int nearest = point_squared(at, goal);
    bool found = false;
    for (int turn = -1; turn <= 1; turn++) {
        point to = point_step(at, (facing + turn + DIRECTION_COUNT) % DIRECTION_COUNT);
        if (point_squared(to, goal) < nearest && step_is_free(walker, to)) {
            nearest = point_squared(to, goal);
            *step = to;
            found = true;
        }
    }
    return found;
}

/* Takes the next step of a straight walk, or one round whoever stands there. */
static bool step_along(walker *walker, point goal, point next, point *step)
{
    *step = next;
    if (is_empty(walker, next))
        return step_is_acceptable(walker, next);
    return step_round(walker, goal, step) ||
           (can_step(walker, next) && step_is_acceptable(walker, next));
}

/* The furthest tile of a route that a straight walk reaches by the route's own first step. */
static point end_of_leg(walker *walker, const point_list *route)
{
    bool crossing = walker_fears(walker, route->items[0]);
    int last = 0;
    for (point step; last + 1 < route->count && last < LEG_LIMIT; last++)
        if (!route_straight(walker, route->items[last + 1], !crossing, &step) ||
            game_actor_at(walker->game, step) ||
            (crossing && !walker_fears(walker, route->items[last])))
            break;
    return route->items[last];
}

static bool find_leg(walker *walker, mind *mind, point goal, int effort, point *step)
{
    const point_list *route = route_to(walker, goal, effort);
    bool open = route->count > 0 && can_step(walker, route->items[0]) &&
                step_is_acceptable(walker, route->items[0]);
    if (open)
        *step = route->items[0];
    mind->via = open ? end_of_leg(walker, route) : NOWHERE;
    mind->bound_for = goal;
    int turns = open ? 2 * point_steps(walker->self->at, mind->via) : REST_TURNS;
    mind->replans_at = game_now(walker->game) + (dc_time)turns * TURN;
    return open;
}

static bool is_queueing(const walker *walker, point next)
{
    const actor *ahead = game_actor_at(walker->game, next);
    return walker->queues && ahead && !ahead->foe && ahead != game_player(walker->game) &&
           (ahead->mind.errand == ERRAND_FOLLOW || actor_team(walker->game, ahead) == SIDE_ALLY);
}

/* If the goal then goes round a corner, it can usually be seen again from this place. */
static void mark_trail(const walker *walker, mind *mind, point goal)
{
    mind->via = mind->bound_for = goal;
    mind->replans_at =
        game_now(walker->game) + (dc_time)2 * point_steps(walker->self->at, goal) * TURN;
}

bool step_towards(walker *walker, mind *mind, point goal, int effort, point *step)
{
    if (point_equal(walker->self->at, goal))
        return false;
    bool is_trail = point_equal(mind->via, mind->bound_for);
    int slack = is_trail ? TRAIL_SLACK : GOAL_SLACK + point_steps(walker->self->at, goal) / 3;
    bool on_leg =
        mind->replans_at > game_now(walker->game) && point_steps(mind->bound_for, goal) <= slack;
    point next;
    if (on_leg && !is_trail && route_straight(walker, mind->via, false, &next) &&
        step_along(walker, mind->via, next, step))
        return true;
    bool straight = route_straight(walker, goal, true, &next);
    if (straight && step_along(walker, goal, next, step)) {
        mark_trail(walker, mind, goal);
        return true;
    }
    if (on_leg && is_trail && !straight && route_straight(walker, mind->via, false, &next)) {
        if (step_along(walker, mind->via, next, step))
            return true;
        if (is_queueing(walker, next))
            return false;
    }
    if ((on_leg && mind->via.x < 0) || (straight && is_queueing(walker, next)))
        return false;
    /* When only people are in the way, a long way round is no better than waiting. */
    return find_leg(walker, mind, goal, straight ? CROWD_EFFORT : effort, step);
}
