/* The rows of the content that a run is played from. */
#ifndef CAMPAIGN_PLAN_H
#define CAMPAIGN_PLAN_H

#include "campaign/progress.h"

static inline const campaign_plan *plan_of(const game *game)
{
    return &game->content->campaign;
}

/* These three need a run. */
static inline const district *plan_district(const game *game)
{
    return &game->content->districts.items[campaign_progress(game)->district];
}

static inline const difficulty *plan_difficulty(const game *game)
{
    return &game->content->difficulties.items[campaign_progress(game)->difficulty];
}

static inline const hero *plan_hero(const game *game)
{
    return &game->content->heroes.items[campaign_progress(game)->hero];
}

/* A board's only site. It is const if the game is. */
#define plan_site(of) GAME_PART(of, struct site, (of)->progress->sites.items)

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
