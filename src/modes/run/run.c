/* Keeps the files of a run while it is played. Each command goes to the recording. The game is
 * saved after a frame, on entering a district and every few dozen turns. When the run ends, its
 * score and report are written and its save is removed. A file that fails never stops the game. */
#include "modes/run/run.h"

#include "campaign/campaign.h"
#include "script/recorder.h"
#include "store/data.h"
#include "store/files/file.h"
#include "store/files/home.h"
#include "store/saves/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "campaign/game.h"
#include "ui/screens/ending.h"

/* In turns. After SAVE_DUE the game is saved between keys; after SAVE_LATE, even during a walk. */
enum { SAVE_DUE = 40, SAVE_LATE = 49, NO_DISTRICT = -1 };

typedef struct run {
    activity activity;
    session *session;
    int lock;
    game *game;
    recorder *recorder; /* NULL if the run goes unrecorded */
    recording_mark mark;
    save_keeper keeper;
    int32_t saved_turn, saved_district; /* of the last attempt, even one that failed */
    bool changed;                       /* since the last save that worked */
    bool is_new;                        /* the recording is yet to start, after the first frame */
    bool concluded;
    problem failure; /* of the last save; empty if it worked */
} run;

enum { EXTRA_COUNT = 3 };

static save_extras list_extras(save_extra extras[EXTRA_COUNT], journal *journal,
                               recording_mark *mark)
{
    extras[0] = (save_extra){"journal", &journal_schema, journal};
    extras[1] = (save_extra){"recording", &recording_mark_schema, mark};
    extras[2] = (save_extra){0};
    return extras;
}

static void warn(run *self, const char *what, const problem *problem)
{
    ui_say(self->session->ui, TONE_DANGER, "%s: %s", what, problem->text + problem->cause);
    self->session->needs_redraw = true;
}

static void warn_at_exit(const run *self, const char *what, const problem *problem)
{
    fprintf(self->session->exit_text, "%s: %s\n", what, problem->text);
}

static void forget_mark(run *self)
{
    schema_release(&recording_mark_schema, &self->mark);
    self->mark = (recording_mark){0};
}

static void mark_recording(run *self)
{
    problem problem;
    if (recorder_mark(self->recorder, &self->mark, &problem))
        return;
    warn(self, "The recording has stopped", &problem);
    recorder_finish(self->recorder, self->game, &problem);
    self->recorder = NULL;
    forget_mark(self);
}

static bool write_save(run *self)
{
    save_extra extras[EXTRA_COUNT];
    self->saved_turn = self->game->turns;
    self->saved_district = campaign_progress(self->game)->district;
    self->failure.text[0] = '\0';
    mark_recording(self);
    list_extras(extras, &self->session->ui->journal, &self->mark);
    self->changed = !save_write(&self->keeper, self->game, extras, &self->failure);
    if (self->changed)
        warn(self, "The game could NOT be saved", &self->failure);
    return !self->changed;
}

/* A new path in one of the player's directories, named for the date and the seed, for free(). */
static char *dated_path(const char *directory, const game *game, const char *suffix)
{
    char date[32] = "";
    char name[128];
    struct tm local;
    time_t now = time(NULL);
    if (localtime_r(&now, &local))
        strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &local);
    char *path = home_data_path(text_format(name, sizeof name, "%s/%s-seed-%" PRIu64 "%s",
                                            directory, date, game->seed, suffix));
    if (!file_exists(path))
        return path;
    char *other = file_unused_name(path);
    free(path);
    return other;
}

/* Returns its path, for free(), or NULL. */
static char *write_report(run *self)
{
    problem problem;
    char *path = dated_path("reports", self->game, ".txt");
    char *report = ending_report(self->session->ui);
    bool written = file_replace(path, NULL, report, strlen(report), &problem);
    free(report);
    if (written) {
        fprintf(self->session->exit_text, "Report:    %s\n", path);
        return path;
    }
    warn_at_exit(self, "There is no report", &problem);
    free(path);
    return NULL;
}

static void finish_recording(run *self)
{
    problem problem;
    if (self->recorder && self->concluded)
        fprintf(self->session->exit_text, "Recording: %s\n", recorder_path(self->recorder));
    if (!recorder_finish(self->recorder, self->game, &problem))
        warn_at_exit(self, "The recording is incomplete", &problem);
    self->recorder = NULL;
}

static void conclude(run *self)
{
    problem problem;
    score score = score_of(self->game);
    self->concluded = true;
    fprintf(self->session->exit_text, "%s (%d points)\n", score.ending, (int)score.points);
    if (!scores_add(&score, &problem))
        warn_at_exit(self, "The score was not kept", &problem);
    char *report = write_report(self);
    ending_name_files(self->session->ui, report, recorder_path(self->recorder));
    free(report);
    finish_recording(self);
    if (!save_finish(&self->keeper, &problem))
        warn_at_exit(self, "The finished run's save is still there", &problem);
}

static void start_recording(run *self)
{
    problem problem = {0};
    char title[64];
    const session *session = self->session;
    const data_request plain = {.directory = session->setup.data};
    bool overridden = session->has_rules_files;
    dc_world *loaded = overridden ? data_load_rules(&plain, &problem) : NULL;
    const dc_world *usual = overridden ? loaded : session->setup.rules;
    char *path = dated_path(RECORDINGS_DIRECTORY, self->game, ".play");
    text_format(title, sizeof title, "a run from seed %" PRIu64, self->game->seed);
    self->recorder = usual ? recorder_start(path, title, self->game, usual, &problem) : NULL;
    if (!self->recorder)
        warn(self, "This run is not being recorded", &problem);
    dc_world_free(loaded);
    free(path);
}

static void on_command(activity *activity, command command)
{
    run *self = (run *)activity;
    recorder_add(self->recorder, self->game, command);
    self->changed = true;
    if (!game_is_over(self->game) && self->game->turns - self->saved_turn >= SAVE_LATE)
        write_save(self);
}

static void after_frame(activity *activity)
{
    run *self = (run *)activity;
    if (self->is_new)
        start_recording(self);
    self->is_new = false;
    if (game_is_over(self->game))
        return;
    if (campaign_progress(self->game)->district != self->saved_district ||
        self->game->turns - self->saved_turn >= SAVE_DUE)
        write_save(self);
}

static void on_game_over(activity *activity)
{
    run *self = (run *)activity;
    if (!self->concluded)
        conclude(self);
}

static bool save(activity *activity, problem *problem)
{
    run *self = (run *)activity;
    if (game_is_over(self->game)) {
        on_game_over(activity);
    } else if (self->changed && !write_save(self)) {
        *problem = self->failure;
        return false;
    }
    return true;
}

static void release(activity *activity)
{
    run *self = (run *)activity;
    FILE *exit_text = self->session->exit_text;
    finish_recording(self);
    if (self->keeper.aside[0])
        fprintf(exit_text, "The earlier save was set aside as %s\n", self->keeper.aside);
    if (!self->concluded && self->changed)
        warn_at_exit(self, "The game could not be saved", &self->failure);
    else if (!self->concluded)
        fputs("Saved. 'dangerclose continue' picks up from here.\n", exit_text);
    schema_release(&recording_mark_schema, &self->mark);
    game_free(self->game);
    home_unlock(self->lock);
    free(self);
}

static run *take_over(session *session, int lock, game *game, journal *saved)
{
    run *self = allocate(sizeof *self);
    self->activity = (activity){.on_command = on_command,
                                .after_frame = after_frame,
                                .save = save,
                                .on_game_over = on_game_over,
                                .release = release};
    self->session = session;
    self->lock = lock;
    self->game = game;
    self->saved_turn = game->turns;
    ui_attach(session->ui, game, saved);
    session_switch(session, &self->activity);
    return self;
}

bool run_begin(session *session, const run_start *start, problem *problem)
{
    int lock = home_lock(problem);
    if (lock < 0)
        return false;
    game *game = campaign_new(session->setup.content, session->setup.rules, start);
    run *self = take_over(session, lock, game, NULL);
    self->saved_district = NO_DISTRICT;
    self->is_new = self->changed = true;
    ui_observe(session->ui, 0);
    if (save_exists(SAVE_LATEST))
        ui_say(session->ui, TONE_WARNING, "The run that was in progress is set aside, not lost.");
    return true;
}

/* The player's directory may have been moved or copied, and a save may be somebody else's, so keep
 * only the file's name from the stored path. */
static void relocate_recording(recording_mark *mark)
{
    const char *slash = strrchr(mark->path, '/');
    char *directory = home_data_path(RECORDINGS_DIRECTORY);
    char *path = path_join(directory, slash ? slash + 1 : mark->path);
    free(directory);
    free(mark->path);
    mark->path = path;
}

static void resume_recording(run *self)
{
    problem problem;
    if (!self->mark.path)
        return;
    relocate_recording(&self->mark);
    self->recorder = recorder_resume(&self->mark, self->game, &problem);
    if (self->recorder)
        return;
    warn(self, "The rest of this run is not being recorded", &problem);
    forget_mark(self);
}

static resumption refuse(save_slot slot, problem *problem)
{
    if (slot == SAVE_LATEST && save_exists(SAVE_PREVIOUS))
        return RESUME_TRY_PREVIOUS;
    if (!save_exists(slot))
        problem_at(problem, NO_ORIGIN, "there is no saved run; 'dangerclose new' starts one");
    return RESUME_FAILED;
}

resumption run_resume(session *session, save_slot slot, problem *problem)
{
    journal journal = {0};
    recording_mark mark = {0};
    save_extra extras[EXTRA_COUNT];
    int lock = home_lock(problem);
    if (lock < 0)
        return RESUME_FAILED;
    game *game =
        save_read(slot, session->setup.content, list_extras(extras, &journal, &mark), problem);
    if (!game) {
        home_unlock(lock);
        return refuse(slot, problem);
    }
    run *self = take_over(session, lock, game, &journal);
    self->mark = mark;
    self->keeper.owns_latest = slot == SAVE_LATEST;
    self->changed = !self->keeper.owns_latest;
    self->saved_district = self->changed ? NO_DISTRICT : campaign_progress(game)->district;
    resume_recording(self);
    return RESUMED;
}
