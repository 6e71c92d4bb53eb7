/* The profile. */
#include "store/records.h"

#include "campaign/campaign.h"
#include "failing.h"
#include "fixture.h"
#include "script/runner.h"

static const profile *loaded(void)
{
    problem problem;
    profile *stored = kept(allocate(sizeof *stored));
    ck_assert_msg(profile_load(stored, &problem), "%s", problem.text);
    return stored;
}

static void add_kills(int32_t killed)
{
    problem problem;
    profile news = {0};
    profile_note_creature(&news, "drowned", killed);
    ck_assert_msg(profile_add(&news, &problem), "%s", problem.text);
    ck_assert_int_eq(news.bestiary.count, 0);
}

static const sighting *sighting_in(const profile *profile, const char *id)
{
    return LIST_FIND(profile->bestiary, id);
}

TEST("kills add up from one addition to the next")
{
    ck_assert_ptr_null(sighting_in(loaded(), "drowned"));
    add_kills(2);
    add_kills(3);
    ck_assert_int_eq(sighting_in(loaded(), "drowned")->killed, 5);
}

TEST("news that changes nothing writes nothing")
{
    add_kills(1);
    add_kills(0);
    ck_assert(!file_exists(unit_scratch_path("dangerclose/profile.previous.json")));
}

TEST("a damaged profile is set aside, and its backup goes on")
{
    add_kills(1);
    add_kills(1);
    unit_scratch_file("dangerclose/profile.json", "[[[");
    add_kills(10);
    ck_assert_str_eq(contents_of(unit_scratch_path("dangerclose/profile-1.json")), "[[[");
    ck_assert_int_eq(sighting_in(loaded(), "drowned")->killed, 11);
}

TEST_EACH("after a failure at any step the news is still there, or is stored", step, 7)
{
    problem problem;
    profile news = {0};
    add_kills(1);
    profile_note_creature(&news, "drowned", 1);
    failing_start(MISHAP_ERROR, step);
    profile_add(&news, &problem);
    ck_assert_ptr_nonnull(failing_stop());
    ck_assert(profile_add(&news, &problem));
    ck_assert_int_eq(sighting_in(loaded(), "drowned")->killed, 2);
}

TEST("a game gives what is in sight as it seems, and the player's kills")
{
    problem problem;
    profile news = {0};
    runner *runner = runner_new(
        &(runner_setup){.content = shipped_data()->content, .rules = shipped_data()->rules});
    ck_assert(
        runner_say(
            runner,
            "map\n@......#.\nend\nactor a kind=drowned at=4,0 hp=1\nactor b kind=siren at=8,0\n"
            "actor c kind=changeling at=6,0\nafflict c outfit key=townsfolk\nstill\ngive you shock",
            &problem) == VERDICT_FINE);
    game *game = runner_game(runner);
    command_play(game,
                 (command){VERB_THROW, content_find(game->content, TABLE_ITEM, "shock"), {3, 0}});
    profile_note_game(&news, game);
    ck_assert_int_eq(sighting_in(&news, "drowned")->killed, 1);
    ck_assert_int_eq(sighting_in(&news, "townsfolk")->killed, 0);
    ck_assert_int_eq(news.bestiary.count, 2);
    profile_free(&news);
    runner_free(runner);
}

TEST_EACH("only a win is kept, for its own campaign and difficulty", won, 2)
{
    profile news = {0};
    game *game = fresh_run(1);
    campaign_progress(game)->outcome = won ? RUN_WON : RUN_LOST;
    profile_note_game(&news, game);
    ck_assert_int_eq(profile_has_won(&news, CLASSIC, "veteran"), won);
    ck_assert(!profile_has_won(&news, CLASSIC, "last_stand"));
    ck_assert(!profile_has_won(&news, "breakwater", "veteran"));
    profile_free(&news);
}
