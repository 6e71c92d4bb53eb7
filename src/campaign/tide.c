/* What comes for a player who lingers in a district. */
#include "ai/ai.h"
#include "campaign/run.h"

enum {
    THRONG = 45, /* no tide comes while so many are on the board */
    STRONGEST_TIDE = 100,
    SCENT_TURNS = 8, /* how often the tide learns where the player is */
    WARNINGS = 3,    /* tides before the flood */
};

/* Each tide is larger and stronger than the last, and none is worth any experience. */
static void send_tide(game *game, const wave *tide)
{
    reference_list kinds = {0};
    int strength = campaign_progress(game)->tides < STRONGEST_TIDE ? campaign_progress(game)->tides
                                                                   : STRONGEST_TIDE;
    add_to(&campaign_progress(game)->tides, 1);
    announce(game, tide->news);
    for (int32_t round = 0; round < campaign_progress(game)->tides && game->living.count < THRONG;
         round++) {
        draw_crowd(game, &game->random, &tide->crowd, &kinds);
        LIST_EACH (const int32_t, kind, kinds) {
            actor *added = bring_on(game, *kind, campaign_progress(game)->entrance, ERRAND_MARCH);
            if (added)
                grow(game, added, &plan_of(game)->tide_growth, strength);
        }
    }
    LIST_FREE(kinds);
}

/* Without the flood, a squad whose members revive each other could hold a narrow place for ever. */
static void tend_flood(game *game)
{
    const campaign_plan *plan = plan_of(game);
    int32_t left = plan->last_tide - campaign_progress(game)->tides;
    if (plan->last_tide == 0 || left > WARNINGS)
        return;
    announce(game, left > 0 ? plan->notices.flood_near : plan->notices.flooded);
    if (left <= 0)
        end_run(game, RUN_LOST);
}

void tend_tide(game *game)
{
    const district *district = current_district(game);
    const progress *progress = campaign_progress(game);
    int64_t due = district->tide_after + (int64_t)progress->tides * district->tide_every;
    if (district->tide_every > 0 && game->turns - progress->entered_at >= due) {
        send_tide(game, &district->tide);
        tend_flood(game);
    }
    if (progress->tides > 0 && game->turns % SCENT_TURNS == 0)
        LIST_EACH (actor *, each, game->living)
            if (campaign_standing(game, *each)->site == 0 &&
                ai_mind(game, *each)->errand == ERRAND_MARCH)
                ai_mind(game, *each)->post = game_player(game)->at;
}
