/* What the campaign's files share. Private to this folder. */
#ifndef CAMPAIGN_RUN_H
#define CAMPAIGN_RUN_H

#include "campaign/campaign.h"

/* generate.c: the board and sites of progress.district, with nobody on it. */
void generate_district(game *game);

/* people.c */

/* The kinds in one drawing of a crowd, at the run's difficulty. */
void draw_crowd(const game *game, random_stream *random, const crowd *crowd, reference_list *kinds);

/* Puts a creature on or near a tile, with its wares. NULL if there is no room. */
actor *bring_on(game *game, int32_t kind, point near, errand errand);
bool place_near(game *game, actor *actor, point near);
void enlist(game *game, actor *actor);
int squad_size(const game *game); /* those who are here, up or down, and hold no grudge */
bool is_loyal(const game *game, const actor *actor); /* here, an ally, and not the player */
bool holds_grudge(const game *game, const actor *actor);
void count_grudges(game *game); /* among the wronged, as a district or the run ends */
const part *part_of(const game *game, const actor *actor); /* never NULL */

/* Deals an item's effect, as the gift of someone or of DC_ENVIRONMENT. */
void bestow(game *game, dc_actor giver, int32_t item, actor *target);
void hand_over_item(game *game, int32_t item, int32_t count); /* to the player, with an event */
void hand_over_items(game *game, const rating_list *items);
void announce(game *game, const char *news); /* NULL says nothing */

/* sites.c */
void tend_sites(game *game);
bool tasks_are_done(const game *game);
bool site_is_safe(const game *game, int index);
const stop *stop_of(const game *game, const site *site); /* never NULL */
const actor *quarry_of(const game *game, int index);     /* a unique enemy that lives, or NULL */

/* tide.c: it may end the run. */
void tend_tide(game *game);

/* travel.c */
void enter_district(game *game, int32_t district);
void leave_district(game *game);
bool follows_player(const game *game, const actor *actor); /* and is not of the squad */
const actor *standing_ally(const game *game);              /* or NULL */
void retreat(game *game);

/* levels.c */
void gain_experience(game *game, int32_t amount);
void lose_experience(game *game, int32_t percent); /* of the way from this level to the next */
void tend_levels(game *game);
void grow(game *game, actor *actor, const stats *stats, int times);

/* dealings.c: the verbs from VERB_TALK to VERB_RECRUIT. */
refusal check_dealing(const game *game, command command);
void strike_deal(game *game, command command);
void make_amends(game *game, actor *other);

/* ending.c */
void end_run(game *game, run_outcome outcome);

static inline const campaign_plan *plan_of(const game *game)
{
    return &game->content->campaign;
}

static inline const district *current_district(const game *game)
{
    return &game->content->districts.items[campaign_progress(game)->district];
}

static inline const difficulty *current_difficulty(const game *game)
{
    return &game->content->difficulties.items[campaign_progress(game)->difficulty];
}

/* NO_REFERENCE from an empty list. */
static inline int32_t pick_one(random_stream *random, const reference_list *rows)
{
    return rows->count ? rows->items[random_below(random, rows->count)] : NO_REFERENCE;
}

/* Keeps a stored count within what a save may hold. */
static inline void add_to(int32_t *count, int32_t change)
{
    int64_t sum = (int64_t)*count + change;
    *count = (int32_t)(sum < 0 ? 0 : sum < TALLY_LIMIT ? sum : TALLY_LIMIT);
}

#endif
