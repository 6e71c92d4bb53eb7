/* A charge going off: first everyone is hit, then they are pushed, then the ground reacts. Whatever
 * that sets off (a barrel, a creature that bursts) is queued, and goes off afterwards in turn. */
#include "sim/combat/blast.h"

#include "base/bounds.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/actors/roster.h"
#include "sim/combat/aftermath.h"
#include "sim/combat/charge.h"
#include "sim/combat/movement.h"
#include "sim/combat/perks.h"
#include "sim/combat/reaction.h"
#include "sim/combat/shape.h"
#include "sim/combat/trace.h"
#include "sim/combat/zone.h"
#include "sim/state/hooks.h"

enum { THRIFT_KILLS = 3, SUMMON_STEPS = 3, CHAIN_LIMIT = 100000 };

void blast_begin(game *game)
{
    game->blast.reached.count = game->blast.struck.count = 0;
}

void blast_reach(game *game, point at)
{
    LIST_PUSH(game->blast.reached, at);
}

bool blast_has_struck(const game *game, const actor *actor)
{
    LIST_EACH (const struck, each, game->blast.struck)
        if (each->who == actor)
            return true;
    return false;
}

void blast_strike(game *game, const charge *charge, actor *target)
{
    dc_hit hit;
    charge_hit(game, charge, target, &hit);
    const dc_outcome *outcome = charge_deal(game, charge, &hit);
    struck struck = {target, 0, 0};
    if (outcome && !outcome->reflected)
        struck = (struct struck){target, outcome->push, outcome->hp_lost};
    LIST_PUSH(game->blast.struck, struck);
}

/* A thrown charge pushes away from where it lands. Whoever stands on that tile, and the victim of
 * any other shape, is pushed away from the user. A pull stops at the centre, or beside the user. */
shove blast_shove(const game *game, const charge *charge, point at, int tiles)
{
    const item *item = game_item(game, charge->item);
    bool thrown = shape_of(item)->is_thrown;
    bool at_centre = thrown && point_equal(charge->at, at);
    point source = thrown && !at_centre ? charge->at : charge->from;
    if (point_equal(source, at) || (at_centre && (item->traits & ITEM_PULLS)))
        return (shove){NORTH, 0};
    if (item->traits & ITEM_PULLS)
        return (shove){point_direction(at, source),
                       smaller(tiles, point_steps(source, at) - !thrown)};
    return (shove){point_direction(source, at), tiles};
}

/* Whoever is in front goes first, so that nobody collides with someone who is about to move. */
static struck *next_to_push(const game *game, const charge *charge)
{
    int sign = game_item(game, charge->item)->traits & ITEM_PULLS ? -1 : 1;
    struck *next = NULL;
    int front = INT32_MIN;
    LIST_EACH (struck, each, game->blast.struck) {
        if (each->push == 0)
            continue;
        bool thrown = shape_of(game_item(game, charge->item))->is_thrown;
        int place = sign * point_squared(thrown ? charge->at : charge->from, each->who->at);
        if (place > front) {
            front = place;
            next = each;
        }
    }
    return next;
}

static void push_all(game *game, const charge *charge)
{
    for (struck *next; (next = next_to_push(game, charge));) {
        shove shove = blast_shove(game, charge, next->who->at, next->push);
        next->push = 0;
        if (next->who->present && shove.tiles > 0)
            movement_push(game, next->who, shove.way, shove.tiles, &charge->cause);
    }
}

static void mark_ground(game *game, const charge *charge)
{
    const item *item = game_item(game, charge->item);
    LIST_EACH (const point, at, game->blast.reached) {
        if (item->element != NO_REFERENCE)
            reaction_touch_tile(game, *at, item->element, &charge->cause);
        if (reaction_breaks(game, charge))
            reaction_break_tile(game, *at, &charge->cause);
        if (item->zone != NO_REFERENCE)
            zone_lay(game, *at, item->zone, &charge->cause, charge->linger);
    }
}

static void summon(game *game, const charge *charge, int32_t kind)
{
    const actor *summoner = game_actor(game, charge->cause.instigator);
    point room;
    if (game->is_forecast || !ground_find_room(game, charge->at, SUMMON_STEPS, &room))
        return;
    /* Creatures that a death releases do not belong to the killer. */
    bool owned = summoner && !charge->chained;
    side side = (enum side)game->content->creatures.items[kind].side;
    actor *summoned = roster_spawn(game, kind, side, owned ? summoner->handle : DC_NOBODY, room);
    if (summoned) {
        actor_spend_time(game, summoned, TURN);
        event_emit(game, EVENT_SUMMONED, owned ? summoner : NULL, summoned)->item = charge->item;
    }
}

void blast_finish(game *game, const charge *charge)
{
    const item *item = game_item(game, charge->item);
    aftermath_take_events(game);
    reaction_conduct(game, charge);
    push_all(game, charge);
    mark_ground(game, charge);
    LIST_EACH (const rating, each, item->summons)
        for (int32_t i = 0; i < each->value; i++)
            summon(game, charge, each->of);
    if (item->noise > 0 && !game->supposes)
        game->hooks->on_noise(game, shape_of(item)->is_thrown ? charge->at : charge->from,
                              item->noise);
}

static bool is_spared(const item *item, const charge *charge, const actor *target)
{
    return shape_of(item)->around_user && !(item->traits & ITEM_HELPFUL) && !charge->chained &&
           target->handle == charge->cause.instigator;
}

void blast_spread(game *game, const charge *charge)
{
    point centre = charge_centre(game, charge);
    int reach = charge->radius / 10;
    for (int y = centre.y - reach; y <= centre.y + reach; y++)
        for (int x = centre.x - reach; x <= centre.x + reach; x++)
            if (charge_reaches(game, charge, (point){x, y}))
                blast_reach(game, (point){x, y});
    trace_area(game, 0);
    LIST_EACH (const point, at, game->blast.reached) {
        actor *target = game_actor_at(game, *at);
        if (target && !is_spared(game_item(game, charge->item), charge, target))
            blast_strike(game, charge, target);
    }
}

void blast_announce(game *game, const charge *charge)
{
    game_event *event =
        event_emit(game, EVENT_BURST, game_actor(game, charge->cause.instigator), NULL);
    event_at(game, event, charge->at)->item = charge->item;
    event->amount = charge->radius;
}

static void burst(game *game, const charge *charge)
{
    blast_announce(game, charge);
    blast_begin(game);
    blast_spread(game, charge);
    blast_finish(game, charge);
}

charge blast_chained(const game *game, int32_t item, const dc_cause *cause, point at)
{
    dc_cause owner = cause->instigator ? *cause : dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    owner = charge_rename_cause(&owner, game_item(game, item)->name);
    charge charge = charge_of(game, item, &owner, at);
    charge.chained = true;
    return charge;
}

void blast_queue(game *game, int32_t item, const dc_cause *cause, point at)
{
    if (item == NO_REFERENCE || game->blast.queue.count >= CHAIN_LIMIT)
        return;
    LIST_PUSH(game->blast.queue, blast_chained(game, item, cause, at));
    trace_chain(game, at);
}

void blast_drain_queue(game *game)
{
    blast_memory *blast = &game->blast;
    if (blast->draining)
        return;
    blast->draining = true;
    for (int32_t i = 0; i < blast->queue.count; i++) {
        const charge next = blast->queue.items[i]; /* it may add to the queue */
        burst(game, &next);
    }
    blast->queue.count = 0;
    blast->draining = false;
}

static bool earns_thrift(const game *game, int32_t first_event)
{
    int kills = 0;
    for (int32_t i = first_event; i < game->events.count; i++) {
        const dc_event *rule = &game->events.items[i].rule;
        if (game->events.items[i].type != EVENT_RULE)
            continue;
        bool harms = rule->type == DC_EVENT_DAMAGE || rule->type == DC_EVENT_KNOCKBACK ||
                     rule->type == DC_EVENT_STATUS_ON;
        if (harms && (rule->relation == DC_RELATION_ALLY || rule->relation == DC_RELATION_FRIEND))
            return false;
        kills += rule->type == DC_EVENT_KILLED && rule->relation == DC_RELATION_HOSTILE;
    }
    return kills >= THRIFT_KILLS;
}

/* A helpful grenade carries only the riders that name it. */
static void queue_riders(game *game, const actor *thrower, const charge *thrown)
{
    bool helps = game_item(game, thrown->item)->traits & ITEM_HELPFUL;
    perk_list perks;
    perks_list(&perks, game, thrower, thrown->item);
    for (int32_t i = 0; i < perks.count; i++)
        if (perks.items[i]->grenades.count > 0 || !helps)
            blast_queue(game, perks.items[i]->rider, &thrown->cause, thrown->at);
}

void blast_set_off(game *game, const charge *thrown)
{
    int32_t first_event = game->events.count;
    const actor *thrower = game_actor(game, thrown->cause.instigator);
    burst(game, thrown);
    if (thrower)
        queue_riders(game, thrower, thrown);
    blast_drain_queue(game);
    if (thrower && (thrown->traits & PERK_THRIFT) && earns_thrift(game, first_event)) {
        pack_give(game, thrower, thrown->item, 1);
        game_event *event = event_emit(game, EVENT_PICKED_UP, thrower, thrower);
        event->item = thrown->item;
        event->amount = 1;
    }
}
