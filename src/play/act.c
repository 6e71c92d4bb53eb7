/* A command is checked, confirmed if it is grave, and played. Its events are then narrated and
 * animated, and any screen that they call for is opened. */
#include "play/play.h"

#include <string.h>

#include "campaign/boards.h"
#include "campaign/progress.h"
#include "screens/screens.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/senses.h"
#include "ui/narrate.h"
#include "ui/phrase.h"
#include "view/effects.h"
#include "view/panel.h"
#include "view/watch.h"

phrase act_refusal_phrase(const ui *ui, command command, refusal refusal)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    int32_t status =
        refusal == REFUSED_FORBIDDEN ? check_forbidding_status(game, player, command) : DC_NONE;
    int32_t item = status == DC_NONE ? NO_REFERENCE : command_item(game, player, command);
    if (item != NO_REFERENCE && status_info_cooldown(game, item) > 0)
        return phrase_of("Your %s will be ready in %s.", game_item(game, item)->name,
                         phrase_turns(status_info_cooldown(game, item)).text);
    if (status != DC_NONE)
        return phrase_of("Not while you are %s.", status_info_overlay(ui, status).word);
    int32_t tried = command_item(game, player, command);
    if (refusal == REFUSED_FORBIDDEN && tried != NO_REFERENCE && game_item(game, tried)->about)
        return phrase_of("Not yet. %.*s.", (int)strcspn(game_item(game, tried)->about, "."),
                         game_item(game, tried)->about);
    const terrain *obstacle = refusal == REFUSED_BLOCKED && command.verb == VERB_MOVE &&
                                      compulsion_allows_steering(game, player)
                                  ? ground_remembered_at(game, point_step(player->at, command.what))
                                  : NULL;
    if (obstacle && (obstacle->traits & TERRAIN_SOLID))
        return phrase_of("The way is blocked: %s.", obstacle->name);
    return phrase_of("%s", refusal_text(refusal));
}

static bool has_happened(const game *game, event_type type)
{
    LIST_EACH (const game_event, each, game->events)
        if (each->type == type)
            return true;
    return false;
}

void act_observe(ui *ui, int32_t first)
{
    if (first == 0)
        ui->journal.log.fresh = 0;
    ui->preview->is_fresh = false;
    ui->panel->scroll = 0;
    watch_update(ui, first);
    ui->drop_type_ahead |= ui->watch->danger;
    narrate(ui, first);
    if (first < ui->game->events.count)
        effects_begin(ui, first);
    if (first < ui->game->events.count && has_happened(ui->game, EVENT_BOARD))
        panel_forget_fight(ui);
}

/* Opens the screen for the end of the run, a new district, being downed, or a reward or perk. The
 * last two wait until no enemy is in sight. */
static void open_what_is_due(ui *ui, bool was_up)
{
    const game *game = ui->game;
    if (game_is_over(game)) {
        ui->drop_type_ahead = true;
        ending_open(ui);
        ui_request(ui, (request){.type = REQUEST_GAME_OVER});
    } else if (has_happened(game, EVENT_DISTRICT)) {
        ui->act->perk_due = false;
        arrival_open(ui);
    } else if (was_up && campaign_progress(game)->outcome == RUN_GOING &&
               actor_is_downed(game, game_player(game)) && !boards_are_played(game)) {
        menus_open_downed(ui);
    } else if (!menus_have_an_offer(game)) {
        ui->act->perk_due = false;
    } else if (!ui->act->perk_due && (ui->watch->foes.count == 0 || boards_in_calm(game))) {
        ui->act->perk_due = ui->drop_type_ahead = true;
        menus_offer_perks(ui);
    }
    ui->drop_type_ahead |= has_happened(game, EVENT_BOARD);
}

/* A refusal replaces the one just before it, so that refusals do not fill the log. On a lost turn
 * that is the reason, whatever else may be wrong. */
void act_refuse(ui *ui, const char *reason)
{
    const actor *player = game_player(ui->game);
    if (actor_is_up(ui->game, player) && actor_is_recovering(ui->game, player) &&
        senses_fight_is_on(ui->game))
        reason = refusal_text(REFUSED_RECOVERING);
    if (strcmp(reason, ui->act->refusal.text) != 0)
        message_log_retract(&ui->journal.log, ui->act->refusal.text);
    ui->act->refusal = phrase_of("%s", reason);
    ui->journal.log.fresh = 0;
    ui_say(ui, TONE_WARNING, "%s", reason);
}

static bool is_accepted(ui *ui, command command)
{
    refusal refusal = check_command(ui->game, game_player(ui->game), command);
    if (refusal != ACCEPTED)
        act_refuse(ui, act_refusal_phrase(ui, command, refusal).text);
    return refusal == ACCEPTED;
}

bool act_perform(ui *ui, command command)
{
    if (!is_accepted(ui, command))
        return false;
    if (ui->guide && ui->guide->before)
        ui->guide->before(ui->guide, ui, command);
    bool was_up = actor_is_up(ui->game, game_player(ui->game));
    command_play(ui->game, command);
    ui->act->perk_due &= command.verb != VERB_PERK;
    act_observe(ui, 0);
    if (ui->on_command)
        ui->on_command(ui->context, command);
    if (ui->guide && ui->guide->after)
        ui->guide->after(ui->guide, ui, command);
    open_what_is_due(ui, was_up);
    return true;
}

static bool has_neighbour(const game *game)
{
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (game_actor_at(game, point_step(game_player(game)->at, way)))
            return true;
    return false;
}

/* No forecast shows what a lost turn will bring. A wait is not asked about, since one who is
 * helpless already can do nothing else. */
static bool gives_up_a_turn(const ui *ui, const outlook *outlook)
{
    return ui->preview->command.verb != VERB_WAIT &&
           (preview_loses_turn(ui, outlook) || preview_loses_control(ui, outlook));
}

bool act_is_grave(const ui *ui, const outlook *outlook)
{
    return outlook &&
           (preview_to_draw(ui, outlook)->action.grave || outlook->action.disturbs ||
            gives_up_a_turn(ui, outlook) ||
            ((outlook->outcome_odds[OUTCOME_RUN_LOST] > 0 ||
              preview_stakes(ui, outlook)->abandoned) &&
             actor_is_up(ui->game, game_player(ui->game)))) &&
           !compulsion_forces_player(ui->game);
}

/* The harm that a turn brings the player. */
typedef struct peril {
    int32_t hp_after;
    int ailments;   /* blows that give an ailment, or may do harm by a roll */
    bool is_struck; /* by a blow with force, not by a tick */
} peril;

static bool is_an_ailment(const game *game, int32_t status)
{
    dc_status_def def;
    return dc_get_status_def(game->world, status, &def, sizeof def) == DC_OK &&
           def.type != DC_TYPE_BUFF && def.type != DC_TYPE_HEAL_OVER_TIME;
}

static peril peril_of(const outlook *outlook)
{
    const prospect *player = &outlook->prospects.items[0];
    peril found = {.hp_after = player->hp_after};
    LIST_EACH (const blow, each, outlook->blows) {
        if (each->target != player->who)
            continue;
        found.ailments += !each->blocked && each->healed == 0 &&
                          (each->missed || is_an_ailment(outlook->end, each->status));
        found.is_struck |= !each->is_tick && each->force > 0;
    }
    return found;
}

typedef LIST(blow) blow_list;

/* Whether a blow on someone else who is no enemy is new or harder, beside those that were shown. */
static bool passes_on_harm(const outlook *outlook, const blow_list *shown)
{
    LIST_EACH (const blow, each, outlook->blows) {
        const prospect *target = outlook_prospect(outlook, each->target);
        bool is_news = target && target != outlook->prospects.items &&
                       target->side != SIDE_HOSTILE && !each->blocked &&
                       (each->force > 0 || is_an_ailment(outlook->end, each->status));
        LIST_EACH (const blow, old, *shown)
            is_news &= old->source != each->source || old->target != each->target ||
                       old->item != each->item || old->force < each->force;
        if (is_news)
            return true;
    }
    return false;
}

/* Those who are no enemy, and end the turn standing or being lifted. */
static int count_safe(const outlook *outlook)
{
    int count = 0;
    LIST_EACH (const prospect, each, outlook->prospects)
        count +=
            each->side != SIDE_HOSTILE && (each->state_after == DC_STATE_UP ||
                                           dc_get_actor(outlook->end->world, each->who)->reviver);
    return count;
}

static bool spoils_stakes(const stakes *now, const stakes *shown)
{
    return now->nerve < shown->nerve || now->costs_a_choice > shown->costs_a_choice ||
           now->costs_reward > shown->costs_reward ||
           now->is_on_the_brink > shown->is_on_the_brink ||
           stakes_fail_the_task(now) > stakes_fail_the_task(shown) ||
           stakes_end_the_fight(now) < stakes_end_the_fight(shown);
}

/* The screen shows a wait, so a step is shown first if it is any worse for the player's side. A
 * blow that jumps may find the player on a tile that has no mark, so one that is struck is shown
 * too, even if staying is worse. */
static bool walks_into_harm(ui *ui, command step)
{
    const outlook *outlook = preview_of_waiting(ui);
    if (!outlook)
        return false;
    peril staying = peril_of(outlook);
    int safe = count_safe(outlook);
    stakes at_stake = *preview_stakes(ui, outlook);
    blow_list shown = {0};
    LIST_EACH (const blow, each, outlook->blows)
        LIST_PUSH(shown, *each);
    outlook = preview_take(ui, step);
    peril going = outlook ? peril_of(outlook) : staying;
    bool is_worse =
        outlook &&
        (going.is_struck || going.hp_after < staying.hp_after ||
         going.ailments > staying.ailments || passes_on_harm(outlook, &shown) ||
         count_safe(outlook) < safe ||
         (!outlook->acts_again && spoils_stakes(preview_stakes(ui, outlook), &at_stake)));
    LIST_FREE(shown);
    return is_worse;
}

/* One who is hurried counts on a second act, which a slowed step does not leave. */
static bool is_slowed_step(ui *ui, command step)
{
    const game *game = ui->game;
    if (!senses_fight_is_on(game) ||
        status_info_altering(game, game_player(game), DC_MOVE_TIME, RAISES) == DC_NONE)
        return false;
    const outlook *outlook = preview_take(ui, step);
    return outlook && !outlook->acts_again;
}

bool act_needs_prompt(ui *ui, command command)
{
    const game *game = ui->game;
    bool is_step = command.verb == VERB_MOVE;
    bool may_harm = is_step ? has_neighbour(game)
                            : command.verb == VERB_OFFER || verb_forms[command.verb].uses_item;
    bool is_deed =
        !is_step && (may_harm || command.verb == VERB_REVIVE || command.verb == VERB_EQUIP);
    if (compulsion_forces_player(game) ||
        check_command(game, game_player(game), command) != ACCEPTED)
        return false;
    if ((is_deed && senses_fight_is_on(game)) ||
        (is_step && (walks_into_harm(ui, command) || is_slowed_step(ui, command))))
        return true;
    bool takes_a_turn = may_harm || is_deed || is_step || command.verb == VERB_WAIT ||
                        command.verb == VERB_TALK || command.verb == VERB_BUY ||
                        command.verb == VERB_RECRUIT;
    const outlook *outlook =
        may_harm || (takes_a_turn && (game->board.is_open || senses_fight_is_on(game)))
            ? preview_take(ui, command)
            : NULL;
    if (!outlook)
        return false;
    bool asks = act_is_grave(ui, outlook);
    LIST_EACH (const victim, each, outlook->action.victims)
        asks |= may_harm && each->harmed && !each->is_user && each->side != SIDE_HOSTILE;
    return asks;
}

/* Outside a fight, a revive is seen through. So is the wait of a player who is down, unless it is
 * on a board, where each turn is worth watching. */
static void carry_out(ui *ui, command command)
{
    bool awaits_rescue = command.verb == VERB_WAIT &&
                         actor_is_downed(ui->game, game_player(ui->game)) &&
                         !ui->game->board.is_open;
    if (awaits_rescue ||
        (act_perform(ui, command) && command.verb == VERB_REVIVE && !senses_fight_is_on(ui->game)))
        journey_begin(ui, JOURNEY_WAIT, NOWHERE);
}

void act_command(ui *ui, command command)
{
    if (act_needs_prompt(ui, command))
        prompt_open(ui, command, false);
    else
        carry_out(ui, command);
}

void act_commit(ui *ui, command command)
{
    if (act_is_grave(ui, preview_take(ui, command)))
        prompt_open(ui, command, false);
    else
        carry_out(ui, command);
}
