/* The core says that a status reverses, randomises or forces an act. This file decides what that
 * means on the grid: the opposite step, a random step or attack, or going for the nearest actor. */
#include "sim/turn/compulsion.h"

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/senses.h"
#include "sim/turn/check.h"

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

command compulsion_override(const game *game, const actor *actor, command meant, int32_t *status)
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
