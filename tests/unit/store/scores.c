/* The table of scores. */
#include <string.h>
#include <unistd.h>

#include "store/records.h"

#include "campaign/progress.h"
#include "failing.h"
#include "fixture.h"
#include "formats/file.h"

static void must_add(int32_t points, uint64_t seed)
{
    problem problem;
    if (!scores_add(&(score){.points = points, .seed = seed}, &problem))
        ck_abort_msg("%s", problem.text);
}

static score_table loaded(void)
{
    problem problem;
    score_table table;
    if (!scores_load(&table, &problem))
        ck_abort_msg("%s", problem.text);
    kept(table.scores.items);
    return table;
}

TEST("scores stand best first, and of equals the earliest")
{
    ck_assert_int_eq(loaded().scores.count, 0);
    must_add(5, 1);
    must_add(9, UINT64_MAX);
    must_add(5, 3);
    const score *scores = loaded().scores.items;
    ck_assert_uint_eq(scores[0].seed, UINT64_MAX);
    ck_assert_uint_eq(scores[1].seed, 1);
    ck_assert_uint_eq(scores[2].seed, 3);
}

TEST("a run's score names its seed, mode and fate")
{
    game *game = fresh_run(7);
    command_play(game, (command){VERB_ABANDON, NO_REFERENCE, NOWHERE});
    score score = score_of(game);
    ck_assert_uint_eq(score.seed, 7);
    ck_assert_str_eq(score.mode, "siege");
    ck_assert_int_eq(score.outcome, RUN_ABANDONED);
}

TEST("a table that will not load is set aside, not overwritten")
{
    must_add(1, 1);
    unit_scratch_file("dangerclose/scores.json", "[[[");
    must_add(2, 2);
    ck_assert_str_eq(contents_of(unit_scratch_path("dangerclose/scores-1.json")), "[[[");
    ck_assert_int_eq(loaded().scores.count, 1);
}

TEST_EACH("a failure at any step keeps the scores", step, 7)
{
    problem problem;
    must_add(1, 1);
    failing_start(MISHAP_ERROR, step);
    bool added = scores_add(&(score){0}, &problem);
    ck_assert_ptr_nonnull(failing_stop());
    ck_assert_int_eq(loaded().scores.count, 1 + added);
}

TEST("the backup stands in for an empty file, and is not overwritten by it")
{
    problem problem;
    score_table table;
    must_add(1, 1);
    must_add(2, 2);
    ck_assert_int_eq(truncate(home_data_path("scores.json").text, 0), 0);
    ck_assert(!scores_load(&table, &problem));
    ck_assert_int_eq(table.scores.count, 1);
    LIST_FREE(table.scores);
    must_add(3, 3);
    must_add(4, 4);
    ck_assert_int_eq(loaded().scores.count, 3);
}

TEST("a later release's file is left alone, and the score is kept beside it")
{
    static const char later[] = "{\"format\":\"dangerclose-scores\",\"version\":99}";
    problem problem;
    score_table table;
    buffer text;
    const char *path = kept(duplicate_text(home_data_path("scores.json").text));
    ck_assert(file_replace(path, NULL, later, strlen(later), &problem));
    must_add(1, 1);
    must_add(2, 2);
    ck_assert(file_read(path, MEBIBYTE, &text, &problem));
    ck_assert_str_eq(kept(text.data), later);
    ck_assert(!scores_load(&table, &problem));
    ck_assert_int_eq(table.scores.count, 2);
    LIST_FREE(table.scores);
}

TEST("a daily run's score has the date of its seed")
{
    ck_assert_str_eq(score_of(fresh_run(1020200229)).date, "2020-02-29");
}
