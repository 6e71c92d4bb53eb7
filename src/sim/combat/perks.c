/* A fitting or a relic is gear that names a perk, so the two work alike from here on. */
#include "sim/combat/perks.h"

#include "base/bounds.h"
#include "sim/actors/actor.h"
#include "sim/actors/pack.h"

static void add(perk_list *list, const game *game, int32_t row, int32_t item)
{
    const perk *perk = &game->content->perks.items[row];
    bool applies =
        item == NO_REFERENCE || perk->grenades.count == 0 || references_hold(&perk->grenades, item);
    if (!applies || list->count == PERKS_AT_ONCE)
        return;
    int32_t slot = list->count++;
    for (; slot > 0 && list->items[slot - 1] > perk; slot--)
        list->items[slot] = list->items[slot - 1];
    list->items[slot] = perk;
}

void perks_list(perk_list *list, const game *game, const actor *user, int32_t item)
{
    list->count = 0;
    if (!actor_is_player(game, user) ||
        (item != NO_REFERENCE && game_item(game, item)->class != CLASS_GRENADE))
        return;
    LIST_EACH (const int32_t, row, game->perks)
        add(list, game, *row, item);
    PACK_EACH (held, game, user)
        if (held->equipped && game_item(game, held->item)->perk != NO_REFERENCE)
            add(list, game, game_item(game, held->item)->perk, item);
}

/* Each self percentage scales what the others left, as it would scale the mode's own. */
static int32_t join_self_percents(const game *game, int32_t so_far, int32_t next)
{
    if (so_far == DC_NONE || next == DC_NONE)
        return so_far == DC_NONE ? next : so_far;
    int32_t usual = dc_policy(game->world, dc_team_mode(game->world, SIDE_ALLY), DC_RELATION_SELF,
                              DC_KIND_SPLASH, DC_ROLE_NONE)
                        .damage;
    return usual > 0       ? smaller(so_far * next / usual, DC_MAX_PERCENT)
           : so_far > next ? so_far
                           : next;
}

perk perks_sum(const game *game, const actor *user, int32_t item)
{
    perk_list list;
    perk sum = {.self_percent = DC_NONE};
    perks_list(&list, game, user, item);
    for (int32_t i = 0; i < list.count; i++) {
        const perk *each = list.items[i];
        sum.traits |= each->traits;
        sum.range += each->range;
        sum.radius += each->radius;
        sum.fuse += each->fuse;
        sum.push += each->push;
        sum.amount += each->amount;
        sum.time += each->time;
        sum.linger += each->linger;
        sum.self_percent = join_self_percents(game, sum.self_percent, each->self_percent);
    }
    return sum;
}
