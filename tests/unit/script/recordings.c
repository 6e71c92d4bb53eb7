/* Recorded games play again, across saves, and say where and why they differ. */
#include <stdlib.h>

#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "script/recorder.h"
#include "store/save.h"
#include "trial.h"

typedef struct take {
    game *game;
    recorder *recorder;
    random_stream random;
    problem problem;
} take;

static const char *path(void)
{
    return unit_scratch_path("games/a.play");
}

static take begin(uint64_t seed, const dc_world *rules)
{
    take take = {.game = game_new(shipped_data()->content, rules, seed)};
    take.random = take.game->random;
    campaign_begin(take.game, NULL);
    take.recorder =
        recorder_start(path(), "a\ngame", take.game, shipped_data()->rules, &take.problem);
    ck_assert_ptr_nonnull(take.recorder);
    return take;
}

static void play_until(take *take, int32_t turn)
{
    while (take->game->turns < turn && !game_is_over(take->game)) {
        command command = random_command(&take->random, take->game);
        if (command.verb != VERB_ABANDON && command_play(take->game, command) == ACCEPTED)
            recorder_add(take->recorder, take->game, command);
    }
}

static void finish(take *take)
{
    ck_assert(recorder_finish(take->recorder, take->game, &take->problem));
    game_free(take->game);
}

static void record(uint64_t seed, const dc_world *rules, int32_t turns)
{
    take take = begin(seed, rules);
    play_until(&take, turns);
    finish(&take);
}

TEST_EACH("a game of random commands plays again", seed, 6)
{
    record((uint64_t)seed, shipped_data()->rules, 150);
    trial trial = trial_of_file(path());
    assert_passes(trial);
    ck_assert_str_eq(trial.out, "1..1\nok 1 - a?game\n");
}

TEST("saving and loading after every statement gives the hashes of an unbroken run")
{
    record(7, shipped_data()->rules, 60);
    runner *runner = runner_new(
        &(runner_setup){.content = shipped_data()->content, .rules = shipped_data()->rules});
    script script;
    problem problem;
    ck_assert(script_read(path(), &script, &problem));
    for (int32_t i = 0; i < script.statements.count; i++)
        if (runner_step(runner, &script, i, &problem) != VERDICT_FINE ||
            runner_say(runner, "reload", &problem) != VERDICT_FINE)
            ck_abort_msg("%s", problem.text);
    ck_assert_int_gt(runner_game(runner)->turns, 10);
    script_free(&script);
    runner_free(runner);
}

TEST("a recording carries rules that are not the usual ones")
{
    dc_world *rules =
        dc_world_new(&(dc_world_def){sizeof(dc_world_def), .rules = shipped_data()->rules});
    problem problem;
    ck_assert(data_apply_rules(unit_source_path("data"), "harbor-before", rules, &problem));
    ck_assert(data_apply_rules(unit_source_path("data"), "stendhal", rules, &problem));
    record(1, rules, 30);
    dc_world_free(rules);
    ck_assert_str_eq(trial_of_file(path()).out, "1..1\nok 1 - a?game\n");
}

TEST("a recording goes on from a save in a file of its own, if more was played after it")
{
    take take = begin(2, shipped_data()->rules);
    recording_mark mark = {0};
    const save_extra extras[] = {{"recording", &recording_mark_schema, &mark}, {0}};
    play_until(&take, 15);
    ck_assert(recorder_mark(take.recorder, &mark, &take.problem));
    buffer saved = save_encode(take.game, extras);
    schema_release(&recording_mark_schema, &mark);
    mark = (recording_mark){0};
    play_until(&take, 25);
    finish(&take);

    take.game =
        save_decode("save", saved.data, saved.size, shipped_data()->content, extras, &take.problem);
    take.recorder = recorder_resume(&mark, take.game, &take.problem);
    ck_assert_ptr_nonnull(take.recorder);
    char *branch = duplicate_text(recorder_path(take.recorder));
    play_until(&take, 35);
    finish(&take);
    assert_passes(trial_of_file(branch));
    assert_contains(text_of_file(branch), "# turn 30\n");
    assert_contains(text_of_file(path()), " turn=25 ");
    free(branch);
    free(saved.data);
    free(mark.path);
}

TEST("a file that is not the game's recording is never cut")
{
    take take = begin(2, shipped_data()->rules);
    recording_mark mark = {duplicate_text(unit_scratch_file("notes", "one\ntwo\n")), 4};
    ck_assert_ptr_null(recorder_resume(&mark, take.game, &take.problem));
    ck_assert_str_eq(text_of_file(mark.path), "one\ntwo\n");
    free(mark.path);
    finish(&take);
}

/* The recording, with a statement put in before some text. */
static trial trial_with(const char *statement, const char *before)
{
    char *text = text_of_file(path());
    char *place = strstr(text, before);
    ck_assert_ptr_nonnull(place);
    *place = '\0';
    return trial_of(repeated(text, statement, 1, place + 1));
}

TEST("the first turn that differs is named")
{
    take take = begin(3, shipped_data()->rules);
    for (command wait = {VERB_WAIT, NO_REFERENCE, NOWHERE}; take.game->turns < 30;) {
        ck_assert_int_eq(command_play(take.game, wait), ACCEPTED);
        recorder_add(take.recorder, take.game, wait);
    }
    finish(&take);
    trial trial = trial_with("\ngive you coin\n#", "# turn 10");
    ck_assert_int_eq(trial.verdict, VERDICT_FAILED);
    assert_contains(trial.out, "differs at turn 20");
    assert_contains(trial.out, "last agreed at turn 10");
    ck_assert_ptr_null(strstr(trial.out, "recorded under"));
}

TEST("a recording made under other rules says so")
{
    record(1, shipped_data()->rules, 10);
    dc_set_setting(shipped_data()->rules, DC_SETTING_SPLASH_EDGE, 26);
    assert_contains(trial_of_file(path()).out, "# this was recorded under other rules\n");
}

TEST("a recording made under other content says so")
{
    record(1, shipped_data()->rules, 10);
    shipped_data()->content->items.items[0].amount++;
    assert_contains(trial_of_file(path()).out, "# this was recorded under other content\n");
}

TEST("a recording made by another release says so")
{
    record(1, shipped_data()->rules, 10);
    trial trial = trial_with("release=0.9 #", "release=");
    assert_contains(
        trial.out,
        "# this was recorded under another release, 0.9, and only that one can verify it\n");
}
