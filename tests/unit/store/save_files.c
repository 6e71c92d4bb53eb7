/* The save file: no failure, crash or second run loses it. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "campaign/game.h"
#include "failing.h"
#include "fixture.h"
#include "formats/file.h"
#include "store/save.h"

/* Games are told apart by their seeds. */
static game *numbered(uint64_t seed)
{
    return kept(game_new(shipped_data()->content, shipped_data()->rules, seed));
}

static void must_save(save_keeper *keeper, uint64_t seed)
{
    problem problem;
    if (!save_write(keeper, numbered(seed), NULL, &problem))
        ck_abort_msg("%s", problem.text);
}

/* 0 if it will not load. */
static uint64_t seed_in(save_slot slot)
{
    problem problem;
    const game *game = kept(save_read(save_path(slot).text, shipped_shelf(), NULL, &problem));
    return game ? game->seed : 0;
}

TEST("each save keeps the one before it")
{
    save_keeper keeper = {0};
    for (uint64_t seed = 1; seed <= 3; seed++)
        must_save(&keeper, seed);
    ck_assert_uint_eq(seed_in(SAVE_LATEST), 3);
    ck_assert_uint_eq(seed_in(SAVE_PREVIOUS), 2);
    ck_assert_str_eq(keeper.aside, "");
}

TEST("saving works where there are no hard links")
{
    save_keeper keeper = {0};
    failing_start(MISHAP_NO_LINKS, 0);
    must_save(&keeper, 1);
    must_save(&keeper, 2);
    ck_assert_uint_eq(seed_in(SAVE_LATEST), 2);
    ck_assert_uint_eq(seed_in(SAVE_PREVIOUS), 1);
}

static const char *const steps[] = {"write", "fsync", "close", "link", "rename", "rename"};

TEST_EACH("a failure at any step keeps the old save and says so", step, COUNT_OF(steps))
{
    problem problem;
    save_keeper keeper = {0};
    must_save(&keeper, 1);
    const game *next = numbered(2);
    failing_start(MISHAP_ERROR, step);
    bool saved = save_write(&keeper, next, NULL, &problem);
    const char *struck = failing_stop();
    ck_assert_str_eq(struck, steps[step]);
    if (strcmp(struck, "link") == 0) { /* the old save is copied instead */
        ck_assert(saved && seed_in(SAVE_LATEST) == 2 && seed_in(SAVE_PREVIOUS) == 1);
        return;
    }
    ck_assert(!saved);
    ASSERT_MENTIONS(problem, "save.");
    ck_assert_uint_eq(seed_in(SAVE_LATEST), 1);
    must_save(&keeper, 3);
    ck_assert_uint_eq(seed_in(SAVE_PREVIOUS), 1);
}

TEST("a failure to sync the directory is reported too")
{
    problem problem;
    save_keeper keeper = {0};
    must_save(&keeper, 1);
    const game *next = numbered(2);
    failing_start(MISHAP_ERROR, COUNT_OF(steps));
    bool saved = save_write(&keeper, next, NULL, &problem);
    const char *struck = failing_stop();
    ck_assert_str_eq(struck, "fsync");
    ck_assert(!saved);
}

TEST_EACH("a kill at any step leaves a save that loads", step, COUNT_OF(steps) + 1)
{
    problem problem;
    save_keeper keeper = {0};
    must_save(&keeper, 1);
    const game *next = numbered(2);
    pid_t child = fork();
    if (child == 0) {
        failing_start(MISHAP_KILL, step);
        _exit(save_write(&keeper, next, NULL, &problem));
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    ck_assert_uint_eq(seed_in(SAVE_LATEST), step < COUNT_OF(steps) ? 1 : 2);
    must_save(&keeper, 3);
    ck_assert_uint_eq(seed_in(SAVE_LATEST), 3);
}

TEST("a new run sets the one in progress aside")
{
    save_keeper old = {0};
    save_keeper new = {0};
    must_save(&old, 1);
    must_save(&old, 2);
    const char *text = contents_of(save_path(SAVE_LATEST).text);
    must_save(&new, 3);
    ck_assert(strcmp(contents_of(new.aside), text) == 0);
    ck_assert(!save_exists(SAVE_PREVIOUS));
}

TEST("a save that will not load is never overwritten or deleted")
{
    problem problem;
    save_keeper keeper = {0};
    must_save(&keeper, 1);
    must_save(&keeper, 2);
    const char *path = unit_scratch_file("dangerclose/save.json", "{\"torn");
    ck_assert_uint_eq(seed_in(SAVE_LATEST), 0);
    ck_assert_uint_eq(seed_in(SAVE_PREVIOUS), 1);
    keeper = (save_keeper){0};
    ck_assert(save_finish(&keeper, &problem));
    ck_assert_str_eq(contents_of(path), "{\"torn");
    must_save(&keeper, 3);
    must_save(&keeper, 4);
    ck_assert(save_finish(&keeper, &problem));
    ck_assert_str_eq(contents_of(keeper.aside), "{\"torn");
}

TEST("saving through a symbolic link keeps the link")
{
    problem problem;
    const char *real = unit_scratch_file("real", "old");
    ck_assert_int_eq(symlink(real, unit_scratch_path("link")), 0);
    ck_assert(file_replace(unit_scratch_path("link"), NULL, "new", 3, &problem));
    ck_assert_str_eq(contents_of(real), "new");
}

TEST("a finished run leaves no save to continue")
{
    problem problem;
    save_keeper keeper = {0};
    must_save(&keeper, 1);
    must_save(&keeper, 2);
    ck_assert(save_finish(&keeper, &problem));
    ck_assert(!save_exists(SAVE_LATEST) && !save_exists(SAVE_PREVIOUS));
}

TEST("a second copy is refused until the first lets go")
{
    problem problem;
    int first = home_lock(&problem);
    ck_assert_int_ge(first, 0);
    ck_assert_int_eq(home_lock(&problem), -1);
    home_unlock(first);
    ck_assert_int_ge(home_lock(&problem), 0);
}

TEST("a killed copy leaves no lock behind")
{
    problem problem;
    pid_t child = fork();
    if (child == 0)
        _exit(home_lock(&problem) >= 0 && raise(SIGKILL));
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status));
    ck_assert_int_ge(home_lock(&problem), 0);
}

TEST("without XDG variables the files live under the home directory")
{
    setenv("HOME", "/home/zoe", 1);
    setenv("XDG_CONFIG_HOME", "", 1);
    unsetenv("XDG_DATA_HOME");
    ck_assert_str_eq(kept(duplicate_text(home_data_path("x").text)),
                     "/home/zoe/.local/share/dangerclose/x");
    ck_assert_str_eq(kept(duplicate_text(home_config_path("x").text)),
                     "/home/zoe/.config/dangerclose/x");
}

TEST("a path that is too long is refused, and never cut to the name of another file")
{
    problem problem;
    buffer text;
    const char *file = unit_scratch_file("a", "short");
    const char *root = repeated("", "/", PATH_MAX - 1 - (int)strlen(file), "");
    ck_assert(file_read(path_join(root, file).text, MEBIBYTE, &text, &problem));
    free(text.data);
    ck_assert(!file_read(path_format("%s%sbbb", root, file).text, MEBIBYTE, &text, &problem));
    ASSERT_MENTIONS(problem, "too long");
}
