/* On a route the objective is the first task that is not done or, after the last, the exit. On a
 * board it says all that is left to do. */
#include "campaign/objective.h"

#include "base/text.h"
#include "campaign/boards.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/sites.h"
#include "campaign/tasks.h"
#include "campaign/tide.h"
#include "combat/movement.h"
#include "sim/actor.h"
#include "turn/command.h"
#include <stdio.h>
#include <string.h>

/* Tasks that share a label are counted together. */
static void describe_task(const game *game, int index, char text[CAMPAIGN_TEXT])
{
    const site *next = &campaign_progress(game)->sites.items[index];
    const stop *stop = &next->stop;
    int done = 0;
    int all = 0;
    LIST_EACH (const site, each, campaign_progress(game)->sites)
        if (each->task != TASK_NONE && strcmp(each->stop.label, stop->label) == 0) {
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

static const char *plural(int32_t count)
{
    return count == 1 ? "" : "s";
}

/* It does not give away an enemy in disguise. */
static phrase enemies_left(const game *game)
{
    phrase said;
    int32_t to_come = boards_enemies_to_come(game);
    int left = 0;
    LIST_EACH (actor *const, each, game->living)
        left +=
            sites_has_enemy(game, *each, 0) && guise_seems_hostile(game, game_player(game), *each);
    if (left + to_come == 0)
        return (phrase){"one is in disguise"};
    if (to_come > 0)
        text_format(said.text, sizeof said.text, "%d left, %d to come", left, to_come);
    else if (tasks_enemies_who_run(game) > 0 && left > tasks_enemies_who_run(game))
        text_format(said.text, sizeof said.text, "%d left, %d will run", left,
                    tasks_enemies_who_run(game));
    else
        text_format(said.text, sizeof said.text, "%d left", left);
    return said;
}

/* Even by the straightest way, at the player's present pace. */
static bool is_too_far(const game *game, const objective *objective)
{
    const actor *player = game_player(game);
    int64_t steps = point_steps(player->at, objective->goal) - 1 + objective->work;
    return objective->turns_left >= 0 &&
           (steps - 1) * dc_attribute(game->world, player->handle, DC_MOVE_TIME) >=
               (int64_t)objective->turns_left * TURN;
}

/* What follows a board's label. */
static phrase work_left(const game *game, const objective *objective)
{
    const site *site = plan_site(game);
    phrase work = {""};
    phrase said;
    if (site->task == TASK_SECURE)
        work = enemies_left(game);
    if (site->task == TASK_ESCORT || site->task == TASK_RESCUE)
        text_format(work.text, sizeof work.text, site->task == TASK_ESCORT ? "%d to go" : "%d down",
                    tasks_people_left(game));
    if (site->task == TASK_HOLD && tasks_fallen(game) > 0)
        text_format(work.text, sizeof work.text, "lift %d", tasks_fallen(game));
    if (objective->work > 0 && is_too_far(game, objective))
        work = (phrase){"too far to walk"};
    else if (objective->work > 1)
        text_format(work.text, sizeof work.text, "takes %d turns", objective->work);
    if (objective->turns_left < 0)
        return work;
    text_format(said.text, sizeof said.text, "%.60s%s%d turn%s left", work.text,
                work.text[0] ? ", " : "", objective->turns_left, plural(objective->turns_left));
    return said;
}

static objective objective_of_calm(const game *game)
{
    objective objective = {.met = true, .turns_left = boards_calm_left(game), .goal = NOWHERE};
    const char *verb = campaign_progress(game)->rewards.count > 0 ? "Choose a reward" : "Move on";
    objective.failed = plan_site(game)->failed;
    if (game_is_over(game))
        return objective;
    if (objective.turns_left < 0)
        text_copy(objective.text, CAMPAIGN_TEXT, verb);
    else
        text_format(objective.text, CAMPAIGN_TEXT, "%s: leaving in %d turn%s", verb,
                    objective.turns_left, plural(objective.turns_left));
    return objective;
}

/* Those whom a lever can still shut out: the marked and the waiting come whatever happens. */
static int32_t enemies_in_waves(const game *game)
{
    return boards_enemies_to_come(game) - game->arrivals.count - plan_site(game)->spawns.count;
}

/* A lever with no time limit, in a fight that must be cleared, is only a help. */
static bool lever_is_optional(const site *site)
{
    return site->task == TASK_WORK && site->stop.clear && site->stop.turns == 0;
}

/* Only the last wave is a deadline. Until then, being late just keeps fewer out. */
static void tell_of_lever(const game *game, objective *objective)
{
    const stop *stop = &plan_site(game)->stop;
    int32_t last = stop->waves.count - 1;
    int32_t least = boards_enemies_in_wave(game, &stop->waves.items[last]);
    int32_t most = enemies_in_waves(game);
    char from[ID_SIZE] = "";
    if (least < most)
        text_format(from, sizeof from, "%d-", least);
    text_format(objective->text, CAMPAIGN_TEXT, "Beat them. %s in %dt to stop %s%d more",
                stop->label, boards_turns_to_wave(game, last), from, most);
}

static objective objective_of_fight(const game *game)
{
    const site *site = plan_site(game);
    objective objective = {
        .task = site->task, .failed = site->failed, .turns_left = -1, .goal = NOWHERE};
    if ((site->failed && site->task != TASK_HOLD) || tasks_aim_is_met(game) ||
        (lever_is_optional(site) && enemies_in_waves(game) <= 0)) {
        text_format(objective.text, CAMPAIGN_TEXT, "%s: %s",
                    site->failed ? "Failed. Beat them" : "Beat them", enemies_left(game).text);
        return objective;
    }
    if (tasks_hold_runs_over(game)) {
        text_format(objective.text, CAMPAIGN_TEXT, "Lift the fallen, and it is %s: %d down",
                    site->failed ? "over" : "held", tasks_fallen(game));
        return objective;
    }
    if (site->stop.turns > 0)
        objective.turns_left = site->stop.turns - boards_turns(game);
    objective.has_goal = site->task != TASK_SECURE && site->task != TASK_HOLD;
    if (objective.has_goal)
        objective.goal = tasks_goal(game, 0);
    if (site->task == TASK_WORK && objective.has_goal)
        objective.work = movement_turns_of_work(game, objective.goal);
    phrase left = work_left(game, &objective);
    if (lever_is_optional(site))
        tell_of_lever(game, &objective);
    else
        text_format(objective.text, CAMPAIGN_TEXT, "%s%s%s%s",
                    site->failed ? "Failed. Hold out" : site->stop.label,
                    site->stop.clear ? " and beat them" : "", left.text[0] ? ": " : "", left.text);
    return objective;
}

/* The flood comes first, since the end of a long line is cut off. */
static objective with_flood(const game *game, objective objective)
{
    const struct objective plain = objective;
    if (campaign_progress(game)->tides > 0)
        text_format(objective.text, CAMPAIGN_TEXT, "Flood in %d. %s", tide_turns_to_flood(game),
                    plain.text);
    return objective;
}

objective objective_current(const game *game)
{
    objective objective = {.turns_left = -1, .goal = NOWHERE};
    if (campaign_progress(game)->outcome == RUN_NONE)
        return objective;
    if (boards_are_played(game))
        return boards_in_calm(game) ? objective_of_calm(game)
                                    : with_flood(game, objective_of_fight(game));
    int next = tasks_next(game);
    objective.met = next < 0;
    objective.task = objective.met ? TASK_NONE : campaign_progress(game)->sites.items[next].task;
    objective.goal = objective.met ? campaign_progress(game)->exit : tasks_goal(game, next);
    objective.has_goal = board_contains(&game->board, objective.goal);
    if (!objective.met)
        describe_task(game, next, objective.text);
    else if (objective.has_goal)
        describe_way_out(game, objective.text);
    return objective;
}
