/* Keeps the files of a run while it is played. Each command goes to the recording. The game is
 * saved after a frame, on entering a district and every few dozen turns. When the run ends, its
 * score and report are written and only then is its save removed. Its cast gets the screen on
 * which each command was given, and the last one. A file that fails never stops the game.
 *
 * A campaign with `first_under` is played twice on one seed. Each half is a run of its own, and the
 * first one ends by leaving the second in the save. */
#include "modes/run.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "base/stopwatch.h"
#include "campaign/game.h"
#include "formats/file.h"
#include "formats/json.h"
#include "modes/cast.h"
#include "modes/replay.h"
#include "play/ui.h"
#include "screens/screens.h"
#include "script/recorder.h"
#include "store/data.h"
#include "store/records.h"
#include "ui/dialog.h"

/* In turns. After SAVE_DUE the game is saved between keys; after SAVE_LATE, even during a walk. */
enum { SAVE_DUE = 40, SAVE_LATE = 49, NO_DISTRICT = -1 };

enum { CAST_PACE = 500 }; /* ms a command */

typedef struct run {
    activity activity;
    session *session;
    int lock;
    game *game;
    recorder *recorder; /* NULL if the run goes unrecorded */
    recording_mark mark;
    run_record record;
    cast cast;
    canvas commanded; /* the screen on which the last command was given */
    bool is_cast_due; /* that is cast after the next frame, so that no key waits for it */
    save_keeper keeper;
    profile news;                       /* what is yet to be added to the player's profile */
    int32_t saved_turn, saved_district; /* of the last attempt, even one that failed */
    bool changed;                       /* since the last save that worked */
    bool is_new;                        /* the recording is yet to start, after the first frame */
    bool ended;                         /* the ending has been told */
    bool scored;
    char *report;    /* its path, once it is written */
    bool concluded;  /* both are safe, and the save is gone */
    problem failure; /* of the last save; empty if it worked */
} run;

enum { EXTRA_COUNT = 4 };

static save_extras list_extras(save_extra extras[EXTRA_COUNT], journal *journal,
                               recording_mark *mark, run_record *record)
{
    extras[0] = (save_extra){"journal", &journal_schema, journal};
    extras[1] = (save_extra){"recording", &recording_mark_schema, mark};
    extras[2] = (save_extra){SAVE_RUN_KEY, &run_record_schema, record};
    extras[3] = (save_extra){0};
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
    problem problem;
    save_extra extras[EXTRA_COUNT];
    self->saved_turn = self->game->turns;
    self->saved_district = campaign_progress(self->game)->district;
    self->failure.text[0] = '\0';
    mark_recording(self);
    list_extras(extras, &self->session->ui->journal, &self->mark, &self->record);
    self->changed = !save_write(&self->keeper, self->game, extras, &self->failure);
    if (self->changed)
        warn(self, "The game could NOT be saved", &self->failure);
    else if (!profile_add(&self->news, &problem))
        warn(self, "The bestiary could not be saved", &problem);
    return !self->changed;
}

/* A new path in one of the player's directories, named for the date and the seed. */
static filename dated_path(const char *directory, const game *game, const char *suffix)
{
    char date[32] = "";
    struct tm local;
    time_t now = time(NULL);
    if (localtime_r(&now, &local))
        strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &local);
    const filename path = path_format("%s/%s-seed-%" PRIu64 "%s", home_data_path(directory).text,
                                      date, game->seed, suffix);
    return file_exists(path.text) ? file_unused_name(path.text) : path;
}

static bool write_report(run *self)
{
    const filename path = dated_path("reports", self->game, ".txt");
    char *report = ending_report(self->session->ui);
    bool written = file_replace(path.text, NULL, report, strlen(report), &self->failure);
    free(report);
    if (written) {
        fprintf(self->session->exit_text, "Report: %s\n", path.text);
        self->report = duplicate_text(path.text);
    }
    return written;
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

/* Each recording has its own. */
static void open_cast(run *self)
{
    problem problem;
    if (!self->recorder)
        return;
    const filename path = cast_path_of(recorder_path(self->recorder));
    if (!cast_open(&self->cast, path.text) && !problem_system(&problem, path.text, "write it"))
        warn(self, "This run has no cast", &problem);
}

static void add_to_cast(run *self, const canvas *frame)
{
    if (self->cast.out)
        cast_frame(&self->cast, frame);
    self->cast.time += CAST_PACE;
}

/* It has the rules that the first half stored for it, or without any the campaign's. */
static game *new_second_half(const run *self)
{
    const content *content = self->game->content;
    run_start start = campaign_start_of(self->game);
    start.mode = DC_NONE;
    dc_world *stored = or_abort(dc_world_new(NULL));
    const dc_world *rules = world_from_text(stored, self->record.second_rules) == DC_OK
                                ? stored
                                : shelf_find(self->session->setup.shelf, content)->rules;
    game *second = campaign_new(content, rules, &start);
    dc_world_free(stored);
    return second;
}

/* The second half takes the place of the first in the save, and the lock is left to it. */
static bool save_second_half(run *self)
{
    journal journal = {
        .map.camera = NOWHERE, .half = HALF_SECOND, .first = halves_result_of(self->session->ui)};
    recording_mark none = {0};
    run_record record = {.id = self->record.id};
    save_extra extras[EXTRA_COUNT];
    game *second = new_second_half(self);
    /* A save keeps no events, so the first board's news goes into the log here. */
    LIST_EACH (const game_event, each, second->events)
        if (each->type == EVENT_BOARD && each->text)
            message_log_add(&journal.log, 0, TONE_NEWS, each->text);
    bool saved = save_write(&self->keeper, second, list_extras(extras, &journal, &none, &record),
                            &self->failure);
    schema_release(&journal_schema, &journal);
    game_free(second);
    if (saved) {
        home_unlock(self->lock);
        self->lock = -1;
    }
    return saved;
}

/* It may be called again after a failure, and does what is left to do. */
static bool conclude(run *self)
{
    problem problem;
    score score = score_of(self->game);
    if (!self->ended)
        fprintf(self->session->exit_text, "%s (%d points)\n", score.ending, (int)score.points);
    self->ended = true;
    self->scored = self->scored || scores_add(&score, &self->failure);
    if (!self->scored || !profile_add(&self->news, &self->failure) ||
        !(self->report || write_report(self)))
        return false;
    bool goes_on = halves_second_is_due(self->session->ui);
    if (goes_on && !save_second_half(self))
        return false;
    self->concluded = true;
    ending_name_files(self->session->ui, self->report, recorder_path(self->recorder));
    if (!recorder_mark(self->recorder, &self->mark, &problem))
        dialog_open_notice(self->session->ui, "The recording is incomplete", problem.text, NULL, 0);
    finish_recording(self);
    if (!goes_on && !save_finish(&self->keeper, &problem))
        warn_at_exit(self, "The finished run's save is still there", &problem);
    return true;
}

/* A recording verifies only under the data that it was begun with. */
static uint64_t data_hash_of(const run *self)
{
    const game_data *data = shelf_find(self->session->setup.shelf, self->game->content);
    return hash_number(content_hash(data->content), data->layers_hash);
}

/* A run that is under way gets a recording that opens with the game as it stands. */
static void start_recording(run *self, bool midway)
{
    problem problem = {0};
    char title[64];
    const runner_setup *setup = &self->session->setup;
    const content *content = self->game->content;
    bool overridden = setup->shelf->request.rules_count > 0;
    dc_world *loaded =
        overridden && !midway ? data_usual_rules(setup->data, content, &problem) : NULL;
    const dc_world *usual =
        overridden || midway ? loaded : shelf_find(setup->shelf, content)->rules;
    const filename path = dated_path(RECORDINGS_DIRECTORY, self->game, ".play");

    text_format(title, sizeof title, "%s from seed %" PRIu64,
                midway ? "the rest of a run" : "a run", self->game->seed);
    self->record.data_hash = data_hash_of(self);
    self->recorder = recorder_start(path.text, title, self->game, usual, &problem);
    if (!self->recorder)
        warn(self, "This run is not being recorded", &problem);
    dc_world_free(loaded);
}

static void on_command(activity *activity, command command)
{
    run *self = (run *)activity;
    recorder_add(self->recorder, self->game, command);
    profile_note_game(&self->news, self->game);
    self->changed = self->is_cast_due = true;
    const canvas *screen = &self->session->ui->canvas;
    canvas_resize(&self->commanded, screen->width, screen->height);
    LIST_COPY(self->commanded.cells, screen->cells);
    self->commanded.palette = screen->palette;
    if (!game_is_over(self->game) && self->game->turns - self->saved_turn >= SAVE_LATE)
        write_save(self);
}

static void after_frame(activity *activity)
{
    run *self = (run *)activity;
    if (self->is_new) {
        start_recording(self, false);
        open_cast(self);
        profile_note_game(&self->news, self->game);
    }
    if (self->is_cast_due)
        add_to_cast(self, &self->commanded);
    self->is_new = self->is_cast_due = false;
    if (game_is_over(self->game))
        return;
    if (campaign_progress(self->game)->district != self->saved_district ||
        self->game->turns - self->saved_turn >= SAVE_DUE)
        write_save(self);
}

static void on_game_over(activity *activity)
{
    run *self = (run *)activity;
    char text[sizeof self->failure.text + 128];
    if (self->concluded || conclude(self))
        return;
    (void)snprintf(text, sizeof text,
                   "%s\n\nThe run's last save is kept. Make room, and it is tried again when you "
                   "leave this screen.",
                   self->failure.text);
    dialog_open_notice(self->session->ui, "The score and the report could not be saved", text, NULL,
                       0);
}

static bool save(activity *activity, problem *problem)
{
    run *self = (run *)activity;
    bool safe = game_is_over(self->game) ? self->concluded || conclude(self)
                                         : !self->changed || write_save(self);
    if (!safe)
        *problem = self->failure;
    return safe;
}

static void release(activity *activity)
{
    run *self = (run *)activity;
    FILE *exit_text = self->session->exit_text;
    finish_recording(self);
    add_to_cast(self, &self->session->ui->canvas);
    if (self->cast.out && !cast_close(&self->cast))
        fputs("The cast of the recording is incomplete.\n", exit_text);
    canvas_free(&self->commanded);
    if (self->keeper.aside[0])
        fprintf(exit_text, "The earlier save was set aside as %s\n", self->keeper.aside);
    if (!self->concluded && self->ended)
        warn_at_exit(self, "The ending could not be saved, so the run's last save is kept",
                     &self->failure);
    else if (!self->concluded && self->changed)
        warn_at_exit(self, "The game could not be saved", &self->failure);
    else if (!self->concluded || self->lock < 0)
        fputs("Saved. 'dangerclose continue' picks up from here.\n", exit_text);
    schema_release(&recording_mark_schema, &self->mark);
    schema_release(&run_record_schema, &self->record);
    path_list_free(&self->keeper.superseded);
    profile_free(&self->news);
    free(self->report);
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

bool run_begin(session *session, const game_data *data, const run_start *start, problem *problem)
{
    int lock = data_is_faultless(data, problem) && session_dress(session, data->content, problem)
                   ? home_lock(problem)
                   : -1;
    if (lock < 0)
        return false;
    /* A mode that the player chose makes it one game, under that. */
    bool twice = data->first_rules && !data->mode_was_chosen &&
                 (start->mode == DC_NONE || start->mode == dc_get_mode(data->rules));
    run_start first = *start;
    first.mode = twice ? DC_NONE : start->mode;
    game *game = campaign_new(data->content, twice ? data->first_rules : data->rules, &first);
    run *self = take_over(session, lock, game, NULL);
    self->record.id = moment_hash() | 1;
    self->saved_district = NO_DISTRICT;
    self->is_new = self->changed = true;
    ui_observe(session->ui, 0);
    if (twice) {
        self->record.second_rules = world_to_text(data->rules);
        session->ui->journal.half = HALF_FIRST;
        halves_open_briefing(session->ui);
    }
    if (save_exists(SAVE_LATEST))
        ui_say(session->ui, TONE_WARNING, "The run that was in progress is set aside, not lost.");
    return true;
}

/* The player's directory may have been moved or copied, and a save may be somebody else's, so keep
 * only the file's name from the stored path. */
static void relocate_recording(recording_mark *mark)
{
    const filename path =
        path_join(home_data_path(RECORDINGS_DIRECTORY).text, path_last_name(mark->path));
    free(mark->path);
    mark->path = duplicate_text(path.text);
}

/* A save must name the file that is being recorded in, so a change of file makes one due. */
static void resume_recording(run *self)
{
    problem problem = {0};
    if (self->record.data_hash && self->record.data_hash != data_hash_of(self)) {
        problem_at(&problem, NO_ORIGIN, "its mods or its data have been edited");
    } else if (self->mark.path) {
        relocate_recording(&self->mark);
        self->recorder = recorder_resume(&self->mark, self->game, &problem);
        if (self->recorder && strcmp(recorder_path(self->recorder), self->mark.path) == 0)
            return;
    }
    if (!self->recorder && self->mark.path)
        ui_say(self->session->ui, TONE_WARNING,
               "The rest of this run has a recording of its own: %s.",
               problem.text + problem.cause);
    forget_mark(self);
    if (!self->recorder)
        start_recording(self, true);
    self->changed = true;
    self->saved_district = NO_DISTRICT;
}

static resumption refuse(save_slot slot, problem *problem)
{
    if (slot == SAVE_LATEST && save_exists(SAVE_PREVIOUS))
        return RESUME_TRY_PREVIOUS;
    if (!save_exists(slot))
        problem_at(problem, NO_ORIGIN, "there is no saved run; 'dangerclose new' starts one");
    return RESUME_FAILED;
}

static bool is_among(const char *given, char *const *paths, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (strcmp(paths[i], path_absolute(given).text) == 0)
            return true;
    return false;
}

/* An option stands in for a mod or a data directory that has moved, and adds nothing to a run. */
static void tell_of_unused_options(session *session, const content *content)
{
    const data_request *asked = &session->setup.shelf->request;
    for (int i = 0; i < asked->mod_count; i++)
        if (!is_among(asked->mods[i], content->mods.items, content->mods.count))
            ui_say(session->ui, TONE_WARNING,
                   "This run began without the mod %s, and goes on without it.", asked->mods[i]);
    if (asked->directory_was_chosen && !is_among(asked->directory, &content->directory, 1))
        ui_say(session->ui, TONE_WARNING, "This run keeps the data in %s.", content->directory);
}

static run *load(session *session, const char *path, bool is_latest, problem *problem)
{
    journal journal = {0};
    recording_mark mark = {0};
    run_record record = {0};
    save_keeper keeper = {0};
    save_extra extras[EXTRA_COUNT];
    int lock = home_lock(problem);
    game *game = lock < 0 ? NULL
                          : save_read(path, session->setup.shelf,
                                      list_extras(extras, &journal, &mark, &record), problem);
    if (!game || (is_latest && !save_adopt(&keeper, record.id, problem)) ||
        !session_dress(session, game->content, problem)) {
        schema_release(&journal_schema, &journal);
        schema_release(&recording_mark_schema, &mark);
        schema_release(&run_record_schema, &record);
        game_free(game);
        home_unlock(lock);
        return NULL;
    }
    run *self = take_over(session, lock, game, &journal);
    self->mark = mark;
    self->record = record;
    self->record.id = record.id ? record.id : moment_hash() | 1;
    self->keeper = keeper;
    self->changed = !is_latest;
    self->saved_district = is_latest ? campaign_progress(game)->district : NO_DISTRICT;
    if (session->ui->journal.half == HALF_SECOND && !mark.path && game->turns == 0) {
        self->saved_district = NO_DISTRICT;
        self->is_new = self->changed = true;
        halves_open_briefing(session->ui);
    } else {
        resume_recording(self);
        open_cast(self);
    }
    tell_of_unused_options(session, game->content);
    return self;
}

resumption run_resume(session *session, save_slot slot, problem *problem)
{
    int lock = home_lock(problem);
    if (lock < 0)
        return RESUME_FAILED;
    home_unlock(lock);
    const filename path = save_path(slot);
    run *self = load(session, path.text, slot == SAVE_LATEST, problem);
    if (self && slot == SAVE_PREVIOUS)
        LIST_PUSH(self->keeper.superseded, duplicate_text(path.text));
    return self ? RESUMED : refuse(slot, problem);
}

bool run_take_up(session *session, const saved_run *saved, problem *problem)
{
    path_list files = {0}; /* copied, since loading ends the activity that owns them */
    LIST_EACH (char *const, path, saved->files)
        LIST_PUSH(files, duplicate_text(*path));
    run *self = files.count > 0 ? load(session, files.items[0], false, problem) : NULL;
    if (self)
        self->keeper.superseded = files;
    else
        path_list_free(&files);
    return self != NULL;
}
