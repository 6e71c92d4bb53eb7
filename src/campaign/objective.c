/* The objective is the first task on the route that is not done or, after the last, the exit. */
#include "campaign/objective.h"

#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/tasks.h"
#include <stdio.h>
#include <string.h>

/* Tasks that share a label are counted together. */
static void describe_task(const game *game, int index, char text[CAMPAIGN_TEXT])
{
    const site *next = &campaign_progress(game)->sites.items[index];
    const stop *stop = plan_stop(game, next);
    int done = 0;
    int all = 0;
    LIST_EACH (const site, each, campaign_progress(game)->sites)
        if (each->task != TASK_NONE && strcmp(plan_stop(game, each)->label, stop->label) == 0) {
            all++;
            done += each->phase == SITE_DONE;
        }
    if (next->waves > 0 && stop->waves.count > 1 && !tasks_waves_are_over(game, index))
        (void)snprintf(text, CAMPAIGN_TEXT, "Hold: wave %d of %d", next->waves, stop->waves.count);
    else if (all > 1)
        (void)snprintf(text, CAMPAIGN_TEXT, "%s %d/%d", stop->label, done, all);
    else
        (void)snprintf(text, CAMPAIGN_TEXT, "%s", stop->label);
}

static void describe_way_out(const game *game, char text[CAMPAIGN_TEXT])
{
    int followers = 0;
    LIST_EACH (actor *const, each, game->living)
        followers += people_is_follower(game, *each);
    if (followers > 0)
        (void)snprintf(text, CAMPAIGN_TEXT, "Lead %d to the way on", followers);
    else
        (void)snprintf(text, CAMPAIGN_TEXT, "Make for the way on");
}

objective objective_current(const game *game)
{
    objective objective = {.goal = NOWHERE};
    if (campaign_progress(game)->outcome == RUN_NONE)
        return objective;
    int next = tasks_next(game);
    objective.met = next < 0;
    objective.goal = objective.met ? campaign_progress(game)->exit : tasks_goal(game, next);
    objective.has_goal = board_contains(&game->board, objective.goal);
    if (!objective.met)
        describe_task(game, next, objective.text);
    else if (objective.has_goal)
        describe_way_out(game, objective.text);
    return objective;
}
