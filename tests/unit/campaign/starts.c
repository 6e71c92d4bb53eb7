/* A run begins as its run_start says, and can say afterwards what that was. */
#include "campaign/game.h"
#include "campaign/trip.h"

TEST("a run keeps the seed, the difficulty and the mode that it was started with")
{
    const dc_world *rules = shipped_data()->rules;
    const content *content = trip_content();
    const run_start asked = {.seed = 77,
                             .difficulty =
                                 (content->campaign.difficulty + 1) % content->difficulties.count,
                             .mode = (dc_get_mode(rules) + 1) % dc_count(rules, DC_NAMES_MODE)};
    ck_assert_int_ne(asked.difficulty, content->campaign.difficulty);
    game *game = campaign_new(content, rules, &asked);
    const run_start kept = campaign_start_of(game);
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_GOING);
    ck_assert_uint_eq(kept.seed, 77);
    ck_assert_int_eq(kept.difficulty, asked.difficulty);
    ck_assert_int_eq(kept.mode, asked.mode);
    game_free(game);
}

TEST("the defaults are the campaign's difficulty and the rules' mode")
{
    const run_start asked = run_start_default(5);
    game *game = campaign_new(trip_content(), shipped_data()->rules, &asked);
    ck_assert_int_eq(campaign_start_of(game).difficulty, trip_content()->campaign.difficulty);
    ck_assert_int_eq(campaign_start_of(game).mode, dc_get_mode(shipped_data()->rules));
    game_free(game);
}
