/* Bringing creatures on, the squad's membership, and handing things to the player. */
#include "ai/ai.h"
#include "campaign/run.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/actors/roster.h"
#include "sim/combat/charge.h"

enum { ELBOW_ROOM = 6 }; /* how far from its place a creature may be put */

static int32_t crowd_size(const game *game, int32_t kind, int32_t count)
{
    bool hostile = game->content->creatures.items[kind].side == SIDE_HOSTILE;
    return hostile ? dc_scale(count, current_difficulty(game)->crowds) : count;
}

void draw_crowd(const game *game, random_stream *random, const crowd *crowd, reference_list *kinds)
{
    kinds->count = 0;
    for (int pick = 0; pick < crowd->picks && crowd->any.count > 0; pick++)
        LIST_PUSH(*kinds, pick_one(random, &crowd->any));
    LIST_EACH (const rating, each, crowd->creatures)
        for (int32_t left = crowd_size(game, each->of, each->value); left > 0; left--)
            LIST_PUSH(*kinds, each->of);
}

bool place_near(game *game, actor *actor, point near)
{
    point at;
    if (!ground_find_room(game, near, ELBOW_ROOM, &at))
        return false;
    roster_place(game, actor, at);
    return true;
}

actor *bring_on(game *game, int32_t kind, point near, errand errand)
{
    const creature *creature = &game->content->creatures.items[kind];
    point at;
    if (!ground_find_room(game, near, ELBOW_ROOM, &at))
        return NULL;
    actor *added = roster_spawn(game, kind, (side)creature->side, DC_NOBODY, at);
    if (!added)
        return NULL;
    ai_mind(game, added)->errand = (int32_t)errand;
    LIST_EACH (const rating, ware, creature->part.wares)
        pack_give(game, added, ware->of, ware->value);
    bestow(game, added->handle, creature->part.begins_with, added);
    return added;
}

void enlist(game *game, actor *actor)
{
    if (actor_team(game, actor) != SIDE_ALLY)
        roster_join(game, actor, SIDE_ALLY);
    campaign_standing(game, actor)->enlisted = true;
    ai_mind(game, actor)->errand = ERRAND_FOLLOW;
    if (campaign_progress(game)->outcome != RUN_GOING)
        return;
    grow(game, actor, &current_difficulty(game)->squad, 1);
    grow(game, actor, &plan_of(game)->growth, campaign_progress(game)->level - 1);
}

bool is_loyal(const game *game, const actor *actor)
{
    return actor->present && actor != game_player(game) && actor_side(game, actor) == SIDE_ALLY;
}

int squad_size(const game *game)
{
    int size = 0;
    LIST_EACH (actor *const, each, game->living)
        size += campaign_standing(game, *each)->enlisted && is_loyal(game, *each);
    return size;
}

bool holds_grudge(const game *game, const actor *actor)
{
    return actor_side(game, actor) != actor_team(game, actor);
}

void count_grudges(game *game)
{
    LIST_EACH (actor *const, each, game->living)
        add_to(&campaign_progress(game)->wronged, holds_grudge(game, *each));
}

const part *part_of(const game *game, const actor *actor)
{
    static const part none = {.begins_with = NO_REFERENCE,
                              .boon = NO_REFERENCE,
                              .wants = NO_REFERENCE,
                              .takes_arms = NO_REFERENCE};
    return actor->kind == NO_REFERENCE ? &none : &game_kind(game, actor)->part;
}

void bestow(game *game, dc_actor giver, int32_t item, actor *target)
{
    if (item == NO_REFERENCE)
        return;
    const dc_cause cause = dc_cause_of(game->world, giver, game_item(game, item)->name);
    charge_apply(game, &cause, item, target);
}

void hand_over_item(game *game, int32_t item, int32_t count)
{
    if (count <= 0 || item == NO_REFERENCE)
        return;
    const actor *player = game_player(game);
    game_event *event = event_emit(game, EVENT_PICKED_UP, player, player);
    event->item = item;
    event->amount = count;
    pack_give(game, player, item, count);
}

void hand_over_items(game *game, const rating_list *items)
{
    LIST_EACH (const rating, each, *items)
        hand_over_item(game, each->of, each->value);
}

void announce(game *game, const char *news)
{
    if (news)
        event_emit(game, EVENT_NEWS, NULL, game_player(game))->text = news;
}
