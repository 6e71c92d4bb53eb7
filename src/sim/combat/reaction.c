/* What blasts and elements do to the ground: barrels burst, wood and oil burn, water conducts. Each
 * terrain and zone lists its reactions in the content, and this file only looks them up. */
#include "sim/combat/reaction.h"

#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/combat/blast.h"
#include "sim/combat/charge.h"
#include "sim/combat/movement.h"
#include "sim/combat/trace.h"
#include "sim/combat/zone.h"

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

bool reaction_breaks(const game *game, const charge *charge)
{
    return charge->amount > 0 && !(game_item(game, charge->item)->traits & ITEM_HELPFUL);
}

/* How the terrain at a place would answer a charge that reached it, or NULL. */
static const reaction *answer_at(const game *game, const charge *charge, point at)
{
    const terrain *terrain = ground_terrain_at(game, at);
    if (!terrain)
        return NULL;
    const reaction *touched =
        reaction_to(&terrain->touched_by, game_item(game, charge->item)->element);
    return touched ? touched : reaction_breaks(game, charge) ? &terrain->broken : NULL;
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
            trace_glance(game, at); /* unknown ground may conduct */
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
