/* A bot's long walks. It hopes that unknown ground is open, and plans again when it sees a wall. */
#include "campaign/objective.h"
#include "campaign/route.h"
#include "study/bots/plan.h"

enum {
    LOOK_AHEAD = 4, /* steps of its route that must still be open */
    GOAL_SLACK = 2, /* steps that a far goal may move before the route is stale */
};

static bool route_holds(plan *plan, point goal)
{
    const bot *bot = plan->bot;
    const point_list *route = &bot->route;
    int left = route->count - bot->walked;
    if (left <= 0 || point_steps(plan->self->at, route->items[bot->walked]) != 1 ||
        point_steps(goal, bot->goal) > (left > LOOK_AHEAD ? GOAL_SLACK : 0))
        return false;
    for (int step = 0; step < LOOK_AHEAD && step < left - 1; step++)
        if (!walker_can_enter(&plan->walker, route->items[bot->walked + step]))
            return false;
    return true;
}

static bool is_safe_ahead(plan *plan)
{
    return !walker_fears(&plan->walker, plan->bot->route.items[plan->bot->walked]);
}

static bool plan_route(plan *plan, point goal)
{
    bot *bot = plan->bot;
    const point_list *route = route_to(&plan->walker, goal, ANY_EFFORT);
    bool arrives = route_arrives(route, goal);
    LIST_COPY(bot->route, *route);
    bot->route.count = arrives ? route->count : 0;
    bot->walked = 0;
    bot->goal = goal;
    return arrives;
}

bool plan_walk_to(plan *plan, point goal)
{
    bot *bot = plan->bot;
    if (bot->walked < bot->route.count &&
        point_equal(bot->route.items[bot->walked], plan->self->at))
        bot->walked++;
    if (!(route_holds(plan, goal) && is_safe_ahead(plan)) && !plan_route(plan, goal))
        return false;
    point step = bot->route.items[bot->walked];
    return step_is_acceptable(&plan->walker, step) ? plan_step(plan, step) : plan_wait(plan);
}

bool plan_journey(plan *plan)
{
    objective objective = objective_current(plan->whole);
    int32_t offers[FORK_LIMIT];
    int count = objective.met ? route_offers(plan->whole, offers) : 0;
    int32_t way = count > 1 ? offers[random_below(&plan->bot->random, count)] : NO_REFERENCE;
    if (objective.met && plan_try(plan, (command){VERB_LEAVE, way, NOWHERE}))
        return true;
    return objective.has_goal && !point_equal(objective.goal, plan->self->at) &&
           plan_walk_to(plan, objective.goal);
}
