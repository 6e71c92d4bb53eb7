/* Questions about an actor. Its HP, its relations and what it may do are asked of the core each
 * time; the sim keeps no copy of them. */
#include "sim/actors/actor.h"

enum { SHORTEST_ACTION = TURN / 10 };

const char *actor_name(const game *game, const actor *actor)
{
    if (actor->name[0])
        return actor->name;
    return actor->kind == NO_REFERENCE ? "dummy" : game_kind(game, actor)->name;
}

bool actor_is_named(const game *game, const actor *actor)
{
    return actor->name[0] || actor_has_trait(game, actor, CREATURE_UNIQUE);
}

bool actor_has_trait(const game *game, const actor *actor, unsigned creature_traits)
{
    return actor->kind != NO_REFERENCE && (game_kind(game, actor)->traits & creature_traits);
}

bool actor_is_up(const game *game, const actor *actor)
{
    return actor_info(game, actor)->state == DC_STATE_UP;
}

bool actor_is_downed(const game *game, const actor *actor)
{
    return actor_info(game, actor)->state == DC_STATE_DOWNED;
}

const actor *actor_patient(const game *game, const actor *actor)
{
    const dc_actor_info *info = actor_info(game, actor);
    return info->reviver ? actor : info->patient ? game_actor(game, info->patient) : NULL;
}

bool actors_are_hostile(const game *game, const actor *one, const actor *other)
{
    return dc_relation_of(game->world, one->handle, other->handle) == DC_RELATION_HOSTILE;
}

bool actors_are_friendly(const game *game, const actor *one, const actor *other)
{
    dc_relation relation = dc_relation_of(game->world, one->handle, other->handle);
    return relation == DC_RELATION_SELF || relation == DC_RELATION_ALLY ||
           relation == DC_RELATION_FRIEND;
}

side actor_team(const game *game, const actor *actor)
{
    int32_t team = actor_info(game, actor)->team;
    if (team < SIDE_COUNT)
        return (side)team;
    /* A team that a script added takes the side of its relation to the player's. */
    static const side sides[] = {[DC_RELATION_ALLY] = SIDE_ALLY,
                                 [DC_RELATION_FRIEND] = SIDE_FRIEND,
                                 [DC_RELATION_NEUTRAL] = SIDE_NEUTRAL,
                                 [DC_RELATION_HOSTILE] = SIDE_HOSTILE};
    return sides[dc_team_relation(game->world, SIDE_ALLY, team)];
}

side actor_side(const game *game, const actor *actor)
{
    int32_t own_team = actor_info(game, game_player(game))->team;
    return dc_has_grudge(game->world, actor->handle, own_team) ? SIDE_HOSTILE
                                                               : actor_team(game, actor);
}

int32_t actor_hp(const game *game, const actor *actor)
{
    return actor_info(game, actor)->hp;
}

int32_t actor_max_hp(const game *game, const actor *actor)
{
    return dc_attribute(game->world, actor->handle, DC_MAX_HP);
}

bool actor_can_stand(const game *game, const actor *actor, unsigned traits)
{
    if (!(traits & (TERRAIN_SOLID | TERRAIN_DEADLY)))
        return true;
    unsigned needed = traits & TERRAIN_WET ? CREATURE_SWIMS | CREATURE_FLIES : CREATURE_FLIES;
    return !(traits & TERRAIN_SOLID) && actor_has_trait(game, actor, needed);
}

bool actor_is_fixed(const game *game, const actor *actor)
{
    int32_t trapped = game_bound(game, TABLE_STATUS, game->content->basics.trapped);
    return actor_has_trait(game, actor, CREATURE_ROOTED) ||
           (trapped != DC_NONE && dc_has_status(game->world, actor->handle, trapped));
}

void actor_spend_time(game *game, actor *actor, dc_time span)
{
    dc_time now = game_now(game);
    dc_time start = actor_is_player(game, actor) ? now : game_turn_end(game) - TURN;
    dc_time ready_at = (actor->ready_at > start ? actor->ready_at : start) +
                       (span > SHORTEST_ACTION ? span : SHORTEST_ACTION);
    actor->ready_at = ready_at < now + LONGEST_ACTION ? ready_at : now + LONGEST_ACTION;
}

const dc_verdict *actor_attempt(game *game, const actor *actor, dc_act act, const char *ability)
{
    const dc_verdict *verdict = dc_attempt(game->world, actor->handle, act, ability);
    world_or_abort(verdict ? DC_OK : DC_ERROR_MEMORY);
    return verdict;
}

const dc_verdict *actor_forbidden(const game *game, const actor *actor, dc_act act,
                                  const char *name)
{
    const dc_verdict *verdict = dc_ask(game->world, actor->handle, act, name);
    return verdict && verdict->answer == DC_ANSWER_FORBIDDEN ? verdict : NULL;
}
