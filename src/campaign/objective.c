/* What the player has been told to do next, and where. */
#include <stdio.h>
#include <string.h>

#include "campaign/run.h"
#include "sim/actors/ground.h"

static int next_task(const game *game)
{
    const progress *progress = campaign_progress(game);
    for (int index = 0; index < progress->sites.count; index++)
        if (progress->sites.items[index].task != TASK_NONE &&
            progress->sites.items[index].phase != SITE_DONE)
            return index;
    return -1;
}

/* Tasks that share a label are counted together. */
static void describe_task(const game *game, const site *next, char text[CAMPAIGN_TEXT])
{
    const stop *stop = stop_of(game, next);
    int done = 0;
    int all = 0;
    LIST_EACH (const site, each, campaign_progress(game)->sites)
        if (each->task != TASK_NONE && strcmp(stop_of(game, each)->label, stop->label) == 0) {
            all++;
            done += each->phase == SITE_DONE;
        }
    if (next->waves > 0 && stop->waves.count > 1)
        (void)snprintf(text, CAMPAIGN_TEXT, "Hold: wave %d of %d", next->waves, stop->waves.count);
    else if (all > 1)
        (void)snprintf(text, CAMPAIGN_TEXT, "%s %d/%d", stop->label, done, all);
    else
        (void)snprintf(text, CAMPAIGN_TEXT, "%s", stop->label);
}

static point goal_of(const game *game, int index)
{
    const site *site = &campaign_progress(game)->sites.items[index];
    const actor *quarry = site->task == TASK_SLAY ? quarry_of(game, index) : NULL;
    point goal = quarry ? quarry->at : site->heart;
    if (site->task == TASK_WORK && site->phase == SITE_REACHED)
        ground_find_room(game, site->heart, 1, &goal);
    return goal;
}

static void describe_way_out(const game *game, char text[CAMPAIGN_TEXT])
{
    int followers = 0;
    LIST_EACH (actor *const, each, game->living)
        followers += follows_player(game, *each);
    if (followers > 0)
        (void)snprintf(text, CAMPAIGN_TEXT, "Lead %d to the way on", followers);
    else
        (void)snprintf(text, CAMPAIGN_TEXT, "Make for the way on");
}

objective campaign_objective(const game *game)
{
    objective objective = {.goal = NOWHERE};
    if (campaign_progress(game)->outcome == RUN_NONE)
        return objective;
    int next = next_task(game);
    objective.met = next < 0;
    objective.goal = objective.met ? campaign_progress(game)->exit : goal_of(game, next);
    objective.has_goal = board_contains(&game->board, objective.goal);
    if (!objective.met)
        describe_task(game, &campaign_progress(game)->sites.items[next], objective.text);
    else if (objective.has_goal)
        describe_way_out(game, objective.text);
    return objective;
}
