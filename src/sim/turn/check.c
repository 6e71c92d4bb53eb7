/* The checks that all commands share: the run goes on, the command is well formed, and the actor
 * is able to act. A status may first override the command. The verb's own check comes last. */
#include "sim/turn/check.h"

#include "sim/actors/actor.h"
#include "sim/actors/senses.h"
#include "sim/combat/aim.h"
#include "sim/turn/compulsion.h"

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
