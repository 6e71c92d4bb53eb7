/* One use of an item, with its numbers fixed and the user's perks counted. */
#include "combat/charge.h"

#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "combat/blast.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/senses.h"

/* Perks. A fitting or a relic is gear that names a perk, so the two work alike from here on. */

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

/* A charge fixes an item's numbers at the moment of use, perks and modifiers included.
 * From a charge this file works out the tiles that are reached, and the dc_hit that each target is
 * dealt.
 */

int item_range(const game *game, const actor *user, int32_t item)
{
    const struct item *used = game_item(game, item);
    if (used->class != CLASS_GRENADE)
        return used->range;
    return clamp(used->range + perks_sum(game, user, item).range, 1, SIGHT_LIMIT);
}

int32_t item_fuse(const game *game, const actor *user, int32_t item)
{
    const struct item *used = game_item(game, item);
    return used->fuse ? clamp(used->fuse + perks_sum(game, user, item).fuse, 0, INT32_MAX) : 0;
}

int32_t item_time(const game *game, const actor *user, int32_t item)
{
    const struct item *used = game_item(game, item);
    if (used->class == CLASS_SUPPLY)
        return TURN;
    int32_t time = dc_attribute(game->world, user->handle, DC_ATTACK_TIME);
    if (used->class != CLASS_GRENADE)
        return time;
    /* A perk on top of haste makes no more than two throws a turn. */
    int32_t fitted =
        dc_scale(time, clamp(100 + perks_sum(game, user, item).time, 10, DC_MAX_PERCENT));
    return larger(fitted, smaller(time, TURN / 2));
}

dc_act item_act(const item *item)
{
    bool helpful = item->traits & ITEM_HELPFUL;
    if (item->class == CLASS_SUPPLY)
        return DC_ACT_OTHER;
    if (item->traits & ITEM_MAGIC)
        return helpful ? DC_ACT_CAST : DC_ACT_SPELL_ATTACK;
    return helpful ? DC_ACT_ABILITY : DC_ACT_ATTACK;
}

charge charge_of(const game *game, int32_t row, const dc_cause *cause, point at)
{
    const item *item = game_item(game, row);
    return (charge){.item = row,
                    .cause = *cause,
                    .from = at,
                    .at = at,
                    .amount = item->amount,
                    .radius = item->radius,
                    .push = item->push,
                    .self_percent = item->self_percent,
                    .perk_percent = DC_NONE,
                    .linger = 100};
}

dc_cause charge_rename_cause(const dc_cause *cause, const char name[ID_SIZE])
{
    dc_cause renamed = *cause;
    if (name[0])
        memcpy(renamed.source, name, sizeof renamed.source);
    return renamed;
}

static void apply_perks(charge *charge, const perk *perks)
{
    charge->traits = perks->traits;
    charge->perk_percent = perks->self_percent;
    charge->amount = dc_scale(charge->amount, clamp(100 + perks->amount, 10, DC_MAX_PERCENT));
    charge->linger = clamp(100 + perks->linger, 10, DC_MAX_PERCENT);
    if (charge->radius > 0)
        charge->radius = clamp(charge->radius + perks->radius, 10, RADIUS_LIMIT);
    if (charge->push > 0)
        charge->push = clamp(charge->push + perks->push, 0, LINE_LIMIT);
}

/* The attack modifiers of someone who uses an item. */
static void apply_attack(const game *game, const actor *user, const item *used, charge *charge)
{
    dc_act act = item_act(used);
    const dc_verdict *verdict = act == DC_ACT_ATTACK || act == DC_ACT_SPELL_ATTACK
                                    ? dc_ask(game->world, user->handle, act, used->id)
                                    : NULL;
    if (verdict && verdict->answer != DC_ANSWER_FORBIDDEN)
        charge->amount = dc_scale(charge->amount, verdict->attack_percent);
}

charge charge_at_rest(const game *game, const actor *user, int32_t item, point at)
{
    const struct item *used = game_item(game, item);
    const dc_cause cause = dc_cause_of(game->world, user->handle, used->name);
    charge charge = charge_of(game, item, &cause, shape_of(used)->around_user ? user->at : at);
    charge.from = user->at;
    charge.cause.action = UINT64_MAX; /* use_item() replaces it with a real action */
    if (used->strength > 0) {
        int32_t attack = dc_get_trait(game->world, user->handle, DC_TRAIT_ATTRIBUTE, DC_ATTACK);
        charge.amount = clamp(charge.amount + dc_scale(attack, used->strength), 0, DC_MAX_AMOUNT);
    }
    if (shape_of(used)->is_cone)
        charge.radius = 10 * used->range + 5;
    if (used->class == CLASS_GRENADE) {
        perk perks = perks_sum(game, user, item);
        apply_perks(&charge, &perks);
    }
    return charge;
}

charge charge_prepare(const game *game, const actor *user, int32_t item, point at)
{
    charge charge = charge_at_rest(game, user, item, at);
    apply_attack(game, user, game_item(game, item), &charge);
    return charge;
}

/* A helpful grenade carries only the riders that name it. */
void charge_add_riders(game *game, const actor *user, const charge *thrown)
{
    const item *grenade = game_item(game, thrown->item);
    perk_list perks;
    perks_list(&perks, game, user, thrown->item);
    for (int32_t i = 0; i < perks.count; i++) {
        int32_t row = perks.items[i]->rider;
        if (row == NO_REFERENCE ||
            ((grenade->traits & ITEM_HELPFUL) && perks.items[i]->grenades.count == 0))
            continue;
        perk sum = perks_sum(game, user, thrown->item);
        dc_cause cause = charge_rename_cause(&thrown->cause, game_item(game, row)->name);
        charge rider = charge_of(game, row, &cause, thrown->at);
        if (rider.self_percent == DC_NONE)
            rider.self_percent = thrown->self_percent;
        apply_perks(&rider, &sum);
        if (!(game_item(game, row)->traits & ITEM_HELPFUL))
            apply_attack(game, user, grenade, &rider);
        LIST_PUSH(game->riders, rider);
    }
}

point charge_centre(const game *game, const charge *charge)
{
    return shape_of(game_item(game, charge->item))->is_cone ? charge->from : charge->at;
}

/* How far a tile lies along the charge's flight, measured from `centre`; negative is behind. */
static int64_t ahead(const charge *charge, point centre, point at)
{
    return (at.x - centre.x) * (charge->at.x - charge->from.x) +
           (at.y - centre.y) * (charge->at.y - charge->from.y);
}

static bool in_cone(const charge *charge, point at)
{
    int64_t along = ahead(charge, charge->from, at);
    return along > 0 && 2 * along * along >= (int64_t)point_squared(charge->from, at) *
                                                 point_squared(charge->from, charge->at);
}

static bool behind_cover(const game *game, point centre, point at)
{
    point corner = {centre.x < at.x ? centre.x : at.x, centre.y < at.y ? centre.y : at.y};
    for (int y = corner.y; y <= corner.y + abs(at.y - centre.y); y++)
        for (int x = corner.x; x <= corner.x + abs(at.x - centre.x); x++) {
            const actor *between = game_actor_at(game, (point){x, y});
            if (between && actor_has_trait(game, between, CREATURE_COVER) &&
                line_crosses(centre, at, between->at) && actor_is_up(game, between))
                return true;
        }
    return false;
}

bool charge_reaches(const game *game, const charge *charge, point at)
{
    const board *board = &game->board;
    point centre = charge_centre(game, charge);
    /* This is point_tenths() <= radius, without the root. */
    if (100 * point_squared(centre, at) > charge->radius * charge->radius + charge->radius ||
        !board_contains(board, at) || !board_contains(board, centre))
        return false;
    if (shape_of(game_item(game, charge->item))->is_cone && !in_cone(charge, at))
        return false;
    if ((charge->traits & PERK_SHAPED) && ahead(charge, centre, at) < 0)
        return false;
    return point_steps(centre, at) < 2 ||
           (line_is_clear(board, &board->terrain, centre, at, TERRAIN_WALL) &&
            !behind_cover(game, centre, at));
}

int charge_line(const game *game, const charge *charge, point tiles[LINE_LIMIT])
{
    int range = game_item(game, charge->item)->range;
    int count = line_trace(&game->board, charge->from, charge->at, range, TERRAIN_SOLID, tiles);
    while (count > 0 && !point_within(charge->from, tiles[count - 1], range))
        count--;
    return count;
}

/* The perks' self percentage covers every blast that the player begins, and what those fling. For a
 * grenade, and all that it sets off, they are the perks that it was thrown with. */
static int32_t self_percent_of(const game *game, const charge *charge, const actor *target,
                               dc_kind kind)
{
    if (!actor_is_player(game, target) || (kind != DC_KIND_SPLASH && kind != DC_KIND_DISPLACEMENT))
        return charge->self_percent;
    const struct charge *first = game->blast.thrown ? game->blast.thrown : charge;
    int32_t percent = game_item(game, first->item)->class == CLASS_GRENADE
                          ? first->perk_percent
                          : perks_sum(game, target, NO_REFERENCE).self_percent;
    return percent == DC_NONE ? charge->self_percent : percent;
}

void charge_hit(const game *game, const charge *charge, const actor *target, dc_hit *hit)
{
    const item *item = game_item(game, charge->item);
    const binding *binding = game->binding;
    bool is_splash = shape_of(item)->is_splash;
    int32_t element = game_bound(game, TABLE_ELEMENT, item->element);
    dc_hit_init(hit, sizeof *hit);
    hit->cause = charge->cause;
    hit->target = target->handle;
    hit->kind = is_splash ? DC_KIND_SPLASH : DC_KIND_DIRECT;
    hit->flags = (item->traits & ITEM_HELPFUL ? DC_HIT_HELPFUL : 0U) |
                 (item->traits & ITEM_MAGIC ? DC_HIT_MAGIC : 0U) |
                 (item->traits & ITEM_LETHAL ? DC_HIT_LETHAL : 0U);
    hit->amount = charge->amount;
    hit->push = charge->push > 0 && (actor_has_trait(game, target, CREATURE_STEADY) ||
                                     actor_is_fixed(game, target))
                    ? 0
                    : charge->push;
    hit->element = element == DC_NONE ? DC_ELEMENT_NONE : element;
    hit->self_percent = self_percent_of(game, charge, target, hit->kind);
    const struct bound_item *bound = &binding->items.items[charge->item];
    hit->statuses = binding->afflictions.items + bound->first_status;
    hit->status_count = bound->status_count;
    hit->cures = binding->cures.items + bound->first_cure;
    hit->cure_count = bound->cure_count;
    hit->immunity = item->immunity;
    if (is_splash || shape_of(item)->is_cone) {
        hit->radius = charge->radius;
        hit->distance = point_tenths(charge_centre(game, charge), target->at);
    }
}

bool charge_passes(const game *game, const charge *charge, const actor *target)
{
    dc_hit hit;
    const dc_outcome *outcome;
    if (dc_may_strike(game->world, &charge->cause, target->handle))
        return false;
    charge_hit(game, charge, target, &hit);
    return dc_forecast(game->world, &hit, &outcome) == DC_OK &&
           outcome->blocked == DC_REASON_POLICY;
}

const dc_outcome *charge_deal(game *game, const charge *charge, const dc_hit *hit)
{
    const dc_outcome *outcome = NULL;
    game->dealt_item = charge->item;
    if (hit->amount == 0 && hit->push == 0 && hit->status_count == 0 && hit->cure_count == 0 &&
        !(hit->flags & DC_HIT_LETHAL))
        return NULL;
    if (hit->cause.flags & DC_CAUSE_PLAYER)
        senses_join_fight(game, game_actor(game, hit->target));
    world_or_abort(dc_resolve(game->world, hit, &outcome));
    return outcome;
}

void charge_hit_in_place(const game *game, const charge *charge, const actor *target, dc_kind kind,
                         dc_hit *hit)
{
    charge_hit(game, charge, target, hit);
    hit->kind = kind;
    hit->self_percent = self_percent_of(game, charge, target, kind);
    hit->radius = hit->distance = hit->push = 0;
}

void charge_deal_in_place(game *game, const charge *charge, const actor *target, dc_kind kind)
{
    dc_hit hit;
    charge_hit_in_place(game, charge, target, kind, &hit);
    charge_deal(game, charge, &hit);
    aftermath_take_events(game);
}

void charge_apply(game *game, const dc_cause *cause, int32_t item, actor *target)
{
    charge charge = charge_of(game, item, cause, target->at);
    charge_deal_in_place(game, &charge, target, DC_KIND_DIRECT);
}
