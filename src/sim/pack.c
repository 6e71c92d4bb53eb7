/* Everything that anyone carries is in one list, game->holdings, sorted by owner. Equipping
 * an item adds its `worn` stats to the owner, and taking it off subtracts them. */
#include "sim/pack.h"

#include <string.h>

#include "sim/actor.h"

/* The index of the first holding whose owner comes after this one. */
static int32_t end_of(const holding *all, int32_t count, dc_actor owner)
{
    int32_t low = 0;
    while (low < count) {
        int32_t middle = low + (count - low) / 2;
        if (all[middle].owner <= owner)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* Moves the last of `count` holdings back to the end of its owner's. */
static void sort_in_last(holding *all, int32_t count)
{
    holding last = all[count - 1];
    int32_t place = end_of(all, count - 1, last.owner);
    memmove(all + place + 1, all + place, (size_t)(count - 1 - place) * sizeof last);
    all[place] = last;
}

void pack_sort_all(game *game)
{
    for (int32_t count = 2; count <= game->holdings.count; count++)
        sort_in_last(game->holdings.items, count);
}

pack pack_of(const game *game, const actor *actor)
{
    static holding nothing;
    holding *all = game->holdings.items;
    int32_t first = end_of(all, game->holdings.count, actor->handle - 1);
    int32_t count = end_of(all, game->holdings.count, actor->handle) - first;
    return (pack){count ? all + first : &nothing, count};
}

holding *pack_holding(const game *game, const actor *actor, int32_t item)
{
    pack carried = pack_of(game, actor);
    LIST_EACH (holding, each, carried)
        if (each->item == item)
            return each;
    return NULL;
}

int32_t pack_count(const game *game, const actor *actor, int32_t item)
{
    const holding *held = pack_holding(game, actor, item);
    return held ? held->count : 0;
}

static bool is_gun(const item *item)
{
    return item->class == CLASS_WEAPON && item->shape != SHAPE_TOUCH;
}

int32_t pack_gun(const game *game, const actor *actor)
{
    PACK_EACH (each, game, actor)
        if (each->equipped && is_gun(game_item(game, each->item)))
            return each->item;
    return NO_REFERENCE;
}

static bool is_plain_melee(const item *item)
{
    return item->shape == SHAPE_TOUCH &&
           !(item->traits & (ITEM_HELPFUL | ITEM_SEIZES | ITEM_SPENDS_USER));
}

int32_t pack_melee_item(const game *game, const actor *actor)
{
    if (actor->kind != NO_REFERENCE)
        LIST_EACH (const int32_t, each, game_kind(game, actor)->uses)
            if (is_plain_melee(game_item(game, *each)))
                return *each;
    PACK_EACH (each, game, actor) {
        const item *held = game_item(game, each->item);
        if (held->class == CLASS_WEAPON && is_plain_melee(held))
            return each->item;
    }
    return game->content->basics.unarmed;
}

bool pack_has_gear_slot(const game *game, const actor *actor)
{
    int worn = 0;
    PACK_EACH (each, game, actor)
        worn += each->equipped && game_item(game, each->item)->class == CLASS_GEAR;
    return worn < game->content->basics.gear_slots;
}

refusal pack_check_equip(const game *game, const actor *actor, int32_t item)
{
    const holding *held = pack_holding(game, actor, item);
    if (!held)
        return REFUSED_NOT_CARRIED;
    if (game_item(game, item)->class != CLASS_GEAR)
        return is_gun(game_item(game, item)) ? ACCEPTED : REFUSED_WRONG_ITEM;
    return held->equipped || pack_has_gear_slot(game, actor) ? ACCEPTED : REFUSED_NO_SLOT;
}

void pack_equip(game *game, const actor *actor, int32_t item, bool on)
{
    holding *held = pack_holding(game, actor, item);
    if (!held || held->equipped == on)
        return;
    if (on && is_gun(game_item(game, item)))
        pack_equip(game, actor, pack_gun(game, actor), false);
    held->equipped = on;
    stats_add(game, game_actor(game, actor->handle), &game_item(game, item)->worn, on ? 1 : -1);
}

static void give_first(game *game, const actor *actor, int32_t item, int32_t count)
{
    LIST_PUSH(game->holdings, (holding){actor->handle, item, count, false});
    sort_in_last(game->holdings.items, game->holdings.count);
    bool has_gun = is_gun(game_item(game, item)) && pack_gun(game, actor) != NO_REFERENCE;
    if (!has_gun && pack_check_equip(game, actor, item) == ACCEPTED)
        pack_equip(game, actor, item, true);
}

void pack_give(game *game, const actor *actor, int32_t item, int32_t count)
{
    holding *held = pack_holding(game, actor, item);
    int64_t sum = (int64_t)count + (held ? held->count : 0);
    int32_t total = sum < STACK_LIMIT ? (int32_t)sum : STACK_LIMIT;
    if (held && total > 0) {
        held->count = total;
    } else if (held) {
        pack_equip(game, actor, item, false);
        LIST_REMOVE(game->holdings, (int32_t)(held - game->holdings.items));
    } else if (total > 0) {
        give_first(game, actor, item, total);
    }
}

void loot_drop(game *game, point at, int32_t item, int32_t count)
{
    if (count > 0 && board_contains(&game->board, at))
        LIST_PUSH(game->loot, (loot){at, item, count < STACK_LIMIT ? count : STACK_LIMIT,
                                     player_sees(game, at)});
}

const loot *loot_at(const game *game, point at)
{
    LIST_EACH (const loot, each, game->loot)
        if (point_equal(each->at, at))
            return each;
    return NULL;
}

void pack_receive(game *game, const actor *actor, int32_t item, int32_t count)
{
    game_event *event = event_emit(game, EVENT_PICKED_UP, actor, actor);
    event->item = item;
    event->amount = count;
    pack_give(game, actor, item, count);
}

void pack_pick_up(game *game, const actor *actor)
{
    for (const loot *found; (found = loot_at(game, actor->at));) {
        pack_receive(game, actor, found->item, found->count);
        LIST_REMOVE(game->loot, (int32_t)(found - game->loot.items));
    }
}
