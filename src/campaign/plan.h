/* The rows of the content that a run is played from. */
#ifndef CAMPAIGN_PLAN_H
#define CAMPAIGN_PLAN_H

#include "campaign/progress.h"

static inline const campaign_plan *plan_of(const game *game)
{
    return &game->content->campaign;
}

/* These two need a run. */
static inline const district *plan_district(const game *game)
{
    return &game->content->districts.items[campaign_progress(game)->district];
}

static inline const difficulty *plan_difficulty(const game *game)
{
    return &game->content->difficulties.items[campaign_progress(game)->difficulty];
}

/* NULL in a campaign that has no choice of hero. */
static inline const hero *plan_hero(const game *game)
{
    int32_t row = campaign_progress(game)->hero;
    return row == NO_REFERENCE ? NULL : &game->content->heroes.items[row];
}

/* An empty stop for an aside, or for a site in a save from before the route was shortened. */
static inline const stop *plan_stop(const game *game, const site *site)
{
    static const stop none = {.traps = NO_REFERENCE, .frees = NO_REFERENCE};
    const stop_list *route = &plan_district(game)->route;
    return site->stop >= 0 && site->stop < route->count ? &route->items[site->stop] : &none;
}

/* An empty part for an actor of no kind. */
static inline const part *plan_part(const game *game, const actor *actor)
{
    static const part none = {.begins_with = NO_REFERENCE,
                              .boon = NO_REFERENCE,
                              .wants = NO_REFERENCE,
                              .takes_arms = NO_REFERENCE};
    return actor->kind == NO_REFERENCE ? &none : &game_kind(game, actor)->part;
}

#endif
