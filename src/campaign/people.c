/* The people of a run: who they are to the player, how they grow, and what they are given. */
#include "campaign/people.h"

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/plan.h"
#include "campaign/travel.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"

/* Grants. Gives out effects, items and news, each with the event that puts it in the log. */

void grant_effect(game *game, dc_actor giver, int32_t item, actor *target)
{
    if (item == NO_REFERENCE)
        return;
    const dc_cause cause = dc_cause_of(game->world, giver, game_item(game, item)->name);
    charge_apply(game, &cause, item, target);
}

void grant_item(game *game, int32_t item, int32_t count)
{
    if (count > 0 && item != NO_REFERENCE)
        pack_receive(game, game_player(game), item, count);
}

void grant_items(game *game, const rating_list *items)
{
    LIST_EACH (const rating, each, *items)
        grant_item(game, each->of, each->value);
}

void grant_news(game *game, const char *news)
{
    if (news)
        event_emit(game, EVENT_NEWS, NULL, game_player(game))->text = news;
}

void grant_tidings(game *game, const actor *person, const char *text, int32_t item)
{
    if (!text)
        return;
    game_event *event = event_emit(game, EVENT_TIDINGS, NULL, person);
    event->text = text;
    event->item = item;
}

/* Levels. The squad shares one level. Each level adds the plan's growth to every member, and one
 * that is won by experience earns the player a perk. Experience can be lost, but a level never is.
 */

enum { PERK_LANE = 1000 };

/* A level past the last needs the same as the last. */
static int32_t experience_for(const game *game, int32_t level)
{
    const campaign_plan *plan = plan_of(game);
    int32_t step = level - 1 < plan->levels.count ? level - 1 : plan->levels.count;
    return step > 0 ? plan->levels.items[step - 1] : 0;
}

int32_t levels_next_at(const game *game)
{
    return experience_for(game, campaign_progress(game)->level + 1);
}

void levels_gain(game *game, int32_t experience)
{
    progress_add(&campaign_progress(game)->experience, experience);
}

void levels_lose(game *game, int32_t percent)
{
    int32_t level = campaign_progress(game)->level -
                    (campaign_progress(game)->level > plan_of(game)->levels.count);
    int32_t span = experience_for(game, level + 1) - experience_for(game, level);
    progress_add(&campaign_progress(game)->experience, -dc_scale(span, percent));
}

void levels_grow(game *game, actor *actor, const stats *stats, int times)
{
    stats_add(game, actor, stats, times);
    if (stats->hp > 0 && actor_is_up(game, actor))
        world_or_abort(dc_set_vitals(game->world, actor->handle,
                                     actor_hp(game, actor) + stats->hp * times, DC_NONE));
}

/* Gives a member of the squad the tricks of the squad's level. */
static void levels_teach(game *game, const actor *member)
{
    LIST_EACH (const rating, each, plan_part(game, member)->learns)
        if (each->value <= campaign_progress(game)->level &&
            pack_count(game, member, each->of) == 0) {
            pack_give(game, member, each->of, 1);
            grant_tidings(game, member, plan_of(game)->notices.learned, each->of);
        }
}

static bool is_level_due(const game *game)
{
    const progress *progress = campaign_progress(game);
    if (plan_of(game)->level_by_district)
        return progress->level < smaller(route_number(game), LEVEL_LIMIT);
    return progress->level <= plan_of(game)->levels.count &&
           progress->experience >= levels_next_at(game);
}

void levels_update(game *game)
{
    progress *progress = campaign_progress(game);
    while (is_level_due(game)) {
        progress->level++;
        progress->perks_due += !plan_of(game)->level_by_district;
        LIST_EACH (actor, each, game->actors)
            if (each == game_player(game) || (each->standing.enlisted && each->present)) {
                levels_grow(game, each, &plan_of(game)->growth, 1);
                levels_teach(game, each);
            }
        if (!plan_of(game)->level_by_district)
            event_emit(game, EVENT_LEVEL, NULL, game_player(game))->amount = progress->level;
    }
}

static bool may_offer(const game *game, int32_t perk)
{
    const reference_list *common = &plan_of(game)->perks;
    return !references_hold(&game->perks, perk) &&
           (common->count == 0 || references_hold(common, perk) ||
            references_hold(&plan_hero(game)->perks, perk));
}

/* The draw depends only on the seed and on the perks taken, so asking twice gives the same offer.
 */
int levels_perk_offer(const game *game, int32_t perks[PERK_CHOICES])
{
    if (campaign_progress(game)->outcome != RUN_GOING || campaign_progress(game)->perks_due == 0)
        return 0;
    random_stream random = random_from(game->seed, PERK_LANE + (uint64_t)game->perks.count);
    int left = 0;
    for (int32_t perk = 0; perk < game->content->perks.count; perk++) {
        if (!may_offer(game, perk))
            continue;
        int slot = left < PERK_CHOICES ? left : random_below(&random, left + 1);
        if (slot < PERK_CHOICES)
            perks[slot] = perk;
        left++;
    }
    return left < PERK_CHOICES ? left : PERK_CHOICES;
}

/* People. Spawns the campaign's creatures, and answers who is in the squad, who follows it and who
 * holds a grudge. Sides and grudges are the core's; the campaign adds only each actor's standing.
 */

enum { PLACING_STEPS = 6 }; /* how far from its place a creature may be put */

bool people_place_near(game *game, actor *actor, point near)
{
    point at;
    if (!ground_find_room(game, near, PLACING_STEPS, &at))
        return false;
    roster_place(game, actor, at);
    return true;
}

void people_welcome(game *game, actor *newcomer)
{
    const creature *creature = game_kind(game, newcomer);
    LIST_EACH (const rating, ware, creature->part.wares)
        pack_give(game, newcomer, ware->of, ware->value);
    if (campaign_progress(game)->outcome == RUN_GOING &&
        actor_team(game, newcomer) == SIDE_HOSTILE) {
        levels_grow(game, newcomer, &plan_difficulty(game)->foes, 1);
        levels_grow(game, newcomer, &route_stage(game)->foes, 1);
    }
    /* Someone who is met lying wounded did not do it to themselves. */
    int32_t effect = creature->part.begins_with;
    bool is_wound = effect != NO_REFERENCE && !(game_item(game, effect)->traits & ITEM_HELPFUL) &&
                    creature->side != SIDE_HOSTILE && (creature->traits & CREATURE_HARDY);
    grant_effect(game, is_wound ? DC_ENVIRONMENT : newcomer->handle, effect, newcomer);
}

actor *people_spawn(game *game, int32_t kind, point near, errand errand)
{
    const creature *creature = game_creature(game, kind);
    point at;
    if (!ground_find_room(game, near, PLACING_STEPS, &at))
        return NULL;
    actor *added = roster_spawn(game, kind, (side)creature->side, DC_NOBODY, at);
    if (!added)
        return NULL;
    added->mind.errand = (int32_t)errand;
    people_welcome(game, added);
    return added;
}

void people_enlist(game *game, actor *actor)
{
    if (actor_team(game, actor) != SIDE_ALLY)
        roster_join(game, actor, SIDE_ALLY);
    if (actor_info(game, actor)->role == DC_ROLE_PET)
        world_or_abort(dc_set_owner(game->world, actor->handle, game_player(game)->handle));
    actor->standing.enlisted = true;
    actor->mind.errand = ERRAND_FOLLOW;
    if (campaign_progress(game)->outcome != RUN_GOING)
        return;
    levels_grow(game, actor, &plan_difficulty(game)->squad, 1);
    levels_grow(game, actor, &plan_of(game)->growth, campaign_progress(game)->level - 1);
    levels_teach(game, actor);
}

bool people_is_loyal(const game *game, const actor *actor)
{
    return actor->present && actor != game_player(game) && actor_side(game, actor) == SIDE_ALLY;
}

int people_squad_size(const game *game)
{
    int size = 0;
    LIST_EACH (actor *const, each, game->living)
        size += (*each)->standing.enlisted && people_is_loyal(game, *each);
    return size;
}

bool people_squad_has_room(const game *game)
{
    int taken = 0;
    LIST_EACH (actor *const, each, game->living)
        taken += (*each)->standing.enlisted;
    return taken < plan_of(game)->squad_limit;
}

bool people_holds_grudge(const game *game, const actor *actor)
{
    return actor_side(game, actor) != actor_team(game, actor);
}

void people_count_wronged(game *game, actor *person)
{
    if (actor_is_player(game, person) || actor_has_trait(game, person, CREATURE_FRAIL))
        return;
    progress_add(&campaign_progress(game)->wronged, !person->standing.wronged);
    person->standing.wronged = true;
}

void people_count_grudges(game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (people_holds_grudge(game, *each)) {
            people_count_wronged(game, *each);
            deeds_add(game, DEED_LOSSES, (*each)->standing.enlisted);
        }
}

bool people_is_of_party(const game *game, const actor *actor)
{
    side team = actor_team(game, actor);
    return actor->present &&
           (team == SIDE_ALLY || (team != SIDE_HOSTILE && actor->mind.errand == ERRAND_FOLLOW));
}

bool people_would_be_left(const game *game, const actor *actor)
{
    bool is_trapped = actor_is_fixed(game, actor) && !actor_has_trait(game, actor, CREATURE_ROOTED);
    bool is_lying = campaign_progress(game)->board > 0 && actor_is_downed(game, actor);
    return !actor_is_player(game, actor) && actor_team(game, actor) != SIDE_HOSTILE &&
           (is_trapped || is_lying);
}

void people_send_off(game *game, actor *actor)
{
    roster_lift(game, actor);
    actor->at = NOWHERE;
    for (int32_t i = actor_info(game, actor)->status_count - 1; i >= 0; i--)
        world_or_abort(dc_cure_instance(game->world, actor->handle, i));
}

void people_save(game *game, const actor *person)
{
    progress *progress = campaign_progress(game);
    reservist added = {plan_part(game, person)->takes_arms, ""};
    if (added.kind == NO_REFERENCE || actor_team(game, person) == SIDE_ALLY ||
        !actor_is_up(game, person) || people_holds_grudge(game, person) || person->standing.wronged)
        return;
    text_copy(added.name, sizeof added.name, person->name);
    LIST_PUSH(progress->reserve, added);
    progress_add(&progress->saved, !person->standing.mustered);
}

void people_pay_bounty(game *game, int32_t saved_before)
{
    grant_item(game, plan_of(game)->coin,
               (campaign_progress(game)->saved - saved_before) * plan_of(game)->bounty);
}

bool people_is_follower(const game *game, const actor *actor)
{
    return actor->mind.errand == ERRAND_FOLLOW && actor_side(game, actor) != SIDE_HOSTILE &&
           actor_team(game, actor) != SIDE_ALLY;
}

const actor *people_rescuer(const game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (people_is_loyal(game, *each) && dc_is_standing(game->world, (*each)->handle))
            return *each;
    return NULL;
}

const actor *people_bearer(const game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (people_is_loyal(game, *each) && dc_is_standing(game->world, (*each)->handle) &&
            !actor_is_fixed(game, *each) && !(*each)->held_by)
            return *each;
    return NULL;
}

void people_make_amends(game *game, actor *other)
{
    world_or_abort(
        dc_make_amends(game->world, other->handle, actor_info(game, game_player(game))->team));
}
