/* A command from its verb to its end: checked, perhaps overridden, and carried out. */
#include "turn/command.h"

#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/movement.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "sim/state.h"
#include "turn/acts.h"
#include "turn/clock.h"

/* Verbs. Each verb is a row of verb_forms, at the end of this file, with a check and a perform
 * function. A perform function is given only what its check accepted, and spends the actor's time.
 * The verbs of a campaign are passed to the hooks. */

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

/* A forecast plays a dealing with a neighbour. It takes the verbs that change the run, which it
 * only borrows, for a turn in which the player does nothing. */
static void perform_host(game *game, actor *player, command command)
{
    bool is_dealing = verb_forms[command.verb].takes & TAKES_PLACE;
    int32_t time =
        game->is_forecast && !is_dealing ? TURN : game->hooks->perform_host_verb(game, command);
    if (time > 0) {
        actor_attempt(game, player, verb_forms[command.verb].act, NULL);
        actor_spend_time(game, player, time);
    }
}

#define ITEM_VERB check_use, perform_use, .act = DC_ACT_OTHER, .uses_item = true
#define HOST_VERB check_host, perform_host, .act = DC_ACT_OTHER

const verb_form verb_forms[] = {
    [VERB_WAIT] = {"wait", 0, 0, NULL, perform_wait, DC_ACT_WAIT, .always_allowed = true},
    [VERB_MOVE] = {"move", TAKES_DIRECTION, 0, check_move, perform_move, .act = DC_ACT_MOVE},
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

/* Compulsion. The core says that a status reverses, randomises or forces an act. This file decides
 * what that means on the grid: the opposite step, a random step or attack, or going for the nearest
 * actor. */

static command or_waiting(const game *game, const actor *actor, command wanted)
{
    return check_overridden(game, actor, wanted) == ACCEPTED ? wanted
                                                             : command_bare(VERB_WAIT, NOWHERE);
}

command compulsion_strike_or_step(const game *game, const actor *actor, int way)
{
    point to = point_step(actor->at, way);
    if (game_actor_at(game, to))
        return or_waiting(game, actor, (command){VERB_ATTACK, NO_REFERENCE, to});
    return or_waiting(game, actor, (command){VERB_MOVE, way, NOWHERE});
}

static const actor *nearest_anyone(const game *game, const actor *self)
{
    const actor *nearest = NULL;
    LIST_EACH (const actor, each, game->actors)
        if (each != self && each->present &&
            (!nearest ||
             point_squared(self->at, each->at) < point_squared(self->at, nearest->at)) &&
            actor_is_up(game, each) && actor_sees(game, self, each->at))
            nearest = each;
    return nearest;
}

command compulsion_go_for_nearest(const game *game, const actor *self)
{
    static const int veers[] = {0, 1, DIRECTION_COUNT - 1};
    const actor *prey = nearest_anyone(game, self);
    command command = command_bare(VERB_WAIT, NOWHERE);
    for (int i = 0; prey && command.verb == VERB_WAIT && i < COUNT_OF(veers); i++)
        command = compulsion_strike_or_step(
            game, self, ((int)point_direction(self->at, prey->at) + veers[i]) % DIRECTION_COUNT);
    return command;
}

static dc_verdict verdict_on(const game *game, const actor *actor, dc_act act)
{
    return *dc_ask(game->world, actor->handle, act, NULL);
}

/* Someone who cannot attack may still be driven to move. */
dc_verdict compulsion_of(const game *game, const actor *actor)
{
    if (actor_info(game, actor)->status_count == 0)
        return (dc_verdict){.answer = DC_ANSWER_ALLOWED, .status = DC_NONE};
    dc_verdict verdict = verdict_on(game, actor, DC_ACT_ATTACK);
    return verdict.answer == DC_ANSWER_FORBIDDEN ? verdict_on(game, actor, DC_ACT_MOVE) : verdict;
}

bool compulsion_forces_player(const game *game)
{
    return compulsion_of(game, game_player(game)).answer == DC_ANSWER_FORCED;
}

static command override_by_status(const game *game, const actor *actor, command meant,
                                  int32_t *status)
{
    dc_verdict verdict = compulsion_of(game, actor);
    if (verdict.answer == DC_ANSWER_FORCED && !verb_forms[meant.verb].never_overridden) {
        *status = verdict.status;
        return compulsion_go_for_nearest(game, actor);
    }
    verdict = verdict_on(game, actor, DC_ACT_MOVE);
    if (verdict.answer == DC_ANSWER_REVERSED && meant.verb == VERB_MOVE) {
        *status = verdict.status;
        meant.what = (meant.what + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
    }
    return meant;
}

/* The command that an actor really carries out when it means this one. `status` is
 * the status that overrode it, or DC_NONE. A step into an enemy becomes an attack. */
static command compulsion_override(const game *game, const actor *actor, command meant,
                                   int32_t *status)
{
    *status = DC_NONE;
    if (!actor->present)
        return meant;
    if (actor_info(game, actor)->status_count > 0)
        meant = override_by_status(game, actor, meant, status);
    if (meant.verb != VERB_MOVE)
        return meant;
    const struct actor *other = game_actor_at(game, point_step(actor->at, meant.what));
    bool strikes = other && guise_seems_hostile(game, actor, other) && actor_is_up(game, other);
    return strikes ? (command){VERB_ATTACK, NO_REFERENCE, other->at} : meant;
}

bool compulsion_allows_steering(const game *game, const actor *actor)
{
    return verdict_on(game, actor, DC_ACT_TRAVEL).answer == DC_ANSWER_ALLOWED;
}

/* Checks. The checks that all commands share: the run goes on, the command is well formed, and the
 * actor is able to act. A status may first override the command. The verb's own check comes last.
 */

static bool is_well_formed(const game *game, command command)
{
    if ((unsigned)command.verb >= VERB_COUNT)
        return false;
    unsigned takes = verb_forms[command.verb].takes & ~(unsigned)TAKES_PLACE;
    if (!takes || (command.what == NO_REFERENCE && (verb_forms[command.verb].optional & takes)))
        return true;
    int32_t count = takes == TAKES_DIRECTION  ? DIRECTION_COUNT
                    : takes == TAKES_ORDER    ? ORDER_COUNT
                    : takes == TAKES_CHOICE   ? REWARD_CHOICES
                    : takes == TAKES_PERK     ? game->content->perks.count
                    : takes == TAKES_DISTRICT ? game->content->districts.count
                                              : game->content->items.count;
    return command.what >= 0 && command.what < count;
}

int32_t check_forbidding_status(const game *game, const actor *actor, command command)
{
    int32_t overriding_status;
    if (!is_well_formed(game, command))
        return DC_NONE;
    command = compulsion_override(game, actor, command, &overriding_status);
    int32_t item = command_item(game, actor, command);
    const dc_verdict *verdict =
        item == NO_REFERENCE ? actor_forbidden(game, actor, verb_forms[command.verb].act, NULL)
                             : aim_forbidden(game, actor, game_item(game, item));
    return verdict ? verdict->status : DC_NONE;
}

refusal check_overridden(const game *game, const actor *actor, command command)
{
    const verb_form *form = &verb_forms[command.verb];
    if (!form->always_allowed) {
        if (!actor->present || !actor_is_up(game, actor))
            return REFUSED_DOWNED;
        if (actor->held_by)
            return REFUSED_HELD;
        if (actor_is_recovering(game, actor) && senses_fight_is_on(game))
            return REFUSED_RECOVERING;
        if (!form->uses_item && actor_forbidden(game, actor, form->act, NULL))
            return REFUSED_FORBIDDEN;
    }
    return form->check ? form->check(game, actor, command) : ACCEPTED;
}

refusal check_and_override(const game *game, const actor *actor, command *command,
                           int32_t *overriding_status)
{
    if (game_is_over(game))
        return REFUSED_OVER;
    if (!is_well_formed(game, *command))
        return REFUSED_WRONG_ITEM;
    const verb_form *form = &verb_forms[command->verb];
    if ((form->takes & ~form->optional & TAKES_PLACE) && point_equal(command->at, NOWHERE))
        return REFUSED_NO_PLACE;
    *command = compulsion_override(game, actor, *command, overriding_status);
    return check_overridden(game, actor, *command);
}

refusal check_command(const game *game, const actor *actor, command command)
{
    int32_t overriding_status;
    return check_and_override(game, actor, &command, &overriding_status);
}

/* Playing. Carries out a command: checks it, calls its verb's perform function, then answers the
 * core's events and sets off chain reactions. For the player it then runs the clock. */

void command_perform_overridden(game *game, actor *actor, command command)
{
    verb_forms[command.verb].perform(game, actor, command);
    aftermath_take_events(game);
    blast_drain_queue(game);
}

static void act_and_react(game *game, command command)
{
    actor *player = game_player(game);
    int32_t overriding_status;
    int32_t fuses = game->fuses.count;
    command = compulsion_override(game, player, command, &overriding_status);
    if (overriding_status != DC_NONE)
        event_emit(game, EVENT_STUMBLED, player, NULL)->amount = overriding_status;
    command_perform_overridden(game, player, command);
    if (game->fuses.count > fuses)
        acts_react(game, &game->fuses.items[fuses]);
    senses_refresh_view(game);
}

void command_play_on(game *game, command command)
{
    actor *player = game_player(game);
    bool in_fight = senses_fight_is_on(game);
    if (!in_fight || player->ready_at < game_now(game))
        player->ready_at = game_now(game);
    dc_time was_ready_at = player->ready_at;
    act_and_react(game, command);
    if (player->ready_at == was_ready_at && command.verb != VERB_WAIT) {
        acts_choose(game);
        return;
    }
    /* Otherwise a quick action before this one would leave a debt that spoils the next. */
    if (in_fight && player->ready_at - was_ready_at == TURN)
        player->ready_at = game_turn_end(game);
    game->turns += game->turns < TURN_LIMIT && (!in_fight || actor_is_recovering(game, player));
    if (!game_is_over(game))
        clock_run_to_player(game, in_fight);
}

void command_play_checked(game *game, command command)
{
    event_clear_all(game);
    acts_choose(game);
    command_play_on(game, command);
}

refusal command_play(game *game, command command)
{
    refusal refusal = check_command(game, game_player(game), command);
    if (refusal == ACCEPTED)
        command_play_checked(game, command);
    return refusal;
}
