/* Each verb is a row of verb_forms, at the end of this file, with a check and a perform function.
 * A perform function is given only what its check accepted, and spends the actor's time. The verbs
 * of a campaign are passed to the hooks. */

#include "sim/turn/verb.h"
#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/pack.h"
#include "sim/actors/senses.h"
#include "sim/combat/aim.h"
#include "sim/combat/charge.h"
#include "sim/combat/movement.h"
#include "sim/combat/use.h"
#include "sim/state/hooks.h"
#include "sim/turn/acts.h"
int32_t command_item(const game *game, const actor *actor, command command)
{
    if (command.verb == VERB_ATTACK)
        return pack_melee_item(game, actor);
    if (command.verb == VERB_FIRE && command.what == NO_REFERENCE)
        return pack_gun(game, actor);
    return verb_forms[command.verb].uses_item ? command.what : NO_REFERENCE;
}

static verb verb_for(const item *item)
{
    static const verb by_class[] = {
        [CLASS_TRICK] = VERB_USE,  [CLASS_WEAPON] = VERB_FIRE, [CLASS_GRENADE] = VERB_THROW,
        [CLASS_SPELL] = VERB_CAST, [CLASS_SUPPLY] = VERB_USE,  [CLASS_GEAR] = VERB_EQUIP,
        [CLASS_GOODS] = VERB_OFFER};
    return item->class == CLASS_WEAPON && item->shape == SHAPE_TOUCH ? VERB_USE
                                                                     : by_class[item->class];
}

command command_to_use(const game *game, int32_t item, point at)
{
    verb verb = verb_for(game_item(game, item));
    return (command){verb, item, verb == VERB_EQUIP ? NOWHERE : at};
}

command command_as_forecast(const game *game, command command)
{
    if (command.verb == VERB_OFFER && game_item(game, command.what)->class == CLASS_SUPPLY)
        command.verb = VERB_USE;
    return command;
}

static void spend_a_turn(game *game, actor *actor, command command)
{
    actor_attempt(game, actor, verb_forms[command.verb].act, NULL);
    actor_spend_time(game, actor, TURN);
}

/* In a fight, a wait lasts until the end of the turn, and so pays off time that is owed. */
static void perform_wait(game *game, actor *actor, command command)
{
    if (!senses_fight_is_on(game)) {
        spend_a_turn(game, actor, command);
        return;
    }
    actor_attempt(game, actor, DC_ACT_WAIT, NULL);
    if (!actor_is_recovering(game, actor))
        actor->ready_at = game_turn_end(game);
}

static refusal check_move(const game *game, const actor *actor, command command)
{
    return movement_check_step(game, actor, point_step(actor->at, command.what));
}

static void perform_move(game *game, actor *actor, command command)
{
    const dc_verdict *verdict = actor_attempt(game, actor, DC_ACT_MOVE, NULL);
    actor_spend_time(game, actor, dc_attribute(game->world, actor->handle, DC_MOVE_TIME));
    if (verdict->answer == DC_ANSWER_LOST)
        event_emit(game, EVENT_STUMBLED, actor, NULL)->amount = verdict->status;
    else
        movement_step(game, actor, point_step(actor->at, command.what));
}

/* `attack` and `use` take an item of any class. The other verbs each take their own. */
static refusal check_use(const game *game, const actor *user, command command)
{
    int32_t item = command_item(game, user, command);
    refusal refusal = check_item_use(game, user, item);
    if (refusal != ACCEPTED)
        return refusal;
    if (command.verb != VERB_ATTACK && command.verb != VERB_USE &&
        command.verb != verb_for(game_item(game, item)))
        return REFUSED_WRONG_ITEM;
    return aim_check(game, user, item, command.at);
}

static void perform_use(game *game, actor *user, command command)
{
    int32_t item = command_item(game, user, command);
    if (command.verb == VERB_FIRE)
        pack_equip(game, user, item, true);
    actor_spend_time(game, user, item_time(game, user, item));
    use_item(game, user, item, aim_point(user, game_item(game, item), command.at));
}

static refusal check_equip(const game *game, const actor *actor, command command)
{
    return pack_check_equip(game, actor, command.what);
}

/* Gear goes on or comes off. A gun is only ever taken up. */
static void perform_equip(game *game, actor *actor, command command)
{
    int32_t item = command.what;
    spend_a_turn(game, actor, command);
    bool on =
        game_item(game, item)->class != CLASS_GEAR || !pack_holding(game, actor, item)->equipped;
    pack_equip(game, actor, item, on);
    game_event *event = event_emit(game, EVENT_EQUIPPED, actor, actor);
    event->item = item;
    event->amount = on;
}

static refusal check_revive(const game *game, const actor *reviver, command command)
{
    const actor *fallen = senses_actor_at(game, reviver, command.at);
    if (!fallen || !actor_is_downed(game, fallen))
        return REFUSED_NOT_DOWNED;
    if (point_steps(reviver->at, command.at) > 1)
        return REFUSED_TOO_FAR;
    return actor_info(game, fallen)->reviver || actor_info(game, reviver)->patient ? REFUSED_BUSY
                                                                                   : ACCEPTED;
}

static void perform_revive(game *game, actor *reviver, command command)
{
    spend_a_turn(game, reviver, command);
    world_or_abort(
        dc_start_revive(game->world, reviver->handle, game_actor_at(game, command.at)->handle));
}

static refusal check_order(const game *game, const actor *leader, command command)
{
    if (command.what == ORDER_ATTACK) {
        const actor *target = senses_actor_at(game, leader, command.at);
        return !target                                     ? REFUSED_NOBODY
               : guise_seems_hostile(game, leader, target) ? ACCEPTED
                                                           : REFUSED_UNWILLING;
    }
    bool unplaced = command.what != ORDER_CLEAR && point_equal(command.at, NOWHERE);
    return unplaced || board_contains(&game->board, command.at) ? ACCEPTED : REFUSED_NO_PLACE;
}

static void perform_order(game *game, actor *leader, command command)
{
    const actor *target = command.what == ORDER_ATTACK ? game_actor_at(game, command.at) : NULL;
    game->orders = (struct orders){command.what, command.at, target ? target->handle : DC_NOBODY,
                                   game_now(game)};
    LIST_EACH (actor *, each, game->living)
        if (actor_side(game, *each) == SIDE_ALLY)
            acts_withdraw(*each);
    event_emit(game, EVENT_ORDERED, leader, target)->amount = command.what;
}

static refusal check_host(const game *game, const actor *actor, command command)
{
    return actor_is_player(game, actor) ? game->hooks->check_host_verb(game, command)
                                        : REFUSED_NO_CAMPAIGN;
}

/* A forecast takes any of the campaign's verbs for a turn in which the player does nothing. */
static void perform_host(game *game, actor *player, command command)
{
    int32_t time = game->is_forecast ? TURN : game->hooks->perform_host_verb(game, command);
    if (time > 0) {
        actor_attempt(game, player, verb_forms[command.verb].act, NULL);
        actor_spend_time(game, player, time);
    }
}

#define ITEM_VERB check_use, perform_use, .act = DC_ACT_OTHER, .uses_item = true
#define HOST_VERB check_host, perform_host, .act = DC_ACT_OTHER

const verb_form verb_forms[] = {
    [VERB_WAIT] = {"wait", 0, 0, NULL, perform_wait, DC_ACT_WAIT, .always_allowed = true},
    [VERB_MOVE] = {"move", TAKES_DIRECTION, 0, check_move, perform_move, DC_ACT_MOVE},
    [VERB_ATTACK] = {"attack", TAKES_PLACE, 0, ITEM_VERB},
    [VERB_THROW] = {"throw", TAKES_ITEM | TAKES_PLACE, 0, ITEM_VERB},
    [VERB_FIRE] = {"fire", TAKES_ITEM | TAKES_PLACE, TAKES_ITEM, ITEM_VERB},
    [VERB_CAST] = {"cast", TAKES_ITEM | TAKES_PLACE, TAKES_PLACE, ITEM_VERB},
    [VERB_USE] = {"use", TAKES_ITEM | TAKES_PLACE, TAKES_PLACE, ITEM_VERB},
    [VERB_EQUIP] = {"equip", TAKES_ITEM, 0, check_equip, perform_equip, .act = DC_ACT_OTHER},
    [VERB_REVIVE] = {"revive", TAKES_PLACE, 0, check_revive, perform_revive, .act = DC_ACT_OTHER},
    [VERB_ORDER] = {"order", TAKES_ORDER | TAKES_PLACE, TAKES_PLACE, check_order, perform_order,
                    .act = DC_ACT_OTHER},
    [VERB_TALK] = {"talk", TAKES_PLACE, 0, HOST_VERB},
    [VERB_BUY] = {"buy", TAKES_ITEM | TAKES_PLACE, 0, HOST_VERB},
    [VERB_OFFER] = {"offer", TAKES_ITEM | TAKES_PLACE, 0, HOST_VERB},
    [VERB_RECRUIT] = {"recruit", TAKES_PLACE, 0, HOST_VERB},
    [VERB_PERK] = {"perk", TAKES_PERK, 0, HOST_VERB, .always_allowed = true,
                   .never_overridden = true},
    [VERB_RETREAT] = {"retreat", 0, 0, HOST_VERB, .always_allowed = true},
    [VERB_LEAVE] = {"leave", TAKES_DISTRICT, TAKES_DISTRICT, HOST_VERB},
    [VERB_ABANDON] = {"abandon", 0, 0, HOST_VERB, .always_allowed = true, .never_overridden = true},
    [VERB_CHOOSE] = {"choose", TAKES_CHOICE, 0, HOST_VERB, .always_allowed = true,
                     .never_overridden = true},
    [VERB_DETOUR] = {"detour", 0, 0, HOST_VERB},
};
_Static_assert(COUNT_OF(verb_forms) == VERB_COUNT, "a verb has no row");
