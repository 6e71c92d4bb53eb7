/* Using an item: the user pays for it (the attempt, the item itself, mana, a cooldown), its shape
 * delivers the charge, and then any chain reactions go off. */
#include "sim/combat/use.h"

#include <string.h>

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/hostage.h"
#include "sim/actors/pack.h"
#include "sim/actors/stats.h"
#include "sim/combat/aftermath.h"
#include "sim/combat/blast.h"
#include "sim/combat/charge.h"
#include "sim/combat/shape.h"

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

static void deliver_at_once(game *game, use *use)
{
    blast_begin(game);
    shape_of(use->item)->deliver(game, use);
    blast_finish(game, &use->charge);
    drain_and_seize(game, use);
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
    if (shape_of(use.item)->is_thrown)
        shape_of(use.item)->deliver(game, &use);
    else
        deliver_at_once(game, &use);
    if (use.item->traits & ITEM_SPENDS_USER)
        hit_self(game, &use, DC_HIT_LETHAL, 0);
    blast_drain_queue(game);
}
