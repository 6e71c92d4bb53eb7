/* Exploring, travelling and waiting. Each step is an ordinary command. The interface asks for
 * steps until the journey arrives, something new comes into sight or a key is pressed. */
#include "play/play.h"

#include "ai/ai.h"
#include "base/bounds.h"
#include "campaign/people.h"
#include "sim/actor.h"
#include "sim/senses.h"
#include "ui/phrase.h"
#include "view/map.h"
#include "view/watch.h"

enum {
    STEP_LIMIT = 300,
    LAST_TURNS = 12,
    LAG = 5,         /* steps behind at which the player waits for someone */
    LONGEST_LAG = 9, /* the same, in a long column */
    LOST = 12,       /* and at which it is too late for that */
    PATIENCE = 8,    /* turns */
};

static void halt(ui *ui, const char *reason)
{
    if (reason && ui->journey->steps == 0)
        act_refuse(ui, reason);
    else if (reason)
        ui_say(ui, TONE_WARNING, "%s", reason);
    ui->on_journey = false;
}

static bool has_cause_to_wait(const game *game)
{
    const actor *player = game_player(game);
    return actor_is_downed(game, player) || dc_get_actor(game->world, player->handle)->patient;
}

/* A reviver stops at new danger. A downed player stops while there is still time to retreat. */
static bool should_stop_waiting(const ui *ui)
{
    const game *game = ui->game;
    dc_actor player = game_player(game)->handle;
    if (actor_is_up(game, game_player(game)))
        return ui->watch->danger || !has_cause_to_wait(game);
    return !dc_get_actor(game->world, player)->reviver &&
           phrase_turn_count(dc_time_left(game->world, player, DC_TIMER_BLEEDOUT)) <= LAST_TURNS;
}

static void wait_on(ui *ui)
{
    if (!has_cause_to_wait(ui->game) || !act_perform(ui, command_bare(VERB_WAIT, NOWHERE)) ||
        should_stop_waiting(ui))
        halt(ui, NULL);
}

/* A revive may block the only way, or be the goal itself. It is soon over. */
static bool wait_for_a_revive(ui *ui)
{
    const game *game = ui->game;
    bool is_under_way = false;
    LIST_EACH (const actor, each, game->actors)
        is_under_way |=
            each->present && actor_info(game, each)->reviver && player_knows(game, each);
    if (!is_under_way || senses_fight_is_on(game))
        return false;
    if (!act_perform(ui, command_bare(VERB_WAIT, NOWHERE)) || ui->watch->danger)
        halt(ui, NULL);
    return true;
}

static bool find_step(ui *ui, direction *step)
{
    const game *game = ui->game;
    journey *journey = ui->journey;
    if (journey->type == JOURNEY_EXPLORE) {
        if (ai_explore(game, step))
            return true;
        if (!wait_for_a_revive(ui))
            halt(ui, "There is nowhere left that is safe to explore.");
    } else if (point_equal(game_player(game)->at, journey->goal)) {
        halt(ui, NULL);
    } else if (ai_travel(game, journey->goal, &journey->route, step)) {
        return true;
    } else if (!wait_for_a_revive(ui)) {
        halt(ui, "You know no safe way there.");
    }
    return false;
}

static bool is_in_the_column(const game *game, const actor *other)
{
    bool squad_follows = game->orders.kind != ORDER_HOLD;
    return other->kind != NO_REFERENCE && actor_is_up(game, other) &&
           (people_is_follower(game, other) || (squad_follows && people_is_loyal(game, other)));
}

/* Someone who is following the player, and has fallen behind. A long column cannot close up. */
static const actor *straggler(const game *game)
{
    int column = 0;
    LIST_EACH (actor *const, each, game->living)
        column += is_in_the_column(game, *each);
    int lag = clamp(column, LAG, LONGEST_LAG);
    LIST_EACH (actor *const, each, game->living) {
        int steps = point_steps((*each)->at, game_player(game)->at);
        if (steps > lag && steps <= LOST && is_in_the_column(game, *each) &&
            !actor_forbidden(game, *each, DC_ACT_MOVE, NULL))
            return *each;
    }
    return NULL;
}

/* Waits a turn for whoever has fallen behind, or gives up and says so. False if nobody has. */
static bool wait_for_the_group(ui *ui)
{
    journey *journey = ui->journey;
    const actor *behind =
        journey->goes_ahead || ui->watch->foes.count > 0 ? NULL : straggler(ui->game);
    journey->waited = behind ? journey->waited + 1 : 0;
    if (journey->waited > PATIENCE)
        halt(ui, phrase_of("%s is not keeping up.",
                           phrase_capitalised(phrase_name(ui->game, behind).text).text)
                     .text);
    else if (behind && (!act_perform(ui, command_bare(VERB_WAIT, NOWHERE)) || ui->watch->alarmed))
        halt(ui, NULL);
    return behind != NULL;
}

/* Whoever lies at the end of the journey. Nobody is waited for on the way to them. */
static const actor *fallen_at_goal(const ui *ui)
{
    const actor *there =
        ui->journey->type == JOURNEY_TRAVEL ? game_actor_at(ui->game, ui->journey->goal) : NULL;
    return there && there != game_player(ui->game) && actor_is_downed(ui->game, there) &&
                   guise_side(ui->game, there) != SIDE_HOSTILE
               ? there
               : NULL;
}

/* A journey ends beside one who is down or in a revive, and never swaps with them. */
static bool stop_beside(ui *ui)
{
    const game *game = ui->game;
    point goal = ui->journey->goal;
    if (ui->journey->type != JOURNEY_TRAVEL || point_steps(game_player(game)->at, goal) != 1)
        return false;
    const actor *there = game_actor_at(game, goal);
    const actor *patient = there ? actor_patient(game, there) : NULL;
    if (patient && wait_for_a_revive(ui))
        halt(ui, NULL);
    else if (patient)
        halt(ui, phrase_lifting(game, patient).text);
    else if (fallen_at_goal(ui))
        halt(ui, phrase_of("You are beside %s (%s: revive).", phrase_name(game, there).text,
                           bindings_label(&ui->bindings, ACTION_REVIVE).text)
                     .text);
    return patient || fallen_at_goal(ui);
}

/* A journey may lead to one of the squad who waits to be lifted, but not away from them. */
static bool would_abandon(ui *ui)
{
    const actor *fallen = watch_downed(ui->game);
    bool abandons = fallen && (ui->journey->type != JOURNEY_TRAVEL ||
                               point_steps(ui->journey->goal, fallen->at) > 1);
    if (abandons)
        halt(ui, phrase_of("Not while %s is down.", phrase_name(ui->game, fallen).text).text);
    return abandons;
}

/* With an enemy in sight or a countdown running, a journey ends after one step. It never attacks.
 */
static void walk_on(ui *ui)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    direction step;
    if (!compulsion_allows_steering(game, player)) {
        halt(ui, "You are in no state to find your way.");
        return;
    }
    const actor *patient = game_actor(game, actor_info(game, player)->patient);
    if (patient) {
        halt(ui, phrase_of("Not while you are lifting %s.", phrase_name(game, patient).text).text);
        return;
    }
    bool urgent = watch_doomed(game) || fallen_at_goal(ui);
    if (stop_beside(ui) || would_abandon(ui) || (!urgent && wait_for_the_group(ui)) ||
        !find_step(ui, &step))
        return;
    command move = {VERB_MOVE, (int32_t)step, NOWHERE};
    point next = point_step(player->at, (int)step);
    const actor *other = map_actor_in_sight(game, next);
    if (other && guise_side(game, other) == SIDE_HOSTILE) {
        halt(ui, "Not with an enemy at your throat.");
        return;
    }
    if (act_needs_prompt(ui, move)) {
        halt(ui, "The next step would put someone in harm's way.");
        return;
    }
    bool arrives = point_equal(next, ui->journey->goal);
    if (!act_perform(ui, move) || arrives || ui->watch->alarmed || ui->watch->foes.count > 0)
        halt(ui, NULL);
    else if (watch_doomed(game))
        halt(ui,
             phrase_of("Time is running out for %s.", phrase_name(game, watch_doomed(game)).text)
                 .text);
}

void journey_begin(ui *ui, journey_type type, point goal)
{
    if (game_is_over(ui->game))
        return;
    journey *journey = ui->journey;
    *journey = (struct journey){type, goal, .goes_ahead = journey->waited > PATIENCE,
                                .route = journey->route};
    journey->route.count = 0;
    ui->on_journey = true;
    journey_step(ui);
}

/* Messages from earlier steps stay fresh until the journey ends. */
void journey_step(ui *ui)
{
    journey *journey = ui->journey;
    int32_t fresh = journey->steps > 0 ? ui->journal.log.fresh : 0;
    int32_t turns = ui->game->turns;
    if (journey->type == JOURNEY_WAIT)
        wait_on(ui);
    else
        walk_on(ui);
    if (ui->game->turns != turns && fresh + ui->journal.log.fresh <= MESSAGE_LIMIT)
        ui->journal.log.fresh += fresh;
    if (++journey->steps >= STEP_LIMIT || game_is_over(ui->game))
        halt(ui, NULL);
}
