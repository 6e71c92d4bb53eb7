/* Every task goes through the same phases. Its site is seen; it is reached, which starts its
 * waves; and after the last wave it is done, which pays its rewards. What `reached` and `done`
 * mean is the task's own: see task_rules. */
#include "campaign/tasks.h"

#include "campaign/grants.h"
#include "campaign/levels.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/sites.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"

enum {
    REACHED_STEPS = 3, /* from the heart */
    BREACH_STEPS = 5,
    CONTESTED_STEPS = 6,
    QUIET_TURNS = 10, /* a site is held after this long uncontested, whatever hides nearby */
    STRAGGLERS = 2,   /* the next wave does not wait for these... */
    WAVE_TURNS = 30,  /* ...nor for longer than this */
};

/* One kind of task. Each function takes the index of the site. */
typedef struct task_rules {
    bool (*is_reached)(const game *game, int index);
    bool (*is_done)(const game *game, int index);
    point (*goal)(const game *game, int index);
} task_rules;

static const site *site_at(const game *game, int index)
{
    return &campaign_progress(game)->sites.items[index];
}

static bool at_once(const game *game, int index)
{
    (void)game;
    (void)index;
    return true;
}

static point heart_of(const game *game, int index)
{
    return site_at(game, index)->heart;
}

static bool player_is_at_heart(const game *game, int index)
{
    point heart = heart_of(game, index);
    return point_steps(game_player(game)->at, heart) <= REACHED_STEPS &&
           sites_is_noticed(game, heart);
}

static bool is_held(const game *game, int index)
{
    return sites_enemy_count(game, index) == 0 ||
           game->turns - site_at(game, index)->busy_at >= QUIET_TURNS;
}

static bool heart_is_worked(const game *game, int index)
{
    return !(board_traits(&game->board, heart_of(game, index)) & TERRAIN_GOAL);
}

/* The lever until it is worked, and then the ground beside it. */
static point lever_or_beside(const game *game, int index)
{
    point goal = heart_of(game, index);
    if (site_at(game, index)->phase == SITE_REACHED)
        ground_find_room(game, goal, 1, &goal);
    return goal;
}

static bool quarry_is_dead(const game *game, int index)
{
    return !sites_quarry(game, index);
}

static point quarry_or_heart(const game *game, int index)
{
    const actor *quarry = sites_quarry(game, index);
    return quarry ? quarry->at : heart_of(game, index);
}

static bool heart_is_near(const game *game, int index)
{
    point heart = heart_of(game, index);
    return heart_is_worked(game, index) ||
           (point_steps(game_player(game)->at, heart) <= BREACH_STEPS &&
            sites_is_noticed(game, heart));
}

/* Someone of the site who is down, or NULL. */
static const actor *casualty_of(const game *game, int index)
{
    LIST_EACH (actor *const, each, game->living)
        if ((*each)->standing.site == index + 1 && actor_is_downed(game, *each))
            return *each;
    return NULL;
}

static bool all_are_lifted(const game *game, int index)
{
    return !casualty_of(game, index) && is_held(game, index);
}

static point casualty_or_heart(const game *game, int index)
{
    const actor *casualty = casualty_of(game, index);
    return casualty ? casualty->at : heart_of(game, index);
}

/* One row for each entry of EACH_TASK in content/campaign.h. Without its row, a task does not
 * compile. */
static const task_rules none_rules = {at_once, at_once, heart_of};
static const task_rules secure_rules = {player_is_at_heart, is_held, heart_of};
static const task_rules work_rules = {heart_is_worked, at_once, lever_or_beside};
static const task_rules slay_rules = {at_once, quarry_is_dead, quarry_or_heart};

static const task_rules breach_rules = {heart_is_near, heart_is_worked, heart_of};
static const task_rules rescue_rules = {at_once, all_are_lifted, casualty_or_heart};

#define TASK_RULES(constant, name) [constant] = &name##_rules,
static const task_rules *const rules_of_task[] = {EACH_TASK(TASK_RULES)};

static bool is_pending(const site *site)
{
    return site->task != TASK_NONE && site->phase != SITE_DONE;
}

int tasks_next(const game *game)
{
    for (int index = 0; index < campaign_progress(game)->sites.count; index++)
        if (is_pending(site_at(game, index)))
            return index;
    return -1;
}

point tasks_goal(const game *game, int index)
{
    return rules_of_task[site_at(game, index)->task]->goal(game, index);
}

bool tasks_waves_are_over(const game *game, int index)
{
    const site *site = site_at(game, index);
    return site->waves >= plan_stop(game, site)->waves.count && is_held(game, index);
}

static bool wave_is_due(const game *game, int index)
{
    const site *site = site_at(game, index);
    return site->waves == 0 || game->turns - site->wave_at >= WAVE_TURNS ||
           sites_enemy_count(game, index) <= STRAGGLERS;
}

/* A site is contested while the player is away, or an enemy is near its heart. Only enemies that
 * the player can see and walk up to count, so that an unreachable one cannot stall the run. */
static bool is_contested(const game *game, int index)
{
    point heart = heart_of(game, index);
    LIST_EACH (actor *const, each, game->living) {
        point at = (*each)->at;
        if (sites_has_enemy(game, *each, index) && point_steps(at, heart) <= CONTESTED_STEPS &&
            player_sees(game, at) &&
            line_is_clear(&game->board, &game->board.terrain, heart, at, TERRAIN_DEADLY) &&
            !(board_traits(&game->board, at) & TERRAIN_DEADLY))
            return true;
    }
    return point_steps(game_player(game)->at, heart) > CONTESTED_STEPS;
}

/* The people of a site that is done join or follow the player. One who is angry, or for whom the
 * squad has no room, does so on a later turn. */
static void thank_the_player(game *game, actor *person)
{
    const standing *standing = &person->standing;
    if (standing->site == 0 || standing->enlisted ||
        site_at(game, standing->site - 1)->phase != SITE_DONE ||
        actor_side(game, person) == SIDE_HOSTILE)
        return;
    if (plan_part(game, person)->volunteers && people_squad_has_room(game)) {
        people_enlist(game, person);
        event_emit(game, EVENT_RECRUITED, game_player(game), person);
    } else if (plan_stop(game, site_at(game, standing->site - 1))->follow &&
               plan_part(game, person)->takes_arms != NO_REFERENCE) {
        person->mind.errand = ERRAND_FOLLOW;
    }
}

/* Whether any of the site's people was wronged. They then keep their gift. */
static bool is_resentful(const game *game, int index)
{
    LIST_EACH (actor *const, each, game->living)
        if ((*each)->standing.site == index + 1 && people_holds_grudge(game, *each))
            return true;
    return site_at(game, index)->had_death;
}

/* The nearest member of the squad is caught at the site's first breach. */
static void spring_trap(game *game, const site *site, int32_t trap)
{
    actor *caught = NULL;
    LIST_EACH (actor *, each, game->living)
        if (people_is_loyal(game, *each) && dc_is_standing(game->world, (*each)->handle) &&
            !(*each)->held_by && !actor_info(game, *each)->patient &&
            (!caught ||
             point_squared((*each)->at, site->heart) < point_squared(caught->at, site->heart)))
            caught = *each;
    if (trap == NO_REFERENCE || !caught || site->breaches.count == 0 ||
        !people_place_near(game, caught, site->breaches.items[0]))
        return;
    grant_tidings(game, caught, game_item(game, trap)->about, NO_REFERENCE);
    grant_effect(game, DC_ENVIRONMENT, trap, caught);
}

static void free_the_trapped(game *game, int32_t relief)
{
    for (int32_t i = 0; relief != NO_REFERENCE && i < game->living.count; i++)
        if (actor_team(game, game->living.items[i]) == SIDE_ALLY)
            grant_effect(game, DC_ENVIRONMENT, relief, game->living.items[i]);
}

static void finish(game *game, int index)
{
    site *site = &campaign_progress(game)->sites.items[index];
    const stop *stop = plan_stop(game, site);
    site->phase = SITE_DONE;
    free_the_trapped(game, stop->frees);
    bool spurned = stop->gives.count > 0 && is_resentful(game, index);
    grant_news(game, spurned ? plan_of(game)->notices.spurned : stop->done);
    if (!spurned)
        grant_items(game, &stop->gives);
    levels_gain(game, stop->experience);
    if (tasks_are_done(game) && board_contains(&game->board, campaign_progress(game)->exit))
        grant_news(game, plan_of(game)->notices.exit_open);
}

static void update_task(game *game, int index)
{
    site *site = &campaign_progress(game)->sites.items[index];
    const stop *stop = plan_stop(game, site);
    const task_rules *rules = rules_of_task[site->task];
    if (site->phase == SITE_SEEN || is_contested(game, index))
        site->busy_at = game->turns;
    if (site->phase == SITE_SEEN && rules->is_reached(game, index)) {
        sites_wake(game, index, true);
        site->phase = SITE_REACHED;
        if (!rules->is_done(game, index))
            spring_trap(game, site, stop->traps);
    }
    if (site->phase != SITE_REACHED)
        return;
    if (site->waves < stop->waves.count && wave_is_due(game, index))
        sites_send_wave(game, index, &stop->waves.items[site->waves]);
    if (site->waves >= stop->waves.count && rules->is_done(game, index))
        finish(game, index);
}

void tasks_update(game *game)
{
    for (int index = 0; index < campaign_progress(game)->sites.count; index++) {
        sites_watch(game, index);
        sites_rout(game, index);
        if (is_pending(site_at(game, index)) && site_at(game, index)->phase != SITE_UNSEEN)
            update_task(game, index);
    }
    LIST_EACH (actor *, each, game->living)
        thank_the_player(game, *each);
}
