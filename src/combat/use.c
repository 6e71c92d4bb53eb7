/* Using an item: whether it may be aimed so, what it costs, and how its shape delivers it. */
#include "combat/use.h"

#include <string.h>

#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/movement.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "sim/senses.h"

/* Aiming. Checks a use in two parts: whether the actor can use the item at all, and whether the aim
 * is on the board and in range. The item's shape has the last word on the aim. */

const dc_verdict *aim_forbidden(const game *game, const actor *actor, const item *item)
{
    const dc_verdict *verdict = actor_forbidden(game, actor, item_act(item), item->id);
    return verdict || !item->needs_special ? verdict
                                           : actor_forbidden(game, actor, DC_ACT_SPECIAL, item->id);
}

static bool has_at_hand(const game *game, const actor *actor, int32_t item)
{
    const creature *kind = game_kind(game, actor);
    if (kind && references_hold(&kind->uses, item))
        return true;
    return item == game->content->basics.unarmed || pack_holding(game, actor, item);
}

refusal check_item_use(const game *game, const actor *actor, int32_t item)
{
    if (item == NO_REFERENCE || !has_at_hand(game, actor, item))
        return REFUSED_NOT_CARRIED;
    const struct item *used = game_item(game, item);
    if (used->class == CLASS_GEAR || used->class == CLASS_GOODS)
        return REFUSED_WRONG_ITEM;
    if (aim_forbidden(game, actor, used))
        return REFUSED_FORBIDDEN;
    return used->mana > 0 && actor_mana(game, actor) < used->mana ? REFUSED_NO_MANA : ACCEPTED;
}

bool aim_leap_landing(const game *game, const actor *user, point target, point *landing)
{
    point tiles[LINE_LIMIT];
    int length = point_steps(user->at, target) - 1;
    if (line_trace(&game->board, user->at, target, length, TERRAIN_SOLID, tiles) < length ||
        actor_is_fixed(game, user) || actor_forbidden(game, user, DC_ACT_MOVE, NULL))
        return false;
    *landing = tiles[length - 1];
    return !game_actor_at(game, *landing) &&
           actor_can_stand(game, user, board_traits(&game->board, *landing));
}

point aim_point(const actor *user, const item *item, point at)
{
    bool on_user = shape_of(item)->around_user ||
                   (shape_of(item)->aims_at_user && item->class != CLASS_SUPPLY) ||
                   (point_equal(at, NOWHERE) &&
                    (shape_of(item)->aims_at_user || (item->traits & ITEM_HELPFUL)));
    return on_user ? user->at : at;
}

refusal aim_check(const game *game, const actor *user, int32_t row, point at)
{
    const item *item = game_item(game, row);
    at = aim_point(user, item, at);
    if (!board_contains(&game->board, at))
        return point_equal(at, NOWHERE) ? REFUSED_NO_PLACE : REFUSED_TOO_FAR;
    if (!point_within(user->at, at, item_range(game, user, row)))
        return REFUSED_TOO_FAR;
    return shape_of(item)->check(game, user, item, at);
}

/* A chain jumps to the nearest standing actor within its radius that it has not struck, and
 * never through a wall. A harmful one skips whomever the core says that it may not strike. */

static bool is_linked(const actor *actor, const struct actor *const *links, int count)
{
    for (int i = 0; i < count; i++)
        if (links[i] == actor)
            return true;
    return false;
}

static bool attracts(const game *game, const charge *charge, const actor *target)
{
    const actor *user = game_actor(game, charge->cause.instigator);
    if (target == user || !actor_is_up(game, target))
        return false;
    return game_item(game, charge->item)->traits & ITEM_HELPFUL
               ? actors_are_friendly(game, user, target)
               : dc_may_strike(game->world, &charge->cause, target->handle);
}

static bool is_in_reach(const game *game, const charge *charge, point from, point at)
{
    const board *board = &game->board;
    return board_contains(board, at) && point_tenths(from, at) <= charge->radius &&
           line_is_clear(board, &board->terrain, from, at, TERRAIN_WALL);
}

/* For a forecast: notes every tile that the next jump could reach. */
static void chain_trace_reach(game *game, const charge *charge, point from)
{
    int reach = charge->radius / 10;
    for (int y = from.y - reach; game->trace.is_on && y <= from.y + reach; y++)
        for (int x = from.x - reach; x <= from.x + reach; x++)
            if (is_in_reach(game, charge, from, (point){x, y}))
                trace_glance(game, &charge->cause, (point){x, y});
}

actor *chain_next_link(const game *game, const charge *charge, point from,
                       const actor *const *links, int count)
{
    actor *next = NULL;
    int nearest = INT32_MAX;
    int reach = charge->radius / 10;
    for (int y = from.y - reach; y <= from.y + reach; y++)
        for (int x = from.x - reach; x <= from.x + reach; x++) {
            actor *each = game_actor_at(game, (point){x, y});
            if (each && point_tenths(from, each->at) < nearest && !is_linked(each, links, count) &&
                is_in_reach(game, charge, from, each->at) && attracts(game, charge, each)) {
                nearest = point_tenths(from, each->at);
                next = each;
            }
        }
    return next;
}

/* Shapes. Each shape is a row of shape_forms, at the end of this file. Its check says whether an
 * aim is allowed, and its deliver function carries the charge to whoever it reaches. What a hit
 * then does is the same for every shape: see blast.c. */

static refusal check_lob(const game *game, const actor *user, const item *item, point at)
{
    (void)item;
    const board *board = &game->board;
    const ground *known = actor_is_player(game, user) ? &board->remembered : &board->terrain;
    bool walled = board->traits[known->items[board_index(board, at)]] & TERRAIN_WALL;
    return walled || !line_is_clear(board, known, user->at, at, TERRAIN_WALL) ? REFUSED_NO_LINE
                                                                              : ACCEPTED;
}

static refusal check_touch(const game *game, const actor *user, const item *item, point at)
{
    point landing;
    if (!senses_actor_at(game, user, at) ||
        (point_equal(at, user->at) && !(item->traits & ITEM_HELPFUL)))
        return REFUSED_NOBODY;
    if (point_steps(user->at, at) <= 1)
        return ACCEPTED;
    if (!(item->traits & ITEM_LEAPS))
        return REFUSED_TOO_FAR;
    return aim_leap_landing(game, user, at, &landing) ? ACCEPTED : REFUSED_BLOCKED;
}

static refusal check_direction(const game *game, const actor *user, const item *item, point at)
{
    (void)game;
    (void)item;
    return point_equal(at, user->at) ? REFUSED_NO_PLACE : ACCEPTED;
}

static refusal check_target(const game *game, const actor *user, const item *item, point at)
{
    (void)item;
    if (!senses_actor_at(game, user, at))
        return REFUSED_NOBODY;
    return line_is_clear(&game->board, &game->board.terrain, user->at, at, TERRAIN_OPAQUE)
               ? ACCEPTED
               : REFUSED_NO_LINE;
}

static void announce(game *game, const use *use, point reached)
{
    game_event *event =
        event_emit(game, EVENT_USED, use->user, game_actor_at(game, use->charge.at));
    event_at(game, event, reached)->item = use->charge.item;
    event->seen = event->seen || actor_is_player(game, use->user);
}

/* `reach` is the chance that the attack came this far. Returns the chance that it flies on, which
 * is 0 or 100, unless a forecast favours the user: then it both strikes and flies on. */
static int32_t try_to_hit(game *game, const use *use, actor *target, int32_t reach)
{
    dc_actor user = use->user->handle;
    bool sure = (use->item->traits & ITEM_HELPFUL) ||
                (!actor_is_up(game, target) && !actor_is_blinded(game, use->user));
    int32_t chance = sure ? 100 : dc_hit_chance(game->world, use->accuracy, target->handle);
    if (game->trace.is_on)
        LIST_PUSH(game->trace.chances, (hit_chance){user, target->handle, dc_scale(reach, chance)});
    if (!sure && !dc_roll_hit(game->world, user, use->accuracy, target->handle)) {
        event_emit(game, EVENT_MISSED, use->user, target)->item = use->charge.item;
        return reach;
    }
    blast_reach(game, target->at);
    blast_strike(game, &use->charge, target);
    return game->dice.favoured == user ? dc_scale(reach, 100 - chance) : 0;
}

/* A creature's blow falls on the tile that it showed, whoever is there or is not. */
static void touch(game *game, use *use)
{
    point at = use->charge.at;
    point landing;
    if (point_steps(use->user->at, at) > 1 && aim_leap_landing(game, use->user, at, &landing)) {
        if (!actor_is_player(game, use->user))
            event_at(game, event_emit(game, EVENT_STEPPED, use->user, NULL), landing);
        movement_enter_tile(game, use->user, landing, NULL);
        use->charge.from = landing;
    }
    announce(game, use, at);
    trace_tile(game, &use->charge.cause, at, TILE_CROSSED);
    actor *target = game_actor_at(game, at);
    if (target && actor_is_up(game, use->user))
        try_to_hit(game, use, target, 100);
}

/* Returns the chance that a shot gets past whoever is on a tile. */
static int32_t fly_over(game *game, const use *use, point at, int32_t reach)
{
    actor *target = game_actor_at(game, at);
    if (!target || (!actor_is_up(game, target) && !point_equal(at, use->charge.at)))
        return reach;
    if (charge_passes(game, &use->charge, target)) {
        dc_hit hit; /* it is blocked, and resolved only so that the core reports it */
        charge_hit(game, &use->charge, target, &hit);
        charge_deal(game, &use->charge, &hit);
        return reach;
    }
    int32_t onward = try_to_hit(game, use, target, reach);
    return shape_of(use->item)->pierces ? reach : onward;
}

static void shoot(game *game, use *use)
{
    point tiles[LINE_LIMIT];
    int count = charge_line(game, &use->charge, tiles);
    int32_t announcement = game->events.count;
    announce(game, use, use->charge.at);
    int flown = 0;
    int32_t reach = 100;
    while (flown < count && reach > 0)
        reach = fly_over(game, use, tiles[flown++], reach);
    if (flown == 0)
        return;
    if (reach > 0 && !game_actor_at(game, tiles[flown - 1]))
        blast_reach(game, tiles[flown - 1]);
    game->events.items[announcement].at = tiles[flown - 1];
    trace_path(game, &use->charge.cause, tiles, flown);
}

/* Strikes whoever is aimed at, then each further link of a chain. It cannot miss. */
static void strike_target(game *game, use *use)
{
    const actor *links[JUMP_LIMIT + 1];
    int jumps = shape_of(use->item)->jumps ? use->item->jumps : 0;
    actor *target = game_actor_at(game, use->charge.at);
    announce(game, use, use->charge.at);
    trace_tile(game, &use->charge.cause, use->charge.at, TILE_CROSSED);
    for (int count = 0; target;) {
        point from = target->at;
        links[count++] = target;
        blast_reach(game, from);
        blast_strike(game, &use->charge, target);
        aftermath_take_events(game);
        if (count <= jumps)
            chain_trace_reach(game, &use->charge, from);
        target = count <= jumps ? chain_next_link(game, &use->charge, from, links, count) : NULL;
        if (target) {
            game_event *arc = event_emit(game, EVENT_ARC, use->user, target);
            arc->from = from;
            arc->item = use->charge.item;
            trace_tile(game, &use->charge.cause, target->at, TILE_CROSSED);
        }
    }
}

static void spread(game *game, use *use)
{
    announce(game, use, use->charge.at);
    if (shape_of(use->item)->around_user)
        blast_announce(game, &use->charge);
    blast_spread(game, &use->charge);
}

static void light_fuse(game *game, use *use, dc_time bursts_at)
{
    const actor *hit = game_actor_at(game, use->charge.at);
    if ((use->charge.traits & PERK_STICKY) && hit && guise_seems_hostile(game, use->user, hit))
        use->charge.stuck_to = hit->handle;
    use->charge.bursts_at = bursts_at;
    LIST_PUSH(game->fuses, use->charge);
    game_event *event = event_emit(game, EVENT_FUSE_LIT, use->user, NULL);
    event_at(game, event, use->charge.at)->item = use->charge.item;
    event->amount = (int32_t)(bursts_at - game_now(game));
}

/* If a wall that the thrower did not know of is in the way, the charge lands in front of it. */
static void land(game *game, use *use)
{
    point tiles[LINE_LIMIT];
    charge *charge = &use->charge;
    int count = line_trace(&game->board, charge->from, charge->at,
                           point_steps(charge->from, charge->at), TERRAIN_WALL, tiles);
    if (count > 0 && (board_traits(&game->board, tiles[count - 1]) & TERRAIN_WALL))
        count--;
    charge->at = count > 0 ? tiles[count - 1] : charge->from;
    trace_path(game, &charge->cause, tiles, count);
    announce(game, use, charge->at);
}

point shape_scatter(game *game, const actor *thrower, const item *item, point at)
{
    bool is_favoured = game->dice.favoured == thrower->handle;
    if (item->scatter == 0 || is_favoured || !game_roll(game, thrower->handle, item->scatter))
        return at;
    int way = 0;
    for (int ways = 1; ways < DIRECTION_COUNT; ways *= 2)
        way += game_roll(game, thrower->handle, 50) ? ways : 0;
    return board_contains(&game->board, point_step(at, way)) ? point_step(at, way) : at;
}

/* A creature's throw has scattered already, before it was shown. In a fight a fuse is timed from
 * the start of the turn. */
static void lob(game *game, use *use)
{
    charge *charge = &use->charge;
    if (actor_is_player(game, use->user))
        charge->at = shape_scatter(game, use->user, use->item, charge->at);
    land(game, use);
    int32_t fuse = item_fuse(game, use->user, charge->item);
    if (fuse == 0)
        blast_set_off(game, charge);
    else if (senses_fight_is_on(game))
        light_fuse(game, use, game_turn_end(game) - TURN + fuse);
    else
        light_fuse(game, use, game_now(game) + fuse);
}

const shape_form shape_forms[] = {
    [SHAPE_SELF] = {check_target, strike_target, .aims_at_user = true},
    [SHAPE_TOUCH] = {check_touch, .deliver = touch},
    [SHAPE_SHOT] = {check_direction, .deliver = shoot},
    [SHAPE_PIERCE] = {check_direction, shoot, .pierces = true},
    [SHAPE_CONE] = {check_direction, spread, .is_cone = true},
    [SHAPE_LOB] = {check_lob, lob, .is_thrown = true, .is_splash = true, .marks_tile = true},
    [SHAPE_AROUND] = {check_target, spread, .is_splash = true, .around_user = true},
    [SHAPE_SPOT] = {check_target, strike_target, .marks_tile = true},
    [SHAPE_CHAIN] = {check_target, strike_target, .marks_tile = true, .jumps = true},
};
_Static_assert(COUNT_OF(shape_forms) == SHAPE_COUNT, "a shape has no row");

void shape_throw_back(game *game, actor *thrower, int32_t index)
{
    const charge lit = game->fuses.items[index];
    use use = {thrower, game_item(game, lit.item), lit, 0};
    LIST_REMOVE(game->fuses, index);
    actor_attempt(game, thrower, DC_ACT_ATTACK, NULL);
    use.charge.cause = dc_cause_of(game->world, thrower->handle, use.item->name);
    use.charge.cause.action = dc_new_action(game->world);
    use.charge.from = thrower->at;
    use.charge.at = lit.from;
    use.charge.traits = 0;
    LIST_EACH (charge, rider, game->riders)
        if (rider->cause.action == lit.cause.action) {
            rider->cause = charge_rename_cause(&use.charge.cause, rider->cause.source);
            rider->traits = 0;
        }
    land(game, &use);
    light_fuse(game, &use, lit.bursts_at);
}

/* Using an item: the user pays for it (the attempt, the item itself, mana, a cooldown), its shape
 * delivers the charge, and then any chain reactions go off. */

static void hit_self(game *game, const use *use, uint32_t flags, int32_t amount)
{
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = use->charge.cause;
    hit.target = use->user->handle;
    hit.flags = flags | DC_HIT_BARE;
    hit.amount = amount;
    hit.self_percent = 100;
    game->dealt_item = use->charge.item;
    world_or_abort(dc_resolve(game->world, &hit, NULL));
    aftermath_take_events(game);
}

static void drain_and_seize(game *game, const use *use)
{
    LIST_EACH (const struck, each, game->blast.struck) {
        if ((use->item->traits & ITEM_DRAINS) && each->hp_lost > 0)
            hit_self(game, use, DC_HIT_HELPFUL, each->hp_lost);
        if (use->item->traits & ITEM_SEIZES)
            hostage_seize(game, use->user, each->who, use->charge.item);
    }
}

static void start_cooldown(game *game, const use *use)
{
    dc_affliction rest = {.status = game->binding->cooldown};
    rest.duration = (dc_time)use->item->cooldown + item_time(game, use->user, use->charge.item);
    memcpy(rest.key, use->item->id, sizeof rest.key);
    world_or_abort(dc_afflict(game->world, use->user->handle, &use->charge.cause, &rest, NULL));
}

static void pay(game *game, use *use)
{
    const item *item = use->item;
    if (!(item->traits & ITEM_HELPFUL))
        guise_drop(game, use->user);
    use->charge.cause.action = dc_new_action(game->world);
    if (shape_of(item)->is_thrown)
        charge_add_riders(game, use->user, &use->charge);
    use->accuracy = actor_attempt(game, use->user, item_act(item), item->id)->accuracy;
    if (item->class == CLASS_GRENADE || item->class == CLASS_SUPPLY)
        pack_give(game, use->user, use->charge.item, -1);
    if (item->mana != 0)
        stats_spend_mana(game, use->user, item->mana);
    if (item->cooldown > 0)
        start_cooldown(game, use);
    aftermath_take_events(game);
}

void use_item(game *game, actor *user, int32_t item, point at)
{
    use use = {user, game_item(game, item), charge_prepare(game, user, item, at), 0};
    pay(game, &use);
    if (shape_of(use.item)->is_thrown) {
        shape_of(use.item)->deliver(game, &use);
    } else {
        blast_begin(game);
        shape_of(use.item)->deliver(game, &use);
        blast_finish(game, &use.charge);
        drain_and_seize(game, &use);
    }
    if (use.item->traits & ITEM_SPENDS_USER)
        hit_self(game, &use, DC_HIT_LETHAL, 0);
    blast_drain_queue(game);
}
