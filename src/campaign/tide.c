/* After so many turns in a district, tides of enemies come in at the entrance and hunt the
 * player. Each is larger and stronger than the last, none is worth experience, and the last
 * floods the district and ends the run. On a board the tides are marked like any wave, and come
 * much sooner, so that no fight can stall. */
#include "campaign/tide.h"

#include "base/bounds.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/mapgen.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/travel.h"

enum {
    CROWDED = 45, /* no tide comes while so many are on the board */
    STRONGEST_TIDE = 100,
    SCENT_TURNS = 8, /* how often the tide learns where the player is */
    WARNINGS = 3,    /* tides before the flood */
};

static void send_tide(game *game, const wave *tide)
{
    reference_list kinds = {0};
    progress *progress = campaign_progress(game);
    int strength = progress->tides < STRONGEST_TIDE ? progress->tides : STRONGEST_TIDE;
    progress_add(&progress->tides, 1);
    grant_news(game, tide->news);
    for (int32_t round = 0; round < progress->tides && game->living.count < CROWDED; round++) {
        crowd_draw(game->content, travel_crowds(game), &game->random, &tide->crowd, &kinds);
        LIST_EACH (const int32_t, kind, kinds) {
            actor *added = people_spawn(game, *kind, progress->entrance, ERRAND_MARCH);
            if (added)
                levels_grow(game, added, &plan_of(game)->tide_growth, strength);
        }
    }
    LIST_FREE(kinds);
}

/* Without the flood, a squad whose members revive each other could hold a narrow place for ever. */
static void warn_or_flood(game *game, int32_t last_tide)
{
    const campaign_plan *plan = plan_of(game);
    int32_t left = last_tide - campaign_progress(game)->tides;
    if (last_tide == 0 || left > WARNINGS)
        return;
    grant_news(game, left > 0 ? plan->notices.flood_near : plan->notices.flooded);
    if (left <= 0)
        ending_reach(game, RUN_LOST);
}

/* The turn of a fight on which a board's tide of this number, from 0, is due. None comes before the
 * turns of its task are up. */
static int64_t due_on_board(const game *game, int32_t number)
{
    const struct board_tide *tide = &plan_of(game)->board_tide;
    return larger(tide->after, plan_site(game)->stop.turns) + (int64_t)number * tide->every;
}

int32_t tide_turns_to_flood(const game *game)
{
    int64_t left = due_on_board(game, plan_of(game)->board_tide.last - 1) - boards_turns(game);
    return (int32_t)(left < TURN_LIMIT ? left : TURN_LIMIT);
}

static void rise_on_board(game *game)
{
    const struct board_tide *tide = &plan_of(game)->board_tide;
    progress *progress = campaign_progress(game);
    if (boards_turns(game) < due_on_board(game, progress->tides))
        return;
    progress_add(&progress->tides, 1);
    if (progress->tides < tide->last)
        boards_send_wave(game, &plan_district(game)->tide);
    warn_or_flood(game, tide->last);
}

static void rise_on_route(game *game)
{
    const district *district = plan_district(game);
    const progress *progress = campaign_progress(game);
    int64_t due = district->tide_after + (int64_t)progress->tides * district->tide_every;
    if (district->tide_every > 0 && game->turns - progress->entered_at >= due) {
        send_tide(game, &district->tide);
        warn_or_flood(game, plan_of(game)->last_tide);
    }
    if (progress->tides > 0 && game->turns % SCENT_TURNS == 0)
        LIST_EACH (actor *, each, game->living)
            if ((*each)->standing.site == 0 && (*each)->mind.errand == ERRAND_MARCH)
                (*each)->mind.post = game_player(game)->at;
}

void tide_update(game *game)
{
    if (boards_are_played(game))
        rise_on_board(game);
    else
        rise_on_route(game);
}
