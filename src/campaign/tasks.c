/* Every task goes through the same phases. Its site is seen; it is reached, which starts its
 * waves; and it is done, which pays its rewards. What `reached` and `done` mean is the task's own:
 * see task_rules.
 *
 * On a route a task waits for its last wave. On a board it is reached at once, and is done as soon
 * as the fight is decided. There it can also fail, and then all that is left is to beat the enemy,
 * or to sit out a hold. */
#include "campaign/tasks.h"

#include "base/bounds.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "campaign/sites.h"
#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"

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
    bool ends_with_enemy; /* on a board it is as good as done once nobody is left to hinder it */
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

int tasks_enemies_who_run(const game *game)
{
    return plan_site(game)->losses > 0 && !sites_quarry(game, 0) ? plan_of(game)->routs_at : 0;
}

/* Whether a board's enemies are so few, with none to come, that they will run. */
static bool enemy_is_beaten(const game *game)
{
    int left = sites_enemy_count(game, 0);
    return left <= plan_of(game)->routs_at && left <= tasks_enemies_who_run(game) &&
           boards_enemies_to_come(game) == 0;
}

static bool is_quiet(const game *game, int index)
{
    return sites_enemy_count(game, index) == 0 ||
           game->turns - site_at(game, index)->busy_at >= QUIET_TURNS;
}

/* On a route, the player must be there to hold it. */
static bool is_held(const game *game, int index)
{
    const actor *player = game_player(game);
    if (boards_are_played(game))
        return enemy_is_beaten(game);
    return is_quiet(game, index) && actor_is_up(game, player) &&
           point_steps(player->at, heart_of(game, index)) <= CONTESTED_STEPS;
}

static bool time_is_up(const game *game, int index)
{
    int32_t turns = site_at(game, index)->stop.turns;
    return turns > 0 && boards_turns(game) >= turns;
}

int tasks_fallen(const game *game)
{
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += actor_is_downed(game, *each) && actor_team(game, *each) != SIDE_HOSTILE;
    return count;
}

/* Nobody is left lying, so a hold runs over its time until the fallen are lifted. */
static bool has_held_out(const game *game, int index)
{
    return time_is_up(game, index) && tasks_fallen(game) == 0;
}

static bool heart_is_worked(const game *game, int index)
{
    return !(board_traits(&game->board, heart_of(game, index)) & TERRAIN_GOAL);
}

/* The lever until it is worked, and then the ground beside it. */
static point lever_or_beside(const game *game, int index)
{
    point goal = heart_of(game, index);
    if (heart_is_worked(game, index))
        ground_find_room(game, goal, 1, &goal);
    return goal;
}

static bool quarry_is_dead(const game *game, int index)
{
    return !sites_quarry(game, index) && !boards_quarry_is_to_come(game);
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

static bool is_its_own(const game *game, const actor *person, int index)
{
    return person->standing.site == index + 1 && actor_team(game, person) != SIDE_HOSTILE;
}

/* Someone of the site who is down, or NULL. */
static const actor *casualty_of(const game *game, int index)
{
    LIST_EACH (actor *const, each, game->living)
        if (is_its_own(game, *each, index) && actor_is_downed(game, *each))
            return *each;
    return NULL;
}

static bool all_are_lifted(const game *game, int index)
{
    return !casualty_of(game, index) && (boards_are_played(game) || is_held(game, index));
}

static point casualty_or_heart(const game *game, int index)
{
    const actor *casualty = casualty_of(game, index);
    return casualty ? casualty->at : heart_of(game, index);
}

static bool is_escorted(const game *game, const actor *person)
{
    return is_its_own(game, person, 0) && actor_team(game, person) != SIDE_ALLY;
}

static bool is_across(const game *game, const actor *person)
{
    return point_steps(person->at, heart_of(game, 0)) <= 1 && actor_is_up(game, person) &&
           !person->held_by && !actor_is_fixed(game, person) && !people_holds_grudge(game, person);
}

bool tasks_sees_across(const game *game, const actor *person)
{
    return boards_are_played(game) && plan_site(game)->task == TASK_ESCORT &&
           plan_site(game)->phase == SITE_REACHED && is_escorted(game, person) &&
           is_across(game, person);
}

int tasks_people_left(const game *game)
{
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += plan_site(game)->task == TASK_ESCORT
                     ? is_escorted(game, *each) && !is_across(game, *each)
                     : is_its_own(game, *each, 0) && actor_is_downed(game, *each);
    return count;
}

static bool all_are_across(const game *game, int index)
{
    (void)index;
    return tasks_people_left(game) == 0;
}

/* One row for each entry of EACH_TASK in content/campaign.h. Without its row, a task does not
 * compile. */
static const task_rules none_rules = {at_once, at_once, heart_of, true};
static const task_rules secure_rules = {player_is_at_heart, is_held, heart_of, true};
static const task_rules work_rules = {heart_is_worked, heart_is_worked, lever_or_beside, true};
static const task_rules slay_rules = {at_once, quarry_is_dead, quarry_or_heart, true};
static const task_rules breach_rules = {heart_is_near, heart_is_worked, heart_of, false};
static const task_rules rescue_rules = {at_once, all_are_lifted, casualty_or_heart, false};
static const task_rules hold_rules = {at_once, has_held_out, heart_of, true};
static const task_rules escort_rules = {at_once, all_are_across, heart_of, true};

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
    return site->waves >= site->stop.waves.count && is_quiet(game, index);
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
    } else if (site_at(game, standing->site - 1)->stop.follow &&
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
            !(*each)->held_by && !actor_is_fixed(game, *each) &&
            !actor_info(game, *each)->patient &&
            (!caught ||
             point_squared((*each)->at, site->heart) < point_squared(caught->at, site->heart)))
            caught = *each;
    if (trap == NO_REFERENCE || !caught || site->breaches.count == 0 ||
        !people_place_near(game, caught, site->breaches.items[0]))
        return;
    grant_tidings(game, caught, game_item(game, trap)->about, NO_REFERENCE);
    /* It may have been lifted a moment ago. */
    world_or_abort(dc_set_invulnerable(game->world, caught->handle, 0));
    grant_effect(game, DC_ENVIRONMENT, trap, caught);
}

static void free_the_trapped(game *game, int32_t relief)
{
    for (int32_t i = 0; relief != NO_REFERENCE && i < game->living.count; i++)
        if (actor_team(game, game->living.items[i]) == SIDE_ALLY ||
            (actor_team(game, game->living.items[i]) != SIDE_HOSTILE &&
             actor_is_fixed(game, game->living.items[i])))
            grant_effect(game, DC_ENVIRONMENT, relief, game->living.items[i]);
}

static void pay(game *game, int index)
{
    const stop *stop = &site_at(game, index)->stop;
    bool spurned = stop->gives.count > 0 && is_resentful(game, index);
    grant_news(game, spurned ? plan_of(game)->notices.spurned : stop->done);
    if (!spurned)
        grant_items(game, &stop->gives);
    levels_gain(game, stop->experience);
}

static void finish_on_route(game *game, int index)
{
    site *site = &campaign_progress(game)->sites.items[index];
    site->phase = SITE_DONE;
    free_the_trapped(game, site->stop.frees);
    pay(game, index);
    belt_fill(game);
    if (tasks_are_done(game) && board_contains(&game->board, campaign_progress(game)->exit))
        grant_news(game, plan_of(game)->notices.exit_open);
}

static void update_on_route(game *game, int index)
{
    site *site = &campaign_progress(game)->sites.items[index];
    const stop *stop = &site->stop;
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
        finish_on_route(game, index);
}

/* On a board */

static void begin_on_board(game *game)
{
    site *site = plan_site(game);
    site->phase = SITE_REACHED;
    site->is_barred = !heart_is_worked(game, 0);
    spring_trap(game, site, site->stop.traps);
    LIST_EACH (const rating, each, site->stop.lends)
        LIST_PUSH(site->own, (rating){each->of, pack_count(game, game_player(game), each->of)});
    grant_items(game, &site->stop.lends);
}

/* Sends the escorted on their way, and off the board once they are at the heart or beside it. */
static void see_people_across(game *game)
{
    int32_t saved_before = campaign_progress(game)->saved;
    site *site = plan_site(game);
    for (int32_t i = game->living.count - 1; i > 0; i--) {
        actor *each = game->living.items[i];
        if (!is_escorted(game, each) || people_holds_grudge(game, each) || !actor_is_up(game, each))
            continue;
        each->mind.errand = ERRAND_FLEE;
        each->mind.post = site->heart;
        if (!is_across(game, each))
            continue;
        people_save(game, each);
        grant_tidings(game, each, plan_of(game)->notices.across, NO_REFERENCE);
        people_send_off(game, each);
    }
    people_pay_bounty(game, saved_before);
}

/* Someone who has turned on the player will not be escorted. A hold counts every death, or letting
 * the fallen bleed out would be a way to end it. */
static bool has_lost_too_many(const game *game)
{
    const site *site = plan_site(game);
    int32_t lost = site->task == TASK_HOLD ? site->deaths : site->own_dead;
    LIST_EACH (actor *const, each, game->living)
        lost += site->task == TASK_ESCORT && is_escorted(game, *each) &&
                people_holds_grudge(game, *each);
    return (site->task == TASK_ESCORT || site->task == TASK_RESCUE || site->task == TASK_HOLD) &&
           lost > site->stop.may_lose;
}

static void fail(game *game)
{
    plan_site(game)->failed = true;
    deeds_add(game, DEED_FAILURES, 1);
    grant_news(game, plan_site(game)->stop.failed);
}

static int fallen_to_lift(const game *game)
{
    return plan_of(game)->lifts_fallen ? tasks_fallen(game) : 0;
}

/* With 1% of their HP, or it would pay to let someone fall. */
static void lift_the_fallen(game *game)
{
    if (fallen_to_lift(game) == 0)
        return;
    for (int32_t i = 0; i < game->living.count; i++) {
        const actor *each = game->living.items[i];
        if (actor_is_downed(game, each) && actor_team(game, each) != SIDE_HOSTILE)
            world_or_abort(dc_revive_with(game->world, DC_ENVIRONMENT, each->handle, 1));
    }
    aftermath_settle(game);
}

static int32_t choices_earned(const site *site)
{
    return REWARD_CHOICES - (site->deaths > 0 || site->left_down > 0);
}

static void finish_on_board(game *game)
{
    site *site = plan_site(game);
    site->phase = SITE_DONE;
    LIST_EACH (const rating, each, site->own)
        pack_give(game, game_player(game), each->of,
                  smaller(each->value - pack_count(game, game_player(game), each->of), 0));
    deeds_add(game, DEED_FIGHTS, site->task != TASK_NONE);
    site->left_down = fallen_to_lift(game);
    lift_the_fallen(game);
    boards_end_fight(game);
    if (!site->is_barred)
        free_the_trapped(game, site->stop.frees);
    if (site->failed)
        return;
    const terrain *heart = ground_terrain_at(game, site->heart);
    if (site->task == TASK_WORK && !heart_is_worked(game, 0) && heart->worked != NO_REFERENCE)
        ground_set_terrain(game, site->heart, heart->worked); /* nobody is left to hinder it */
    pay(game, 0);
    if (site->stop.reward)
        rewards_offer(game, choices_earned(site));
}

bool tasks_aim_is_met(const game *game)
{
    return rules_of_task[plan_site(game)->task]->is_done(game, 0);
}

bool tasks_hold_runs_over(const game *game)
{
    const site *site = plan_site(game);
    return site->task == TASK_HOLD && boards_turns(game) >= site->stop.turns &&
           !tasks_aim_is_met(game);
}

/* `fails` supposes that the task fails first, and brings its penalty. */
static bool would_be_decided(const game *game, bool fails)
{
    const site *site = plan_site(game);
    bool failed = site->failed || fails;
    if (tasks_aim_is_met(game) && (!failed || site->task == TASK_HOLD) && !site->stop.clear)
        return true;
    if (fails && boards_enemies_in_wave(game, &site->stop.penalty) > 0)
        return false;
    bool ends_with_enemy = rules_of_task[site->task]->ends_with_enemy ||
                           (site->task == TASK_RESCUE && plan_of(game)->lifts_fallen);
    return enemy_is_beaten(game) && (failed || tasks_aim_is_met(game) || ends_with_enemy);
}

static bool is_decided(const game *game)
{
    return would_be_decided(game, false);
}

static bool has_just_failed(const game *game)
{
    return !plan_site(game)->failed &&
           (has_lost_too_many(game) || (time_is_up(game, 0) && plan_site(game)->task != TASK_HOLD &&
                                        !tasks_aim_is_met(game) && !is_decided(game)));
}

fight_result tasks_result(const game *game)
{
    const site *site = plan_site(game);
    if (site->phase != SITE_REACHED)
        return FIGHT_OPEN;
    if (has_just_failed(game))
        return would_be_decided(game, true) ? FIGHT_FAILED_AND_ENDED : FIGHT_FAILED;
    return !is_decided(game) ? FIGHT_OPEN : site->failed ? FIGHT_ENDED : FIGHT_WON;
}

/* A scratch game only borrows the run's progress, so its dead are counted on a copy. */
stakes tasks_foresee(const game *end)
{
    site site = *plan_site(end);
    progress progress = *campaign_progress(end);
    game later = *end;
    progress.sites.items = &site;
    later.progress = &progress;
    LIST_EACH (const game_event, event, end->events) {
        progress.withheld |= campaign_costs_reward(end, event);
        bool dies = event->type == EVENT_RULE && event->rule.type == DC_EVENT_KILLED;
        const actor *dead = dies ? game_actor(end, event->target) : NULL;
        if (dead && actor_team(end, dead) == SIDE_HOSTILE) {
            site.losses += dead->standing.site > 0;
        } else if (dead && !actor_has_trait(end, dead, CREATURE_FRAIL)) {
            site.deaths++;
            site.own_dead += dead->standing.site > 0;
        }
    }
    site.left_down = fallen_to_lift(end);
    fight_result result = tasks_result(&later);
    return (stakes){.fight = result,
                    .costs_a_choice = result == FIGHT_WON && site.stop.reward &&
                                      rewards_would_be_offered(&later) &&
                                      choices_earned(&site) < choices_earned(plan_site(end)),
                    .costs_reward = rewards_would_be_offered(end) && progress.withheld,
                    .runs_over = site.phase == SITE_REACHED && !fight_is_over(result) &&
                                 tasks_hold_runs_over(&later),
                    .lifts = fight_is_over(result) && site.left_down > 0};
}

static void update_on_board(game *game)
{
    site *site = plan_site(game);
    if (site->phase == SITE_UNSEEN)
        begin_on_board(game);
    if (site->is_barred && heart_is_worked(game, 0)) {
        site->is_barred = false;
        if (site->task == TASK_WORK) /* it shuts out the waves to come */
            site->waves = site->stop.waves.count;
        free_the_trapped(game, site->stop.frees);
    }
    if (site->phase == SITE_DONE) {
        lift_the_fallen(game);
        return;
    }
    if (site->task == TASK_ESCORT)
        see_people_across(game);
    if (has_just_failed(game)) {
        fail(game);
        boards_send_wave(game, &site->stop.penalty);
    }
    if (!is_decided(game))
        boards_send_due_waves(game);
    if (is_decided(game))
        finish_on_board(game);
}

bool tasks_will_help_anyone(const game *end)
{
    if (!boards_are_played(end))
        return false;
    LIST_EACH (actor *const, each, end->living)
        if ((plan_site(end)->phase == SITE_DONE && actor_is_downed(end, *each)) ||
            tasks_sees_across(end, *each))
            return true;
    return false;
}

bool tasks_may_leave(const game *game)
{
    if (!boards_are_played(game))
        return tasks_are_done(game);
    return boards_in_calm(game) || sites_enemy_count(game, 0) + boards_enemies_to_come(game) == 0;
}

void tasks_give_up(game *game)
{
    if (boards_in_calm(game))
        return;
    if (!plan_site(game)->failed && !is_decided(game))
        fail(game);
    finish_on_board(game);
}

void tasks_update(game *game)
{
    if (boards_are_played(game))
        update_on_board(game);
    for (int index = 0; !boards_are_played(game) && index < campaign_progress(game)->sites.count;
         index++) {
        sites_watch(game, index);
        sites_rout(game, index);
        if (is_pending(site_at(game, index)) && site_at(game, index)->phase != SITE_UNSEEN)
            update_on_route(game, index);
    }
    LIST_EACH (actor *, each, game->living)
        thank_the_player(game, *each);
}
