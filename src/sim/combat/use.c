/* Using an item: paying for it, and carrying its charge to whoever its shape reaches. */
#include "sim/combat/use.h"

#include <string.h>

#include "sim/actors/actor.h"
#include "sim/actors/hostage.h"
#include "sim/actors/pack.h"
#include "sim/actors/stats.h"
#include "sim/combat/aftermath.h"
#include "sim/combat/aim.h"
#include "sim/combat/blast.h"
#include "sim/combat/charge.h"
#include "sim/combat/movement.h"
#include "sim/combat/trace.h"

/* One use, from the hand to the last victim. */
typedef struct use {
    actor *user;
    const item *item;
    charge charge;
    int32_t accuracy;
} use;

static void announce(game *game, const use *use, point reached)
{
    game_event *event =
        event_emit(game, EVENT_USED, use->user, game_actor_at(game, use->charge.at));
    event_at(game, event, reached)->item = use->charge.item;
    event->seen = event->seen || actor_is_player(game, use->user);
}

/* Returns the chance that it flew on: 0 or 100, but for a forecast, which makes no roll and
 * supposes a hit. `reach` is the chance that it came this far. */
static int32_t try_to_hit(game *game, const use *use, actor *target, int32_t reach)
{
    bool sure = (use->item->traits & ITEM_HELPFUL) || !actor_is_up(game, target);
    int32_t chance = sure ? 100 : dc_hit_chance(game->world, use->accuracy, target->handle);
    if (game->is_forecast) {
        LIST_PUSH(game->trace.chances, (hit_chance){target->handle, dc_scale(reach, chance)});
    } else if (sure || dc_roll_hit(game->world, use->user->handle, use->accuracy, target->handle)) {
        chance = 100;
    } else {
        event_emit(game, EVENT_MISSED, use->user, target)->item = use->charge.item;
        return 100;
    }
    blast_reach(game, target->at);
    blast_strike(game, &use->charge, target);
    return dc_scale(reach, 100 - chance);
}

static void touch(game *game, use *use)
{
    point landing;
    actor *target = game_actor_at(game, use->charge.at);
    if (point_steps(use->user->at, target->at) > 1 &&
        aim_leap_landing(game, use->user, target->at, &landing)) {
        movement_enter_tile(game, use->user, landing, NULL);
        use->charge.from = landing;
    }
    announce(game, use, target->at);
    if (actor_is_up(game, use->user))
        try_to_hit(game, use, target, 100);
}

/* The core's refusal is on record, but nothing rides along with it. */
static void pass_through(game *game, const use *use, const actor *spared)
{
    dc_hit hit;
    charge_hit(game, &use->charge, spared, &hit);
    hit.push = hit.status_count = 0;
    hit.flags |= DC_HIT_BARE;
    charge_deal(game, &use->charge, &hit);
}

/* Returns the chance that a shot gets past whoever is on a tile. */
static int32_t fly_over(game *game, const use *use, point at, int32_t reach)
{
    actor *target = game_actor_at(game, at);
    if (!target || (!actor_is_up(game, target) && !point_equal(at, use->charge.at)))
        return reach;
    if (!(use->item->traits & ITEM_HELPFUL) &&
        !dc_may_strike(game->world, &use->charge.cause, target->handle)) {
        pass_through(game, use, target);
        return reach;
    }
    int32_t onward = try_to_hit(game, use, target, reach);
    return use->item->shape == SHAPE_PIERCE ? reach : onward;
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
    trace_path(game, tiles, flown);
}

static actor *next_link(const game *game, const use *use, point from)
{
    actor *next = NULL;
    int nearest = use->charge.radius + 1;
    int reach = use->charge.radius / 10;
    for (int y = from.y - reach; y <= from.y + reach; y++)
        for (int x = from.x - reach; x <= from.x + reach; x++) {
            actor *each = game_actor_at(game, (point){x, y});
            if (!each || each == use->user || point_tenths(from, each->at) >= nearest ||
                !actor_is_up(game, each) || blast_has_struck(game, each) ||
                !line_is_clear(&game->board, &game->board.terrain, from, each->at, TERRAIN_WALL))
                continue;
            if (use->item->traits & ITEM_HELPFUL
                    ? actors_are_friendly(game, use->user, each)
                    : dc_may_strike(game->world, &use->charge.cause, each->handle)) {
                nearest = point_tenths(from, each->at);
                next = each;
            }
        }
    return next;
}

/* A spot, the user itself, or a chain and its jumps. None can miss. */
static void smite(game *game, use *use)
{
    actor *target = game_actor_at(game, use->charge.at);
    announce(game, use, target->at);
    for (int jumps = use->item->shape == SHAPE_CHAIN ? use->item->jumps : 0; target; jumps--) {
        point from = target->at;
        blast_reach(game, from);
        blast_strike(game, &use->charge, target);
        aftermath_take_events(game);
        target = jumps > 0 ? next_link(game, use, from) : NULL;
        if (target) {
            game_event *arc = event_emit(game, EVENT_ARC, use->user, target);
            arc->from = from;
            arc->item = use->charge.item;
        }
    }
}

static void spread(game *game, use *use)
{
    announce(game, use, use->charge.at);
    if (use->item->shape == SHAPE_AROUND)
        blast_announce(game, &use->charge);
    blast_spread(game, &use->charge);
}

static void light_fuse(game *game, use *use, int32_t fuse)
{
    const actor *hit = game_actor_at(game, use->charge.at);
    if ((use->charge.traits & PERK_STICKY) && hit && actors_are_hostile(game, use->user, hit))
        use->charge.stuck_to = hit->handle;
    use->charge.bursts_at = game_now(game) + fuse;
    LIST_PUSH(game->fuses, use->charge);
    game_event *event = event_emit(game, EVENT_FUSE_LIT, use->user, NULL);
    event_at(game, event, use->charge.at)->item = use->charge.item;
    event->amount = fuse;
}

/* A wall that the thrower did not know of drops it short. */
static void lob(game *game, use *use)
{
    point tiles[LINE_LIMIT];
    charge *charge = &use->charge;
    int count = line_trace(&game->board, charge->from, charge->at,
                           point_steps(charge->from, charge->at), TERRAIN_WALL, tiles);
    if (count > 0 && (board_traits(&game->board, tiles[count - 1]) & TERRAIN_WALL))
        count--;
    charge->at = count > 0 ? tiles[count - 1] : charge->from;
    trace_path(game, tiles, count);
    announce(game, use, charge->at);
    int32_t fuse = item_fuse(game, use->user, charge->item);
    if (fuse > 0 && !game->is_forecast)
        light_fuse(game, use, fuse);
    else
        blast_set_off(game, charge);
}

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

static void follow_through(game *game, const use *use)
{
    LIST_EACH (const struck, each, game->blast.struck) {
        if ((use->item->traits & ITEM_DRAINS) && each->hp_lost > 0)
            hit_self(game, use, DC_HIT_HELPFUL, each->hp_lost);
        if (use->item->traits & ITEM_SEIZES)
            hostage_seize(game, use->user, each->who);
    }
}

static void deliver(game *game, use *use)
{
    static void (*const by_shape[])(struct game *, struct use *) = {
        [SHAPE_SELF] = smite,   [SHAPE_TOUCH] = touch, [SHAPE_SHOT] = shoot,
        [SHAPE_PIERCE] = shoot, [SHAPE_CONE] = spread, [SHAPE_AROUND] = spread,
        [SHAPE_SPOT] = smite,   [SHAPE_CHAIN] = smite};
    blast_begin(game);
    by_shape[use->item->shape](game, use);
    blast_finish(game, &use->charge);
    follow_through(game, use);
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
    use->accuracy = actor_attempt(game, use->user, item_act(item), item->id)->accuracy;
    use->charge.cause.action = dc_new_action(game->world);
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
    if (use.item->shape == SHAPE_LOB)
        lob(game, &use);
    else
        deliver(game, &use);
    if (use.item->traits & ITEM_SPENDS_USER)
        hit_self(game, &use, DC_HIT_LETHAL, 0);
    blast_drain_queue(game);
}
