/* A captor and its hostage hold each other's handles. After each of the captor's turns the hostage
 * is moved to the free tile beside it that is nearest to the threat. */
#include "sim/actors/hostage.h"

#include "sim/actors/actor.h"
#include "sim/actors/senses.h"

enum { ARMS_LENGTH = 2 }; /* steps; 2, so that a captor who has just moved keeps hold */

void hostage_seize(game *game, actor *holder, actor *hostage, int32_t item)
{
    if (actor_is_player(game, hostage) || hostage->held_by || hostage->hostage || holder->hostage ||
        !holder->present || !hostage->present || !actor_is_up(game, hostage))
        return;
    holder->hostage = hostage->handle;
    hostage->held_by = holder->handle;
    event_emit(game, EVENT_SEIZED, holder, hostage)->item = item;
}

void hostage_release(game *game, actor *either)
{
    if (!either->hostage && !either->held_by)
        return;
    actor *holder = either->hostage ? either : game_actor(game, either->held_by);
    actor *hostage = either->hostage ? game_actor(game, either->hostage) : either;
    if (holder)
        holder->hostage = DC_NOBODY;
    if (hostage)
        hostage->held_by = DC_NOBODY;
    if (hostage && actor_is_up(game, hostage))
        event_emit(game, EVENT_RELEASED, holder, hostage);
}

static bool can_hold(const game *game, const actor *holder, const actor *hostage)
{
    const dc_verdict *verdict = dc_ask(game->world, holder->handle, DC_ACT_ATTACK, NULL);
    return hostage && hostage->present && verdict && verdict->answer == DC_ANSWER_ALLOWED &&
           point_steps(holder->at, hostage->at) <= ARMS_LENGTH;
}

/* The place that the hostage should shield against: the player's, if the captor sees it. */
static point threat_to(const game *game, const actor *holder, const actor *hostage)
{
    const actor *player = game_player(game);
    return actor_sees(game, holder, player->at) ? player->at : hostage->at;
}

actor *hostage_steer(game *game, actor *holder, point *to)
{
    actor *hostage = game_actor(game, holder->hostage);
    if (!can_hold(game, holder, hostage)) {
        hostage_release(game, holder);
        return NULL;
    }
    if (actor_is_fixed(game, hostage))
        return NULL;
    point threat = threat_to(game, holder, hostage);
    point best = hostage->at;
    int nearest = point_steps(best, holder->at) == 1 ? point_squared(best, threat) : INT32_MAX;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        point at = point_step(holder->at, way);
        if (point_squared(at, threat) < nearest && !game_actor_at(game, at) &&
            actor_can_stand(game, hostage, board_traits(&game->board, at))) {
            nearest = point_squared(at, threat);
            best = at;
        }
    }
    *to = best;
    return point_equal(best, hostage->at) ? NULL : hostage;
}
