/* A charge going off: first everyone is hit, then they are pushed, then the ground reacts. Whatever
 * that sets off (a barrel, a creature that bursts) is queued, and goes off afterwards in turn. */
#include "combat/blast.h"

#include "base/bounds.h"
#include "combat/arrival.h"
#include "combat/charge.h"
#include "combat/movement.h"
#include "combat/use.h"
#include "combat/zone.h"
#include "sim/pack.h"

enum { THRIFT_KILLS = 3, CHAIN_LIMIT = 100000 };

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
        if (reaction_breaks(game, charge, *at))
            reaction_break_tile(game, *at, &charge->cause);
        if (item->zone != NO_REFERENCE)
            zone_lay(game, *at, item->zone, &charge->cause, charge->linger);
    }
}

/* A creature's call is marked a turn ahead. What a death releases is there at once, and does not
 * belong to the killer. */
static void summon(game *game, const charge *charge, int32_t kind)
{
    arrival called = {.kind = kind,
                      .at = charge->at,
                      .owner = charge->chained ? DC_NOBODY : charge->cause.instigator};
    if (!charge->chained && !(charge->cause.flags & DC_CAUSE_PLAYER))
        arrival_mark(game, called);
    else if (arrival_has_room(game, kind))
        arrival_bring(game, called, charge->item);
}

static void leave_its_mark(game *game, const charge *charge)
{
    const item *item = game_item(game, charge->item);
    push_all(game, charge);
    mark_ground(game, charge);
    LIST_EACH (const rating, each, item->summons)
        for (int32_t i = 0; i < each->value; i++)
            summon(game, charge, each->of);
    if (item->noise > 0 && !game->is_forecast)
        game->hooks->on_noise(game, shape_of(item)->is_thrown ? charge->at : charge->from,
                              item->noise);
}

void blast_finish(game *game, const charge *charge)
{
    aftermath_take_events(game);
    reaction_conduct(game, charge);
    leave_its_mark(game, charge);
}

static bool is_spared(const item *item, const charge *charge, const actor *target)
{
    return shape_of(item)->around_user && !(item->traits & ITEM_HELPFUL) && !charge->chained &&
           target->handle == charge->cause.instigator;
}

/* Such as the lifting of a curse when its caster dies. Its ground is nothing to keep off. */
static bool only_cures_unbidden(const game *game, const charge *charge)
{
    const item *item = game_item(game, charge->item);
    return item->class != CLASS_GRENADE && item->cures.count > 0 && charge->amount == 0 &&
           item->statuses.count == 0;
}

/* No wall or door keeps off a cure that a death releases. */
static bool spreads_to(const game *game, const charge *charge, point at)
{
    return charge->chained && only_cures_unbidden(game, charge)
               ? game_actor_at(game, at) && point_tenths(charge->at, at) <= charge->radius
               : charge_reaches(game, charge, at);
}

void blast_spread(game *game, const charge *charge)
{
    point centre = charge_centre(game, charge);
    int reach = charge->radius / 10;
    for (int y = centre.y - reach; y <= centre.y + reach; y++)
        for (int x = centre.x - reach; x <= centre.x + reach; x++)
            if (spreads_to(game, charge, (point){x, y}))
                blast_reach(game, (point){x, y});
    if (!only_cures_unbidden(game, charge))
        trace_area(game, &charge->cause, 0);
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
    trace_tile(game, cause, at, TILE_SETS_OFF);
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
        if (rule->wrongful || (rule->harmed && relation_is_friendly(rule->relation)))
            return false;
        kills += rule->type == DC_EVENT_KILLED && rule->relation == DC_RELATION_HOSTILE;
    }
    return kills >= THRIFT_KILLS;
}

/* One of the bursts of a grenade, and whom and what it has reached. */
typedef struct volley_part {
    charge charge;
    point_list reached;
    struck_list struck;
} volley_part;

static void swap_memory(game *game, volley_part *part)
{
    const volley_part held = *part;
    part->reached = game->blast.reached;
    part->struck = game->blast.struck;
    game->blast.reached = held.reached;
    game->blast.struck = held.struck;
}

/* Whether a blow that followed would end a status that it gives. */
static bool is_undone_by_a_blow(const game *game, const charge *charge)
{
    dc_status_def def;
    LIST_EACH (const affliction, each, game_item(game, charge->item)->statuses)
        if (dc_get_status_def(game->world, game_bound(game, TABLE_STATUS, each->status), &def,
                              sizeof def) == DC_OK &&
            (def.flags & DC_STATUS_ENDS_ON_BLOW))
            return true;
    return false;
}

/* A grenade and its riders are one burst: all of them strike before any pushes or marks the ground,
 * and those that put to sleep strike last. */
static void burst_with_riders(game *game, const charge *thrown)
{
    LIST(volley_part) parts = {0};
    LIST_PUSH(parts, (volley_part){.charge = *thrown});
    for (int32_t i = 0; i < game->riders.count; i++) {
        charge rider = game->riders.items[i];
        if (rider.cause.action != thrown->cause.action)
            continue;
        LIST_REMOVE(game->riders, i--);
        rider.from = thrown->from;
        rider.at = thrown->at;
        LIST_PUSH(parts, (volley_part){.charge = rider});
    }
    for (int last = 0; last <= 1; last++)
        LIST_EACH (volley_part, part, parts) {
            if (is_undone_by_a_blow(game, &part->charge) != last)
                continue;
            blast_announce(game, &part->charge);
            blast_begin(game);
            blast_spread(game, &part->charge);
            aftermath_take_events(game);
            reaction_conduct(game, &part->charge);
            swap_memory(game, part);
        }
    LIST_EACH (volley_part, part, parts) {
        swap_memory(game, part);
        leave_its_mark(game, &part->charge);
        LIST_FREE(part->reached);
        LIST_FREE(part->struck);
    }
    LIST_FREE(parts);
}

void blast_set_off(game *game, const charge *thrown)
{
    int32_t first_event = game->events.count;
    const actor *thrower = game_actor(game, thrown->cause.instigator);
    game->blast.thrown = thrown;
    if (game->riders.count > 0)
        burst_with_riders(game, thrown);
    else
        burst(game, thrown);
    blast_drain_queue(game);
    game->blast.thrown = NULL;
    if (thrower && (thrown->traits & PERK_THRIFT) && earns_thrift(game, first_event))
        pack_receive(game, thrower, thrown->item, 1);
}

/* Events say who was hit, but not which tiles an action crossed or covered. A scratch game collects
 * those in game->trace, and the forecast copies them out. */

void trace_glance(game *game, const dc_cause *cause, point at)
{
    if (game->trace.is_on && !player_sees(game, at) &&
        !(board_traits(&game->board, at) & TERRAIN_WALL))
        trace_tile(game, cause, at, TILE_UNSEEN);
}

void trace_tile(game *game, const dc_cause *cause, point at, tile_use use)
{
    if (game->trace.is_on)
        LIST_PUSH(game->trace.tiles, (traced_tile){at, use, cause->instigator, cause->action});
}

void trace_path(game *game, const dc_cause *cause, const point *tiles, int count)
{
    for (int i = 0; game->trace.is_on && i < count; i++) {
        trace_tile(game, cause, tiles[i], TILE_CROSSED);
        trace_glance(game, cause, tiles[i]);
    }
}

void trace_area(game *game, const dc_cause *cause, int32_t first)
{
    for (int32_t i = first; game->trace.is_on && i < game->blast.reached.count; i++) {
        point at = game->blast.reached.items[i];
        trace_glance(game, cause, at);
        if (game->board.terrain.items[board_index(&game->board, at)] != UNKNOWN_GROUND &&
            !(board_traits(&game->board, at) & TERRAIN_WALL))
            trace_tile(game, cause, at, TILE_REACHED);
    }
}
