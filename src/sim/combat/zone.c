/* A tile holds at most one zone, which keeps the cause of whoever began it. Once a turn each zone
 * strikes whoever stands in it and, if it spreads, touches the four tiles beside it. */
#include "sim/combat/zone.h"

#include "sim/combat/blast.h"
#include "sim/combat/charge.h"
#include "sim/combat/reaction.h"

static const zone_kind *kind_of(const game *game, const zone *zone)
{
    return &game->content->zones.items[zone->kind];
}

static int32_t *slot_at(game *game, point at)
{
    return &game->board.zones.items[board_index(&game->board, at)];
}

void zone_remove(game *game, point at)
{
    int32_t slot = *slot_at(game, at);
    zone *last = &game->zones.items[--game->zones.count];
    *slot_at(game, last->at) = slot;
    game->zones.items[slot - 1] = *last;
    *slot_at(game, at) = 0;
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

static void expire_zones(game *game)
{
    dc_time now = game_now(game);
    for (int32_t i = game->zones.count - 1; i >= 0; i--)
        if (game->zones.items[i].ends_at && game->zones.items[i].ends_at <= now)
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
    expire_zones(game);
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
