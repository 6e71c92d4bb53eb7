/* Whether a command can be carried out, and if not, why. */
#include "sim/turn/check.h"

#include "sim/actors/actor.h"
#include "sim/actors/pack.h"
#include "sim/actors/senses.h"
#include "sim/combat/aim.h"
#include "sim/combat/movement.h"
#include "sim/state/hooks.h"
#include "sim/turn/compulsion.h"

int32_t command_item(const game *game, const actor *actor, command command)
{
    if (command.verb == VERB_ATTACK)
        return pack_melee_item(game, actor);
    if (command.verb == VERB_FIRE && command.what == NO_REFERENCE)
        return pack_gun(game, actor);
    return command.verb >= VERB_THROW && command.verb <= VERB_USE ? command.what : NO_REFERENCE;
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

dc_act verb_act(verb verb)
{
    return verb == VERB_MOVE ? DC_ACT_MOVE : verb == VERB_WAIT ? DC_ACT_WAIT : DC_ACT_OTHER;
}

static bool is_well_formed(const game *game, command command)
{
    if ((unsigned)command.verb >= VERB_COUNT)
        return false;
    unsigned takes = verb_forms[command.verb].takes & ~(unsigned)TAKES_PLACE;
    if (!takes || (command.what == NO_REFERENCE && (verb_forms[command.verb].optional & takes)))
        return true;
    int32_t count = takes == TAKES_DIRECTION ? DIRECTION_COUNT
                    : takes == TAKES_ORDER   ? ORDER_COUNT
                    : takes == TAKES_PERK    ? game->content->perks.count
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
    const dc_verdict *verdict = item == NO_REFERENCE
                                    ? actor_forbidden(game, actor, verb_act(command.verb), NULL)
                                    : aim_forbidden(game, actor, game_item(game, item));
    return verdict ? verdict->status : DC_NONE;
}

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

static refusal check_revive(const game *game, const actor *reviver, point at)
{
    const actor *fallen = senses_actor_at(game, reviver, at);
    if (!fallen || !actor_is_downed(game, fallen))
        return REFUSED_NOT_DOWNED;
    if (point_steps(reviver->at, at) > 1)
        return REFUSED_TOO_FAR;
    return actor_info(game, fallen)->reviver || actor_info(game, reviver)->patient ? REFUSED_BUSY
                                                                                   : ACCEPTED;
}

static refusal check_order(const game *game, const actor *leader, command command)
{
    if (command.what == ORDER_ATTACK) {
        const actor *target = senses_actor_at(game, leader, command.at);
        return !target                                    ? REFUSED_NOBODY
               : actors_are_hostile(game, leader, target) ? ACCEPTED
                                                          : REFUSED_UNWILLING;
    }
    bool unplaced = command.what != ORDER_CLEAR && point_equal(command.at, NOWHERE);
    return unplaced || board_contains(&game->board, command.at) ? ACCEPTED : REFUSED_NO_PLACE;
}

static refusal check_campaign(const game *game, const actor *actor, command command)
{
    if (!actor_is_player(game, actor))
        return REFUSED_NO_CAMPAIGN;
    return game->hooks->check_host_verb(game, command);
}

static refusal check_standing(const game *game, const actor *actor, command command)
{
    if (command.verb >= VERB_ATTACK && command.verb <= VERB_USE)
        return check_use(game, actor, command);
    if (actor_forbidden(game, actor, verb_act(command.verb), NULL))
        return REFUSED_FORBIDDEN;
    switch (command.verb) {
    case VERB_MOVE:
        return movement_check_step(game, actor, point_step(actor->at, command.what));
    case VERB_EQUIP:
        return pack_check_equip(game, actor, command.what);
    case VERB_REVIVE:
        return check_revive(game, actor, command.at);
    case VERB_ORDER:
        return check_order(game, actor, command);
    default:
        return check_campaign(game, actor, command);
    }
}

refusal check_overridden(const game *game, const actor *actor, command command)
{
    if (command.verb == VERB_WAIT)
        return ACCEPTED;
    if (command.verb == VERB_PERK || command.verb == VERB_RETREAT || command.verb == VERB_ABANDON)
        return check_campaign(game, actor, command);
    if (!actor->present || !actor_is_up(game, actor))
        return REFUSED_DOWNED;
    return actor->held_by ? REFUSED_HELD : check_standing(game, actor, command);
}

refusal check_and_override(const game *game, const actor *actor, command *command,
                           int32_t *overriding_status)
{
    if (game_is_over(game))
        return REFUSED_OVER;
    if (!is_well_formed(game, *command))
        return REFUSED_WRONG_ITEM;
    *command = compulsion_override(game, actor, *command, overriding_status);
    return check_overridden(game, actor, *command);
}

refusal check_command(const game *game, const actor *actor, command command)
{
    int32_t overriding_status;
    return check_and_override(game, actor, &command, &overriding_status);
}
