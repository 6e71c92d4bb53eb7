/* The belt says how many of each grenade the player begins a fight with; the grenades themselves
 * are in the pack. An offer is drawn from every reward that would change something, and depends on
 * the seed and on what the run has, not on the dice of the fight. */
#include "campaign/rewards.h"

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/travel.h"
#include "combat/charge.h"
#include "sim/pack.h"

enum { REWARD_LANE = 3000, NEW_KIND_COUNT = 2, RANK = 1000 };

static rating *belt_slot(const game *game, int32_t grenade)
{
    LIST_EACH (rating, each, campaign_progress(game)->belt)
        if (each->of == grenade)
            return each;
    return NULL;
}

int32_t belt_size(const game *game, int32_t grenade)
{
    const rating *slot = belt_slot(game, grenade);
    return slot ? slot->value : 0;
}

static int32_t belt_total(const game *game)
{
    int32_t total = 0;
    LIST_EACH (const rating, each, campaign_progress(game)->belt)
        progress_add(&total, each->value);
    return total;
}

/* The difficulty's change is spread: it takes from the fullest kind, and adds to the emptiest. */
void belt_put_on(game *game)
{
    rating_list *belt = &campaign_progress(game)->belt;
    int32_t change = plan_difficulty(game)->belt;
    int32_t way = change < 0 ? -1 : 1;
    LIST_EACH (const rating, each, plan_hero(game)->pack)
        if (plan_of(game)->belt.kinds > 0 && each->value > 0 &&
            game_item(game, each->of)->class == CLASS_GRENADE)
            LIST_PUSH(*belt, *each);
    for (; change != 0 && belt->count > 0; change -= way) {
        rating *slot = belt->items;
        LIST_EACH (rating, each, *belt)
            slot = each->value * way < slot->value * way ? each : slot;
        slot->value = larger(slot->value + way, 1);
    }
}

void belt_fill(game *game)
{
    const actor *player = game_player(game);
    LIST_EACH (const rating, each, campaign_progress(game)->belt)
        pack_give(game, player, each->of,
                  larger(each->value - pack_count(game, player, each->of), 0));
}

/* What would change something */

static bool perk_changes(const game *game, const perk *perk, int32_t row)
{
    const item *grenade = game_item(game, row);
    if (perk->grenades.count > 0 && !references_hold(&perk->grenades, row))
        return false;
    uint32_t of_fuses = PERK_STICKY | PERK_WARNING;
    return perk->range || perk->radius || perk->time || perk->rider != NO_REFERENCE ||
           (perk->traits & ~of_fuses) || (grenade->fuse > 0 && perk->fuse) ||
           (item_fuse(game, game_player(game), row) > 0 && (perk->traits & of_fuses)) ||
           (grenade->amount > 0 && (perk->amount || perk->self_percent != DC_NONE)) ||
           (grenade->push > 0 && perk->push) || (grenade->zone != NO_REFERENCE && perk->linger);
}

/* How many kinds on the belt a perk changes. */
static int kinds_changed_by(const game *game, const perk *perk)
{
    int count = 0;
    LIST_EACH (const rating, each, campaign_progress(game)->belt)
        count += perk_changes(game, perk, each->of);
    return count;
}

static bool has_perk(const game *game, int32_t row)
{
    perk_list own;
    perks_list(&own, game, game_player(game), NO_REFERENCE);
    for (int32_t i = 0; i < own.count; i++)
        if (own.items[i] == &game->content->perks.items[row])
            return true;
    return false;
}

/* A push and a pull on one grenade would cancel out. */
static bool undoes_a_perk(const game *game, const perk *perk)
{
    LIST_EACH (const int32_t, grenade, perk->grenades)
        if (perk->push * perks_sum(game, game_player(game), *grenade).push < 0)
            return true;
    return false;
}

static bool perk_is_of_use(const game *game, int32_t row)
{
    return (campaign_progress(game)->belt.count == 0 ||
            kinds_changed_by(game, &game->content->perks.items[row]) > 0) &&
           !has_perk(game, row) && !undoes_a_perk(game, &game->content->perks.items[row]);
}

bool rewards_is_of_use(const game *game, int32_t item)
{
    const struct item *thing = game_item(game, item);
    bool is_kept =
        thing->class == CLASS_WEAPON || thing->class == CLASS_SPELL || thing->class == CLASS_GEAR;
    return !(is_kept && pack_count(game, game_player(game), item) > 0) &&
           (thing->perk == NO_REFERENCE || perk_is_of_use(game, thing->perk));
}

/* Whether one of the player's perks or fittings would be left with nothing to change. */
static bool is_built_on(const game *game, int32_t grenade)
{
    perk_list own;
    perks_list(&own, game, game_player(game), grenade);
    for (int32_t i = 0; i < own.count; i++)
        if (perk_changes(game, own.items[i], grenade) && kinds_changed_by(game, own.items[i]) == 1)
            return true;
    return false;
}

/* A hero's way of fighting rests on the kinds of which it brings the most. */
static bool is_mainstay(const game *game, int32_t grenade)
{
    int32_t own = 0;
    int32_t most = 0;
    int32_t least = INT32_MAX;
    LIST_EACH (const rating, each, plan_hero(game)->pack)
        if (each->value > 0 && game_item(game, each->of)->class == CLASS_GRENADE) {
            own = each->of == grenade ? each->value : own;
            most = larger(most, each->value);
            least = smaller(least, each->value);
        }
    return own == most && most > least;
}

static bool has_served(const game *game, int32_t kind)
{
    LIST_EACH (const actor, each, game->actors)
        if (each->standing.enlisted && each->kind == kind)
            return true;
    return false;
}

/* Every reward that could be offered */

static reward of_item(reward_kind kind, int32_t item, int32_t count, int32_t replaces)
{
    return (reward){(int32_t)kind, item, count, replaces, NO_REFERENCE, NO_REFERENCE};
}

static void list_new_kinds(const game *game, const reference_list *grenades, reward_list *all)
{
    const rating_list *belt = &campaign_progress(game)->belt;
    const struct belt_plan *limits = &plan_of(game)->belt;
    int32_t room = smaller(limits->most - belt_total(game), NEW_KIND_COUNT);
    LIST_EACH (const int32_t, grenade, *grenades) {
        if (belt_slot(game, *grenade))
            continue;
        if (belt->count < limits->kinds && room > 0)
            LIST_PUSH(*all, of_item(REWARD_KIND, *grenade, room, NO_REFERENCE));
        else
            LIST_EACH (const rating, old, *belt)
                if (!is_built_on(game, old->of) && !is_mainstay(game, old->of))
                    LIST_PUSH(*all, of_item(REWARD_KIND, *grenade, old->value, old->of));
    }
}

static void list_fittings_and_perks(const game *game, reward_list *all)
{
    LIST_EACH (const int32_t, each, plan_of(game)->rewards.fittings)
        if (pack_has_gear_slot(game, game_player(game)) && rewards_is_of_use(game, *each))
            LIST_PUSH(*all, (reward){REWARD_FITTING, *each, 1, NO_REFERENCE,
                                     game_item(game, *each)->perk, NO_REFERENCE});
    for (int32_t perk = 0; plan_of(game)->level_by_district && perk < game->content->perks.count;
         perk++)
        if ((references_hold(&plan_of(game)->perks, perk) ||
             references_hold(&plan_hero(game)->perks, perk)) &&
            perk_is_of_use(game, perk))
            LIST_PUSH(*all,
                      (reward){REWARD_PERK, NO_REFERENCE, 1, NO_REFERENCE, perk, NO_REFERENCE});
}

static void list_all(const game *game, reward_list *all)
{
    const campaign_plan *plan = plan_of(game);
    list_new_kinds(game, &plan->rewards.grenades, all);
    list_new_kinds(game, &plan_hero(game)->grenades, all);
    LIST_EACH (const rating, each, campaign_progress(game)->belt)
        if (belt_total(game) < plan->belt.most)
            LIST_PUSH(*all, of_item(REWARD_MORE, each->of, 1, NO_REFERENCE));
    list_fittings_and_perks(game, all);
    LIST_EACH (const rating, each, plan->rewards.supplies)
        if (each->value > 0 && rewards_is_of_use(game, each->of))
            LIST_PUSH(*all, of_item(REWARD_SUPPLY, each->of, each->value, NO_REFERENCE));
    LIST_EACH (const int32_t, each, plan->recruits)
        if (plan->rewards.recruits && people_squad_has_room(game) && !has_served(game, *each))
            LIST_PUSH(*all,
                      (reward){REWARD_RECRUIT, NO_REFERENCE, 1, NO_REFERENCE, NO_REFERENCE, *each});
}

/* Drawing */

/* To the player a fitting and a perk are one kind of reward. */
static int family_of(const reward *reward)
{
    return reward->kind == REWARD_PERK ? REWARD_FITTING : reward->kind;
}

static int times_among(const reward_list *list, const reward *thing)
{
    int times = 0;
    LIST_EACH (const reward, each, *list)
        times += each->item == thing->item && each->perk == thing->perk &&
                 each->creature == thing->creature;
    return times;
}

/* Each family is as likely as another, however many rewards it has. One that is not on offer yet
 * comes first, no one thing is in an offer twice, and a thing ranks lower each time that the run
 * has seen it. Supplies never run out, so they rank with a second reward of a family, or they would
 * be in every offer. NULL if nothing is left. */
static const reward *draw(const progress *progress, const reward_list *all, random_stream *random)
{
    int luck[REWARD_KIND_COUNT];
    const reward *best = NULL;
    int least = INT32_MAX;
    int ties = 0;
    for (int family = 0; family < REWARD_KIND_COUNT; family++)
        luck[family] = random_below(random, RANK) + (family == REWARD_SUPPLY ? RANK : 0);
    LIST_EACH (const reward, each, *all) {
        int rank = luck[family_of(each)];
        LIST_EACH (const reward, other, progress->rewards)
            rank += family_of(other) == family_of(each) ? RANK : 0;
        if (rank > least || times_among(&progress->rewards, each) > 0)
            continue;
        rank += times_among(&progress->offered, each) * RANK / 2;
        if (rank > least)
            continue;
        ties = rank < least ? 1 : ties + 1;
        least = rank;
        best = random_below(random, ties) == 0 ? each : best;
    }
    return best;
}

static bool is_last_fight(const game *game)
{
    return campaign_progress(game)->ahead.count == 0 && route_offer_count(game) == 0;
}

bool rewards_would_be_offered(const game *game)
{
    return !is_last_fight(game) && !campaign_progress(game)->withheld;
}

void rewards_offer(game *game, int32_t choices)
{
    progress *progress = campaign_progress(game);
    if (is_last_fight(game))
        return;
    if (progress->withheld) {
        progress->withheld = false;
        world_or_abort(dc_clear_strikes(game->world, game_player(game)->handle));
        grant_news(game, plan_of(game)->notices.no_reward);
        return;
    }
    reward_list all = {0};
    uint64_t place = (uint64_t)route_number(game) * CELL_LIMIT + (uint64_t)progress->board;
    random_stream random = random_from(game->seed, REWARD_LANE + place);
    list_all(game, &all);
    progress->rewards.count = 0;
    for (const reward *next;
         progress->rewards.count < larger(choices, 1) && (next = draw(progress, &all, &random));) {
        LIST_PUSH(progress->rewards, *next);
        LIST_PUSH(progress->offered, *next);
    }
    LIST_FREE(all);
}

static void change_belt(game *game, reward reward)
{
    const actor *player = game_player(game);
    rating *slot = belt_slot(game, reward.kind == REWARD_MORE ? reward.item : reward.replaces);
    if (!slot) {
        LIST_PUSH(campaign_progress(game)->belt, (rating){reward.item, reward.count});
    } else if (reward.kind == REWARD_MORE) {
        slot->value += reward.count;
    } else {
        pack_give(game, player, slot->of, -slot->value);
        *slot = (rating){reward.item, reward.count};
    }
}

void rewards_take(game *game, int32_t choice)
{
    const reward taken = campaign_progress(game)->rewards.items[choice];
    campaign_progress(game)->rewards.count = 0;
    if (taken.kind == REWARD_KIND || taken.kind == REWARD_MORE)
        change_belt(game, taken);
    if (taken.kind == REWARD_PERK)
        LIST_PUSH(game->perks, taken.perk);
    grant_item(game, taken.item, taken.count);
    actor *recruit = taken.kind == REWARD_RECRUIT
                         ? people_spawn(game, taken.creature, game_player(game)->at, ERRAND_FOLLOW)
                         : NULL;
    if (recruit) {
        people_enlist(game, recruit);
        event_emit(game, EVENT_RECRUITED, game_player(game), recruit);
    }
}

void reward_describe(const game *game, reward reward, reward_words *words)
{
    const content *content = game->content;
    const item *item = reward.item == NO_REFERENCE ? NULL : game_item(game, reward.item);
    const char *name = item ? item->name : "";
    const char *about = item ? item->about : NULL;
    if (reward.perk != NO_REFERENCE) {
        name = item ? name : content->perks.items[reward.perk].name;
        about = content->perks.items[reward.perk].about;
    }
    if (reward.creature != NO_REFERENCE) {
        name = content->creatures.items[reward.creature].name;
        about = content->creatures.items[reward.creature].about;
    }
    words->about = about ? about : "";
    if (reward.replaces != NO_REFERENCE)
        text_format(words->title, CAMPAIGN_TEXT, "New: %s x%d, in place of your %s", name,
                    reward.count, game_item(game, reward.replaces)->name);
    else if (reward.kind == REWARD_KIND)
        text_format(words->title, CAMPAIGN_TEXT, "New: %s x%d, on your belt", name, reward.count);
    else if (reward.kind == REWARD_MORE)
        text_format(words->title, CAMPAIGN_TEXT, "One more %s (%d in all)", name,
                    belt_size(game, reward.item) + 1);
    else if (reward.kind == REWARD_SUPPLY)
        text_format(words->title, CAMPAIGN_TEXT, "Supplies: %s x%d", name, reward.count);
    else
        text_format(words->title, CAMPAIGN_TEXT, "%s: %s",
                    reward.kind == REWARD_RECRUIT ? "Recruit"
                    : reward.kind == REWARD_PERK  ? "Perk"
                                                  : "Fitting",
                    name);
}
