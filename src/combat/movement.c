/* Walking, swapping and being pushed all end in arrive(), which triggers what is on the tile. A
 * push moves a tile at a time, and ends early in a collision or a fall. */
#include "combat/movement.h"

#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "sim/senses.h"

static void keep_revive_in_reach(game *game, const actor *moved)
{
    const dc_actor_info *info = actor_info(game, moved);
    if (!info->reviver && !info->patient)
        return;
    const actor *other = game_actor(game, info->reviver ? info->reviver : info->patient);
    if (other && point_steps(moved->at, other->at) > 1) {
        world_or_abort(dc_cancel_revive(game->world, moved->handle));
        aftermath_take_events(game);
    }
}

/* `mover` is whoever pushed or put it here, or NULL. */
static void arrive(game *game, actor *actor, const dc_cause *mover)
{
    LIST_EACH (charge, fuse, game->fuses)
        if (fuse->stuck_to == actor->handle)
            fuse->at = actor->at;
    keep_revive_in_reach(game, actor);
    if (actor_is_player(game, actor)) {
        senses_refresh_view(game);
        pack_pick_up(game, actor);
    }
    const terrain *terrain = ground_terrain_at(game, actor->at);
    if (terrain && terrain->on_enter != NO_REFERENCE && actor->present &&
        !actor_has_trait(game, actor, CREATURE_FLIES)) {
        dc_cause cause = mover ? charge_rename_cause(mover, terrain->name)
                               : dc_cause_of(game->world, DC_ENVIRONMENT, terrain->name);
        charge charge = charge_of(game, terrain->on_enter, &cause, actor->at);
        charge_deal_in_place(game, &charge, actor, mover ? DC_KIND_DISPLACEMENT : DC_KIND_DOT);
    }
    zone_enter(game, actor, mover);
}

static void put(game *game, actor *actor, point to)
{
    roster_set_occupant(game, actor->at, NULL);
    roster_set_occupant(game, to, actor);
    actor->at = to;
}

void movement_enter_tile(game *game, actor *actor, point to, const dc_cause *mover)
{
    put(game, actor, to);
    arrive(game, actor, mover);
}

/* Ground that only slows or rinses is no hazard. */
static bool is_hazard(const game *game, point at)
{
    const zone *zone = game_zone_at(game, at);
    const terrain *terrain = ground_terrain_at(game, at);
    const item *effect =
        terrain && terrain->on_enter != NO_REFERENCE ? game_item(game, terrain->on_enter) : NULL;
    return (zone && game->content->zones.items[zone->kind].effect != NO_REFERENCE) ||
           (effect && !(effect->traits & ITEM_HELPFUL) &&
            (effect->amount > 0 || (effect->traits & ITEM_LETHAL)));
}

/* For one who was moved by another's hand. Into a hazard, that is an action of the mover's. */
static void arrive_moved(game *game, actor *moved, const actor *mover)
{
    if (!is_hazard(game, moved->at)) {
        arrive(game, moved, NULL);
        return;
    }
    dc_cause cause = dc_cause_of(game->world, mover->handle, NULL);
    cause.action = dc_new_action(game->world);
    arrive(game, moved, &cause);
}

void movement_lead(game *game, const actor *captor, actor *hostage, point to)
{
    event_at(game, event_emit(game, EVENT_STEPPED, hostage, NULL), to);
    put(game, hostage, to);
    arrive_moved(game, hostage, captor);
}

static void swap(game *game, actor *one, actor *other)
{
    point place = one->at;
    one->at = other->at;
    other->at = place;
    roster_set_occupant(game, one->at, one);
    roster_set_occupant(game, other->at, other);
    event_emit(game, EVENT_SWAPPED, one, other);
    arrive(game, one, NULL);
    arrive_moved(game, other, one);
}

static bool can_work(const game *game, const actor *actor, const terrain *terrain)
{
    return terrain && terrain->worked != NO_REFERENCE &&
           (actor_is_player(game, actor) || (terrain->traits & TERRAIN_DOOR));
}

static bool can_swap(const game *game, const actor *mover, const actor *other)
{
    return !actor_is_player(game, other) && !actor_is_fixed(game, other) &&
           actor_can_stand(game, other, board_traits(&game->board, mover->at));
}

refusal movement_check_step(const game *game, const actor *actor, point to)
{
    unsigned traits = board_traits(&game->board, to);
    const struct actor *other = game_actor_at(game, to);
    if (actor_has_trait(game, actor, CREATURE_ROOTED) || (other && !can_swap(game, actor, other)))
        return REFUSED_BLOCKED;
    if (actor_can_stand(game, actor, traits))
        return ACCEPTED;
    if (!other && can_work(game, actor, ground_terrain_at(game, to)))
        return ACCEPTED;
    return traits & TERRAIN_SOLID ? REFUSED_BLOCKED : REFUSED_DEADLY;
}

int movement_turns_of_work(const game *game, point at)
{
    int32_t spent = point_equal(game->toil.at, at) ? game->toil.spent : 0;
    int32_t left = ground_terrain_at(game, at)->toil - spent;
    return 1 + (left > 0 ? (left + TURN - 1) / TURN : 0);
}

/* A turn's work. It is kept, for the last place worked, however long it is left. */
static void work(game *game, const actor *worker, point at)
{
    const terrain *terrain = ground_terrain_at(game, at);
    int left = movement_turns_of_work(game, at) - 1;
    game_event *event = event_emit(game, left > 0 ? EVENT_TOILED : EVENT_WORKED, worker, NULL);
    event_at(game, event, at)->amount =
        left > 0 ? left : (int32_t)(terrain - game->content->terrain.items);
    if (!point_equal(game->toil.at, at) && terrain->toil > 0)
        game->toil = (struct toil){at, 0};
    if (terrain->toil > 0)
        game->toil.spent = left > 0 ? game->toil.spent + TURN : 0;
    if (left > 0)
        return;
    ground_set_terrain(game, at, terrain->worked);
    senses_refresh_view(game);
}

void movement_step(game *game, actor *actor, point to)
{
    struct actor *other = game_actor_at(game, to);
    if (other) {
        swap(game, actor, other);
    } else if (can_work(game, actor, ground_terrain_at(game, to))) {
        work(game, actor, to);
    } else {
        if (!actor_is_player(game, actor))
            event_at(game, event_emit(game, EVENT_STEPPED, actor, NULL), to);
        movement_enter_tile(game, actor, to, NULL);
    }
}

static void collide(game *game, actor *pushed, point obstacle, int tiles_left,
                    const dc_cause *cause)
{
    charge impact = charge_of(game, game->content->basics.collision, cause, obstacle);
    impact.amount *= tiles_left;
    actor *other = game_actor_at(game, obstacle);
    charge_deal_in_place(game, &impact, pushed, DC_KIND_DISPLACEMENT);
    if (other)
        charge_deal_in_place(game, &impact, other, DC_KIND_DISPLACEMENT);
    else
        reaction_break_tile(game, obstacle, cause);
}

/* The fall is a lethal hit, dealt where it lands. Whoever survives it, or is only downed, is left
 * on the ground that it fell from, or else on the nearest. */
void movement_fall(game *game, actor *actor, point into, const dc_cause *cause)
{
    const terrain *terrain = ground_terrain_at(game, into);
    point bank = actor->at;
    game_event *event = event_emit(game, EVENT_FELL, game_actor(game, cause->instigator), actor);
    event_at(game, event, into)->amount = (int32_t)(terrain - game->content->terrain.items);
    event->rule.cause = *cause;
    put(game, actor, into);
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = *cause;
    hit.target = actor->handle;
    hit.kind = DC_KIND_DISPLACEMENT;
    hit.flags = DC_HIT_LETHAL;
    world_or_abort(dc_resolve(game->world, &hit, NULL));
    aftermath_take_events(game);
    if (actor->present && !point_equal(bank, into))
        put(game, actor, bank);
    else if (actor->present && ground_find_room(game, into, SIGHT_LIMIT, &bank))
        movement_enter_tile(game, actor, bank, cause);
}

/* What a pushed actor meets on a tile. */
typedef enum footing { FOOTING_FREE, FOOTING_OBSTACLE, FOOTING_DROP } footing;

static footing footing_at(const game *game, const actor *actor, point at)
{
    unsigned traits = board_traits(&game->board, at);
    const struct actor *other = game_actor_at(game, at);
    if ((other && other != actor) || (traits & TERRAIN_SOLID))
        return FOOTING_OBSTACLE;
    return actor_can_stand(game, actor, traits) ? FOOTING_FREE : FOOTING_DROP;
}

bool movement_push_drops(const game *game, const actor *actor, point from, direction way, int tiles)
{
    footing met = FOOTING_FREE;
    for (; tiles > 0 && met == FOOTING_FREE; tiles--) {
        from = point_step(from, (int)way);
        met = footing_at(game, actor, from);
    }
    return met == FOOTING_DROP;
}

void movement_push(game *game, actor *actor, direction way, int tiles, const dc_cause *cause)
{
    point from = actor->at;
    point next = point_step(from, (int)way);
    hostage_release(game, actor);
    trace_glance(game, cause, next);
    for (; tiles > 0 && actor->present && footing_at(game, actor, next) == FOOTING_FREE; tiles--) {
        movement_enter_tile(game, actor, next, cause);
        next = point_step(next, (int)way);
        if (tiles > 1)
            trace_glance(game, cause, next);
    }
    if (!point_equal(from, actor->at)) {
        game_event *event =
            event_emit(game, EVENT_PUSHED, game_actor(game, cause->instigator), actor);
        event->from = from;
        event->rule.cause = *cause;
    }
    if (tiles <= 0 || !actor->present)
        return;
    if (footing_at(game, actor, next) == FOOTING_OBSTACLE)
        collide(game, actor, next, tiles, cause);
    else
        movement_fall(game, actor, next, cause);
}
