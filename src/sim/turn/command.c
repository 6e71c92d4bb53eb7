/* Carrying out commands. */
#include "sim/turn/command.h"

#include "sim/actors/actor.h"
#include "sim/actors/pack.h"
#include "sim/actors/senses.h"
#include "sim/combat/aftermath.h"
#include "sim/combat/aim.h"
#include "sim/combat/blast.h"
#include "sim/combat/charge.h"
#include "sim/combat/movement.h"
#include "sim/combat/use.h"
#include "sim/state/hooks.h"
#include "sim/turn/check.h"
#include "sim/turn/clock.h"

const verb_form verb_forms[VERB_COUNT] = {
    [VERB_WAIT] = {"wait", 0, 0},
    [VERB_MOVE] = {"move", TAKES_DIRECTION, 0},
    [VERB_ATTACK] = {"attack", TAKES_PLACE, 0},
    [VERB_THROW] = {"throw", TAKES_ITEM | TAKES_PLACE, 0},
    [VERB_FIRE] = {"fire", TAKES_ITEM | TAKES_PLACE, TAKES_ITEM},
    [VERB_CAST] = {"cast", TAKES_ITEM | TAKES_PLACE, TAKES_PLACE},
    [VERB_USE] = {"use", TAKES_ITEM | TAKES_PLACE, TAKES_PLACE},
    [VERB_EQUIP] = {"equip", TAKES_ITEM, 0},
    [VERB_REVIVE] = {"revive", TAKES_PLACE, 0},
    [VERB_ORDER] = {"order", TAKES_ORDER | TAKES_PLACE, TAKES_PLACE},
    [VERB_TALK] = {"talk", TAKES_PLACE, 0},
    [VERB_BUY] = {"buy", TAKES_ITEM | TAKES_PLACE, 0},
    [VERB_OFFER] = {"offer", TAKES_ITEM | TAKES_PLACE, 0},
    [VERB_RECRUIT] = {"recruit", TAKES_PLACE, 0},
    [VERB_PERK] = {"perk", TAKES_PERK, 0},
    [VERB_RETREAT] = {"retreat", 0, 0},
    [VERB_LEAVE] = {"leave", 0, 0},
    [VERB_ABANDON] = {"abandon", 0, 0},
};

static void walk(game *game, actor *actor, int way)
{
    const dc_verdict *verdict = actor_attempt(game, actor, DC_ACT_MOVE, NULL);
    actor_spend_time(game, actor, dc_attribute(game->world, actor->handle, DC_MOVE_TIME));
    if (verdict->answer == DC_ANSWER_LOST)
        event_emit(game, EVENT_STUMBLED, actor, NULL)->amount = verdict->status;
    else
        movement_step(game, actor, point_step(actor->at, way));
}

static void use(game *game, actor *actor, command command)
{
    int32_t item = command_item(game, actor, command);
    if (command.verb == VERB_FIRE)
        pack_equip(game, actor, item, true);
    actor_spend_time(game, actor, item_time(game, actor, item));
    use_item(game, actor, item, aim_point(actor, game_item(game, item), command.at));
}

/* Gear goes on or comes off; a gun is only ever taken up. */
static void change_equipment(game *game, const actor *actor, int32_t item)
{
    bool on =
        game_item(game, item)->class != CLASS_GEAR || !pack_holding(game, actor, item)->equipped;
    pack_equip(game, actor, item, on);
    game_event *event = event_emit(game, EVENT_EQUIPPED, actor, actor);
    event->item = item;
    event->amount = on;
}

static void give_order(game *game, const actor *leader, command command)
{
    const actor *target = command.what == ORDER_ATTACK ? game_actor_at(game, command.at) : NULL;
    game->orders = (struct orders){command.what, command.at, target ? target->handle : DC_NOBODY,
                                   game_now(game)};
    event_emit(game, EVENT_ORDERED, leader, target)->amount = command.what;
}

static void deal_with_campaign(game *game, actor *player, command command)
{
    int32_t time = game->hooks->perform_host_verb(game, command);
    if (time > 0) {
        actor_attempt(game, player, DC_ACT_OTHER, NULL);
        actor_spend_time(game, player, time);
    }
}

static void take_a_turn_over(game *game, actor *actor, command command)
{
    actor_attempt(game, actor, verb_act(command.verb), NULL);
    actor_spend_time(game, actor, TURN);
    if (command.verb == VERB_EQUIP)
        change_equipment(game, actor, command.what);
    if (command.verb == VERB_REVIVE)
        world_or_abort(
            dc_start_revive(game->world, actor->handle, game_actor_at(game, command.at)->handle));
}

void command_perform_overridden(game *game, actor *actor, command command)
{
    if (command.verb == VERB_MOVE)
        walk(game, actor, command.what);
    else if (command.verb >= VERB_ATTACK && command.verb <= VERB_USE)
        use(game, actor, command);
    else if (command.verb == VERB_ORDER)
        give_order(game, actor, command);
    else if (command.verb >= VERB_TALK)
        deal_with_campaign(game, actor, command);
    else
        take_a_turn_over(game, actor, command);
    aftermath_take_events(game);
    blast_drain_queue(game);
}

refusal command_perform(game *game, actor *actor, command command)
{
    int32_t overriding_status;
    refusal refusal = check_and_override(game, actor, &command, &overriding_status);
    if (refusal != ACCEPTED)
        return refusal;
    if (overriding_status != DC_NONE)
        event_emit(game, EVENT_STUMBLED, actor, NULL)->amount = overriding_status;
    command_perform_overridden(game, actor, command);
    return ACCEPTED;
}

refusal command_play(game *game, command command)
{
    actor *player = game_player(game);
    refusal refusal = check_command(game, player, command);
    if (refusal != ACCEPTED)
        return refusal;
    event_clear_all(game);
    player->ready_at = game_now(game);
    command_perform(game, player, command);
    senses_refresh_view(game);
    if (player->ready_at > game_now(game)) {
        game->turns += game->turns < TURN_LIMIT;
        clock_run_to_player(game);
    }
    return ACCEPTED;
}
