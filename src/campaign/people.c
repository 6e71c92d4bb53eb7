/* Spawns the campaign's creatures, and answers who is in the squad, who follows it and who holds
 * a grudge. Sides and grudges are the core's; the campaign adds only each actor's standing. */
#include "campaign/people.h"

#include "base/text.h"
#include "campaign/deeds.h"
#include "campaign/grants.h"
#include "campaign/levels.h"
#include "campaign/plan.h"
#include "campaign/route.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/actors/roster.h"

enum { PLACING_STEPS = 6 }; /* how far from its place a creature may be put */

bool people_place_near(game *game, actor *actor, point near)
{
    point at;
    if (!ground_find_room(game, near, PLACING_STEPS, &at))
        return false;
    roster_place(game, actor, at);
    return true;
}

void people_welcome(game *game, actor *newcomer)
{
    const creature *creature = game_kind(game, newcomer);
    LIST_EACH (const rating, ware, creature->part.wares)
        pack_give(game, newcomer, ware->of, ware->value);
    if (campaign_progress(game)->outcome == RUN_GOING &&
        actor_team(game, newcomer) == SIDE_HOSTILE) {
        levels_grow(game, newcomer, &plan_difficulty(game)->foes, 1);
        levels_grow(game, newcomer, &route_stage(game)->foes, 1);
    }
    /* Someone who is met lying wounded did not do it to themselves. */
    int32_t effect = creature->part.begins_with;
    bool is_wound = effect != NO_REFERENCE && !(game_item(game, effect)->traits & ITEM_HELPFUL) &&
                    creature->side != SIDE_HOSTILE && (creature->traits & CREATURE_HARDY);
    grant_effect(game, is_wound ? DC_ENVIRONMENT : newcomer->handle, effect, newcomer);
}

actor *people_spawn(game *game, int32_t kind, point near, errand errand)
{
    const creature *creature = &game->content->creatures.items[kind];
    point at;
    if (!ground_find_room(game, near, PLACING_STEPS, &at))
        return NULL;
    actor *added = roster_spawn(game, kind, (side)creature->side, DC_NOBODY, at);
    if (!added)
        return NULL;
    added->mind.errand = (int32_t)errand;
    people_welcome(game, added);
    return added;
}

void people_enlist(game *game, actor *actor)
{
    if (actor_team(game, actor) != SIDE_ALLY)
        roster_join(game, actor, SIDE_ALLY);
    actor->standing.enlisted = true;
    actor->mind.errand = ERRAND_FOLLOW;
    if (campaign_progress(game)->outcome != RUN_GOING)
        return;
    levels_grow(game, actor, &plan_difficulty(game)->squad, 1);
    levels_grow(game, actor, &plan_of(game)->growth, campaign_progress(game)->level - 1);
    levels_teach(game, actor);
}

bool people_is_loyal(const game *game, const actor *actor)
{
    return actor->present && actor != game_player(game) && actor_side(game, actor) == SIDE_ALLY;
}

int people_squad_size(const game *game)
{
    int size = 0;
    LIST_EACH (actor *const, each, game->living)
        size += (*each)->standing.enlisted && people_is_loyal(game, *each);
    return size;
}

bool people_squad_has_room(const game *game)
{
    int taken = 0;
    LIST_EACH (actor *const, each, game->living)
        taken += (*each)->standing.enlisted;
    return taken < plan_of(game)->squad_limit;
}

bool people_holds_grudge(const game *game, const actor *actor)
{
    return actor_side(game, actor) != actor_team(game, actor);
}

void people_count_wronged(game *game, actor *person)
{
    if (actor_is_player(game, person) || actor_has_trait(game, person, CREATURE_FRAIL))
        return;
    progress_add(&campaign_progress(game)->wronged, !person->standing.wronged);
    person->standing.wronged = true;
}

void people_count_grudges(game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (people_holds_grudge(game, *each)) {
            people_count_wronged(game, *each);
            deeds_add(game, DEED_LOSSES, (*each)->standing.enlisted);
        }
}

bool people_is_of_party(const game *game, const actor *actor)
{
    side team = actor_team(game, actor);
    return actor->present &&
           (team == SIDE_ALLY || (team != SIDE_HOSTILE && actor->mind.errand == ERRAND_FOLLOW));
}

bool people_would_be_left(const game *game, const actor *actor)
{
    bool is_trapped = actor_is_fixed(game, actor) && !actor_has_trait(game, actor, CREATURE_ROOTED);
    bool is_lying = campaign_progress(game)->board > 0 && actor_is_downed(game, actor);
    return !actor_is_player(game, actor) && actor_team(game, actor) != SIDE_HOSTILE &&
           (is_trapped || is_lying);
}

void people_send_off(game *game, actor *actor)
{
    roster_lift(game, actor);
    actor->at = NOWHERE;
    for (int32_t i = actor_info(game, actor)->status_count - 1; i >= 0; i--)
        world_or_abort(dc_cure_instance(game->world, actor->handle, i));
}

bool people_save(game *game, const actor *person)
{
    progress *progress = campaign_progress(game);
    reservist added = {plan_part(game, person)->takes_arms, ""};
    if (added.kind == NO_REFERENCE || actor_team(game, person) == SIDE_ALLY ||
        !actor_is_up(game, person) || people_holds_grudge(game, person) || person->standing.wronged)
        return false;
    text_copy(added.name, sizeof added.name, person->name);
    LIST_PUSH(progress->reserve, added);
    progress_add(&progress->saved, !person->standing.mustered);
    return true;
}

bool people_is_follower(const game *game, const actor *actor)
{
    return actor->mind.errand == ERRAND_FOLLOW && actor_side(game, actor) != SIDE_HOSTILE &&
           actor_team(game, actor) != SIDE_ALLY;
}

const actor *people_rescuer(const game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (people_is_loyal(game, *each) && dc_is_standing(game->world, (*each)->handle))
            return *each;
    return NULL;
}

const actor *people_bearer(const game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (people_is_loyal(game, *each) && dc_is_standing(game->world, (*each)->handle) &&
            !actor_is_fixed(game, *each) && !(*each)->held_by)
            return *each;
    return NULL;
}

void people_make_amends(game *game, actor *other)
{
    world_or_abort(dc_make_amends(game->world, other->handle,
                                  dc_get_actor(game->world, game_player(game)->handle)->team));
}
