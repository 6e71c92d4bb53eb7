/* The ground in a fight: how it reacts to blasts, and the zones that linger on it. */
#include "combat/zone.h"

#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/movement.h"
#include "sim/actor.h"
#include "sim/ground.h"

static int32_t *slot_at(game *game, point at)
{
    return &game->board.zones.items[board_index(&game->board, at)];
}

static void zone_remove(game *game, point at)
{
    int32_t slot = *slot_at(game, at);
    zone *last = &game->zones.items[--game->zones.count];
    *slot_at(game, last->at) = slot;
    game->zones.items[slot - 1] = *last;
    *slot_at(game, at) = 0;
}

/* Reactions. What blasts and elements do to the ground: barrels burst, wood and oil burn, water
 * conducts. Each terrain and zone lists its reactions in the content, and this file only looks them
 * up. */

enum { CONDUCTION_STEPS = 3 };

static const reaction *reaction_to(const reaction_list *reactions, int32_t element)
{
    LIST_EACH (const reaction, each, *reactions)
        if (each->element == element)
            return each;
    return NULL;
}

static void transform(game *game, point at, int32_t terrain, const dc_cause *cause)
{
    actor *occupant = game_actor_at(game, at);
    unsigned traits = game->content->terrain.items[terrain].traits;
    if (occupant && (traits & TERRAIN_SOLID))
        return;
    ground_set_terrain(game, at, terrain);
    trace_tile(game, cause, at, TILE_BROKEN);
    if (occupant && !actor_can_stand(game, occupant, traits))
        movement_fall(game, occupant, at, cause);
}

static void react(game *game, point at, const reaction *reaction, const dc_cause *cause)
{
    if (reaction->becomes != NO_REFERENCE)
        transform(game, at, reaction->becomes, cause);
    if (reaction->zone != NO_REFERENCE)
        zone_place(game, at, reaction->zone, cause);
    blast_queue(game, reaction->burst, cause, at);
}

void reaction_touch_tile(game *game, point at, int32_t element, const dc_cause *cause)
{
    const zone *zone = game_zone_at(game, at);
    const reaction *reaction =
        zone ? reaction_to(&game->content->zones.items[zone->kind].touched_by, element) : NULL;
    if (reaction) {
        zone_remove(game, at);
        react(game, at, reaction, cause);
    }
    const terrain *terrain = ground_terrain_at(game, at);
    if (terrain && (reaction = reaction_to(&terrain->touched_by, element)))
        react(game, at, reaction, cause);
}

void reaction_break_tile(game *game, point at, const dc_cause *cause)
{
    const terrain *terrain = ground_terrain_at(game, at);
    if (terrain)
        react(game, at, &terrain->broken, cause);
}

bool reaction_breaks(const game *game, const charge *charge, point at)
{
    const item *item = game_item(game, charge->item);
    bool is_too_slight = item->shape == SHAPE_SHOT && charge->radius == 0 &&
                         (board_traits(&game->board, at) & TERRAIN_GOAL);
    return charge->amount > 0 && !(item->traits & ITEM_HELPFUL) && !is_too_slight;
}

/* How the terrain at a place would answer a charge that reached it, or NULL. */
static const reaction *answer_at(const game *game, const charge *charge, point at)
{
    const terrain *terrain = ground_terrain_at(game, at);
    if (!terrain)
        return NULL;
    const reaction *touched =
        reaction_to(&terrain->touched_by, game_item(game, charge->item)->element);
    return touched ? touched : reaction_breaks(game, charge, at) ? &terrain->broken : NULL;
}

int32_t reaction_burst_at(const game *game, const charge *charge, point at)
{
    const reaction *answer = answer_at(game, charge, at);
    return answer ? answer->burst : NO_REFERENCE;
}

bool reaction_changes(const game *game, const charge *charge, point at)
{
    const reaction *answer = answer_at(game, charge, at);
    return answer && answer->becomes != NO_REFERENCE;
}

static int32_t conduction_at(const game *game, point at, int32_t element)
{
    const terrain *terrain = ground_terrain_at(game, at);
    const reaction *reaction = terrain ? reaction_to(&terrain->touched_by, element) : NULL;
    return reaction ? reaction->conducts : 0;
}

static void shock_occupant(game *game, const charge *charge, point from, point at, int32_t percent)
{
    actor *target = game_actor_at(game, at);
    if (!target || blast_has_struck(game, target) || actor_has_trait(game, target, CREATURE_FLIES))
        return;
    game_event *arc =
        event_emit(game, EVENT_ARC, game_actor(game, charge->cause.instigator), target);
    arc->from = from;
    arc->item = charge->item;
    struct charge conducted = *charge;
    conducted.amount = dc_scale(charge->amount, percent);
    charge_deal_in_place(game, &conducted, target, DC_KIND_SPLASH);
}

/* Passes the current from one tile to the conducting tiles beside it. */
static void spread_current(game *game, const charge *charge, view *live, point from)
{
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        point at = point_step(from, way);
        int32_t percent = conduction_at(game, at, game_item(game, charge->item)->element);
        if (!ground_terrain_at(game, at))
            trace_glance(game, &charge->cause, at); /* unknown ground may conduct */
        if (percent > 0 && view_add(live, at)) {
            blast_reach(game, at);
            shock_occupant(game, charge, from, at, percent);
        }
    }
}

/* Uses the end of the list of reached tiles as its queue, and leaves the list as it found it. */
void reaction_conduct(game *game, const charge *charge)
{
    point_list *tiles = &game->blast.reached;
    int32_t element = game_item(game, charge->item)->element;
    if (element == NO_REFERENCE)
        return;
    int32_t reached = tiles->count;
    view live = {.centre = charge->at};
    for (int32_t i = 0; i < reached; i++)
        view_add(&live, tiles->items[i]);
    for (int32_t ring = 0, next = 0; ring < CONDUCTION_STEPS; ring++)
        for (int32_t end = tiles->count; next < end; next++)
            if (conduction_at(game, tiles->items[next], element) > 0)
                spread_current(game, charge, &live, tiles->items[next]);
    trace_area(game, &charge->cause, reached);
    tiles->count = reached;
}

/* Zones. A tile holds at most one zone, which keeps the cause of whoever began it. Once a turn each
 * zone strikes whoever stands in it and, if it spreads, touches the four tiles beside it. */

static const zone_kind *kind_of(const game *game, const zone *zone)
{
    return &game->content->zones.items[zone->kind];
}

void zone_lay(game *game, point at, int32_t kind, const dc_cause *cause, int32_t linger)
{
    const zone_kind *laid = &game->content->zones.items[kind];
    unsigned refuses =
        laid->needs_dry ? TERRAIN_SOLID | TERRAIN_DEADLY | TERRAIN_WET : TERRAIN_SOLID;
    if (board_traits(&game->board, at) & refuses)
        return;
    dc_time ends_at = laid->lasts ? game_now(game) + dc_scale(laid->lasts, linger) : 0;
    zone added = {at, kind, *cause, ends_at};
    if (*slot_at(game, at))
        zone_remove(game, at);
    LIST_PUSH(game->zones, added);
    *slot_at(game, at) = game->zones.count;
    /* Whoever it is laid on has the rest of this turn to get out. */
    actor *occupant = game_actor_at(game, at);
    if (occupant)
        occupant->moved_by = (dc_cause){0};
    if (occupant && occupant->zone_rest <= game_now(game))
        occupant->zone_rest = game_now(game) + 1;
}

void zone_place(game *game, point at, int32_t kind, const dc_cause *cause)
{
    dc_cause owner = cause->source[0]
                         ? *cause
                         : charge_rename_cause(cause, game->content->zones.items[kind].name);
    zone_lay(game, at, kind, &owner, 100);
}

bool zone_hit(const game *game, const zone *zone, const actor *target, dc_hit *hit)
{
    if (kind_of(game, zone)->effect == NO_REFERENCE)
        return false;
    charge charge = charge_of(game, kind_of(game, zone)->effect, &zone->cause, zone->at);
    charge_hit_in_place(game, &charge, target, DC_KIND_DOT, hit);
    return true;
}

/* By the zone under it, at most once a turn. */
static void strike(game *game, actor *actor, dc_kind kind)
{
    const zone *zone = game_zone_at(game, actor->at);
    if (!zone || kind_of(game, zone)->effect == NO_REFERENCE || !actor->present ||
        game_now(game) < actor->zone_rest)
        return;
    actor->zone_rest = game_now(game) + TURN;
    const dc_cause *cause = actor->moved_by.instigator ? &actor->moved_by : &zone->cause;
    charge charge = charge_of(game, kind_of(game, zone)->effect, cause, zone->at);
    charge_deal_in_place(game, &charge, actor, kind);
}

void zone_enter(game *game, actor *actor, const dc_cause *mover)
{
    const zone *zone = game_zone_at(game, actor->at);
    actor->moved_by =
        zone && mover ? charge_rename_cause(mover, kind_of(game, zone)->name) : (dc_cause){0};
    strike(game, actor, mover ? DC_KIND_DISPLACEMENT : DC_KIND_DOT);
}

bool zone_is_gone_by(const zone *zone, dc_time time)
{
    return zone->ends_at && zone->ends_at <= time;
}

void zone_expire(game *game, dc_time by)
{
    for (int32_t i = game->zones.count - 1; i >= 0; i--)
        if (zone_is_gone_by(&game->zones.items[i], by))
            zone_remove(game, game->zones.items[i].at);
}

static void spread(game *game, point at)
{
    const zone *found = game_zone_at(game, at);
    if (!found || !kind_of(game, found)->spreads)
        return;
    const zone source = *found; /* spreading may move the list */
    int32_t element = game_item(game, kind_of(game, &source)->effect)->element;
    for (int way = NORTH; way < DIRECTION_COUNT; way += 2)
        reaction_touch_tile(game, point_step(at, way), element, &source.cause);
}

void zone_tick_all(game *game)
{
    point_list *active = &game->blast.reached; /* so that what catches now spreads next turn */
    zone_expire(game, game_now(game));
    active->count = 0;
    LIST_EACH (const zone, each, game->zones)
        if (kind_of(game, each)->spreads || game_actor_at(game, each->at))
            LIST_PUSH(*active, each->at);
    LIST_EACH (const point, at, *active)
        if (game_actor_at(game, *at))
            strike(game, game_actor_at(game, *at), DC_KIND_DOT);
    LIST_EACH (const point, at, *active)
        spread(game, *at);
    blast_drain_queue(game);
}
