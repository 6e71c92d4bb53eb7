/* A run knows the districts that it has been through by their ids, and finds its stage from those,
 * so stages may be added or removed under a save. The offers at a fork depend only on the seed and
 * on where the run has been, so asking twice gives the same. */
#include "campaign/route.h"

#include "base/bounds.h"
#include "campaign/plan.h"

enum { ROUTE_LANE = 2000 };

static bool stage_holds(const game *game, int32_t place, int32_t district)
{
    return references_hold(&plan_of(game)->stages.items[place].districts, district);
}

int32_t route_place_of(const game *game, int32_t district)
{
    int32_t place = 0;
    while (place < plan_of(game)->stages.count && !stage_holds(game, place, district))
        place++;
    return place;
}

/* The first stage from `place` on that holds a district, plus 1; or `place` if none does. */
static int32_t place_after(const game *game, int32_t place, int32_t district)
{
    for (int32_t each = place; each < plan_of(game)->stages.count; each++)
        if (stage_holds(game, each, district))
            return each + 1;
    return place;
}

/* The stage that follows the present district. */
static int32_t next_place(const game *game)
{
    const progress *progress = campaign_progress(game);
    int32_t place = 0;
    LIST_EACH (const int32_t, each, progress->visited)
        place = place_after(game, place, *each);
    return place_after(game, place, progress->district);
}

int32_t route_number(const game *game)
{
    const progress *progress = campaign_progress(game);
    return progress->district == NO_REFERENCE ? 0 : progress->visited.count + 1;
}

int32_t route_length(const game *game)
{
    return route_number(game) + plan_of(game)->stages.count - next_place(game);
}

static int draw_offers(const game *game, int32_t place, int32_t districts[FORK_LIMIT])
{
    const progress *progress = campaign_progress(game);
    const stage *next = &plan_of(game)->stages.items[place];
    random_stream random = random_from(game->seed, ROUTE_LANE + (uint64_t)place);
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

int route_offers(const game *game, int32_t districts[FORK_LIMIT])
{
    int count = 0;
    for (int32_t place = next_place(game); count == 0 && place < plan_of(game)->stages.count;
         place++)
        count = draw_offers(game, place, districts);
    return count;
}

const stage *route_stage(const game *game)
{
    static const stage plain = {.crowds = 100};
    int32_t place = next_place(game);
    return place > 0 ? &plan_of(game)->stages.items[place - 1] : &plain;
}

void route_skip_to(game *game, int32_t district)
{
    progress *progress = campaign_progress(game);
    progress->visited.count = 0;
    for (int32_t place = 0; place < route_place_of(game, district); place++) {
        const reference_list *choices = &plan_of(game)->stages.items[place].districts;
        int32_t taken = progress->district;
        LIST_EACH (const int32_t, each, *choices)
            if (!references_hold(choices, taken) || references_hold(&progress->visited, taken))
                taken = *each;
        LIST_PUSH(progress->visited, taken);
    }
}
