/* The squad shares one level. Each level adds the plan's growth to every member and earns the
 * player a perk. Experience can be lost, but a level never is. */
#include "campaign/levels.h"

#include "campaign/grants.h"
#include "campaign/plan.h"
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

static void grow_a_level(game *game, actor *member)
{
    levels_grow(game, member, &plan_of(game)->growth, 1);
    LIST_EACH (const rating, each, plan_part(game, member)->learns)
        if (each->value <= campaign_progress(game)->level &&
            pack_count(game, member, each->of) == 0) {
            pack_give(game, member, each->of, 1);
            grant_tidings(game, member, plan_of(game)->notices.learned, each->of);
        }
}

void levels_update(game *game)
{
    progress *progress = campaign_progress(game);
    while (progress->level <= plan_of(game)->levels.count &&
           progress->experience >= levels_next_at(game)) {
        progress->level++;
        LIST_EACH (actor, each, game->actors)
            if (each == game_player(game) || (each->standing.enlisted && each->present))
                grow_a_level(game, each);
        event_emit(game, EVENT_LEVEL, NULL, game_player(game))->amount = progress->level;
    }
}

static bool may_offer(const game *game, int32_t perk)
{
    const reference_list *common = &plan_of(game)->perks;
    return !references_hold(&game->perks, perk) &&
           (common->count == 0 || references_hold(common, perk) ||
            (plan_hero(game) && references_hold(&plan_hero(game)->perks, perk)));
}

/* The draw depends only on the seed and on the perks taken, so asking twice gives the same offer.
 */
int levels_perk_offer(const game *game, int32_t perks[PERK_CHOICES])
{
    if (campaign_progress(game)->outcome != RUN_GOING ||
        game->perks.count >= campaign_progress(game)->level - 1)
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
