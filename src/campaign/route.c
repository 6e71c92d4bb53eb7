/* The offers at a fork depend only on the seed and on where the run has been, so asking twice gives
 * the same. */
#include "campaign/route.h"

#include "base/bounds.h"
#include "campaign/plan.h"

enum { ROUTE_LANE = 2000 };

int32_t route_length(const game *game)
{
    const campaign_plan *plan = plan_of(game);
    return plan->stages.count > 0 ? plan->stages.count : plan->districts.count;
}

int32_t route_place_of(const game *game, int32_t district)
{
    const campaign_plan *plan = plan_of(game);
    int32_t place = 0;
    while (place < route_length(game) &&
           !(plan->stages.count > 0
                 ? references_hold(&plan->stages.items[place].districts, district)
                 : plan->districts.items[place] == district))
        place++;
    return place;
}

int32_t route_number(const game *game)
{
    const progress *progress = campaign_progress(game);
    if (progress->district == NO_REFERENCE)
        return 0;
    if (plan_of(game)->stages.count > 0)
        return progress->visited.count + 1;
    int32_t place = route_place_of(game, progress->district);
    return place < route_length(game) ? place + 1 : 0;
}

int route_offers(const game *game, int32_t districts[FORK_LIMIT])
{
    const campaign_plan *plan = plan_of(game);
    const progress *progress = campaign_progress(game);
    int32_t number = route_number(game);
    if (number >= route_length(game) || (number == 0 && progress->district != NO_REFERENCE))
        return 0;
    if (plan->stages.count == 0) {
        districts[0] = plan->districts.items[number];
        return 1;
    }
    const stage *next = &plan->stages.items[number];
    random_stream random = random_from(game->seed, ROUTE_LANE + (uint64_t)number);
    int left = 0;
    LIST_EACH (const int32_t, each, next->districts) {
        if (*each == progress->district || references_hold(&progress->visited, *each))
            continue;
        int slot = left < next->offers ? left : random_below(&random, left + 1);
        if (slot < next->offers)
            districts[slot] = *each;
        left++;
    }
    return smaller(left, next->offers);
}

const stage *route_stage(const game *game)
{
    static const stage plain = {.crowds = 100};
    const campaign_plan *plan = plan_of(game);
    return plan->stages.count > 0
               ? &plan->stages.items[clamp(route_number(game) - 1, 0, plan->stages.count - 1)]
               : &plain;
}
