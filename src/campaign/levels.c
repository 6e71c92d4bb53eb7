/* The squad shares one level. Each level adds the plan's growth to every member, and one that is
 * won by experience earns the player a perk. Experience can be lost, but a level never is. */
#include "campaign/levels.h"

#include "base/bounds.h"
#include "campaign/grants.h"
#include "campaign/plan.h"
#include "campaign/route.h"
#include "sim/actors/actor.h"
#include "sim/actors/pack.h"
#include "sim/actors/stats.h"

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

void levels_teach(game *game, const actor *member)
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
