/* Gathers what the title screen shows (the save, the scores, the recordings), and opens the mode
 * that each of its requests names. */
#include "app/app.h"

#include <stdio.h>
#include <stdlib.h>

#include "campaign/game.h"
#include "modes/course.h"
#include "modes/range.h"
#include "modes/replay.h"
#include "modes/run.h"
#include "modes/session.h"
#include "play/ui.h"
#include "screens/title.h"
#include "ui/dialog.h"

typedef struct title_menu {
    activity activity;
    title_setup setup;
} title_menu;

static title_setup *setup_of(activity *activity)
{
    return &((title_menu *)activity)->setup;
}

static void release(activity *activity)
{
    title_setup *setup = setup_of(activity);
    LIST_FREE(setup->scores.scores);
    profile_free(&setup->profile);
    saved_runs_free(&setup->others);
    replays_free(&setup->replays);
    free(activity);
}

static void find_saves(title_setup *setup)
{
    game *game = save_read(save_path(SAVE_LATEST).text, setup->shelf, NULL, &(problem){0});
    if (save_exists(SAVE_LATEST))
        setup->saved = game ? saved_run_place(game) : (phrase){"the save will not load"};
    setup->others = saved_runs_find(setup->shelf, game != NULL);
    game_free(game);
}

static bool has_no_records(const title_setup *self)
{
    return self->others.count == 0 && self->scores.scores.count == 0 && self->replays.count == 0 &&
           self->profile.puzzles.count == 0 && self->profile.bestiary.count == 0;
}

static void tell(app *app, const char *title, const problem *problem)
{
    if (problem->text[0])
        dialog_open_notice(app->session.ui, title, problem->text, NULL, 0);
}

/* After a command that took no campaign, such as `continue`, a new game is still the main one. */
static void turn_to_main_campaign(app *app)
{
    const game_data *data =
        app->given->campaign ? NULL : shelf_get(&app->shelf, MAIN_CAMPAIGN, NULL, &(problem){0});
    run_start start = data ? data_run_start(data, app->start.seed) : app->start;
    if (data && options_start(app->given, data->content, &start, &(problem){0})) {
        app->data = data;
        app->start = start;
    }
}

void title_menu_open(app *app)
{
    problem bad_data;
    problem bad_scores = {0};
    problem bad_profile = {0};
    problem bad_recordings = {0};
    title_menu *self = allocate(sizeof *self);
    self->activity.release = release;
    bool has_played = app->session.ui->game != NULL;
    ui_attach(app->session.ui, NULL, NULL);
    session_switch(&app->session, &self->activity);
    turn_to_main_campaign(app);
    title_setup *setup = &self->setup;
    *setup = (title_setup){&app->shelf, app->data, .start = app_run_start(app)};
    scores_load(&setup->scores, &bad_scores);
    profile_load(&setup->profile, &bad_profile);
    replays_find(&app->shelf, &setup->replays, &bad_recordings);
    find_saves(setup);
    setup->has_puzzles = file_is_directory(path_join(app->given->data, PUZZLES_DIRECTORY).text);
    setup->is_first_launch = !has_played && !*setup->saved.text && has_no_records(setup);
    title_open(app->session.ui, setup);
    tell(app, "The scores", &bad_scores);
    tell(app, "The profile", &bad_profile);
    tell(app, "The recordings cannot be listed", &bad_recordings);
    if (!data_is_faultless(app->data, &bad_data))
        tell(app, "No new run can be started", &bad_data);
    LIST_EACH (const problem, each, app->notices)
        tell(app, "Something of yours is not in use", each);
    app->notices.count = 0;
}

bool title_menu_resume(app *app, problem *problem)
{
    static const offer offers[] = {
        {"Load the previous save", REQUEST_PREVIOUS_SAVE},
        {"Back to the title", REQUEST_NONE},
    };
    resumption result = run_resume(&app->session, SAVE_LATEST, problem);
    if (result != RESUME_TRY_PREVIOUS)
        return result == RESUMED;
    if (!app->session.activity || app->session.activity->release != release)
        title_menu_open(app);
    char text[sizeof problem->text + 64];
    snprintf(text, sizeof text, "%s\n\nThat file is kept as it is.", problem->text);
    dialog_open_notice(app->session.ui, "The save will not load", text, offers, COUNT_OF(offers));
    return true;
}

typedef bool practice_opener(ui *ui, const runner_setup *setup, const char *which,
                             problem *problem);

/* The tutorial, the puzzles and the range need no activity: they hook into the playing screen. */
static bool open_practice(session *session, practice_opener *open, problem *problem)
{
    if (!session_dress(session, session->setup.content, problem) ||
        !open(session->ui, &session->setup, NULL, problem))
        return false;
    session_switch(session, NULL);
    return true;
}

static bool prepare_for_scripts(app *app, problem *problem)
{
    const game_data *data = options_script_data(app->given, &app->shelf, problem);
    if (data)
        app->session.setup = options_runner_setup(app->given, &app->shelf, data);
    return data != NULL;
}

bool title_menu_open_range(app *app, problem *problem)
{
    const char *named = app->given->campaign;
    const game_data *data = shelf_get(&app->shelf, named ? named : MAIN_CAMPAIGN, NULL, problem);
    if (data && data_is_faultless(data, problem))
        app->session.setup = options_runner_setup(app->given, &app->shelf, data);
    else if (!prepare_for_scripts(app, problem))
        return false;
    return open_practice(&app->session, range_open, problem);
}

static bool start(app *app, request request, problem *problem)
{
    switch (request.type) {
    case REQUEST_NEW_GAME:
        return run_begin(&app->session, shelf_find(&app->shelf, request.content), &request.start,
                         problem);
    case REQUEST_CONTINUE:
        return title_menu_resume(app, problem);
    case REQUEST_PREVIOUS_SAVE:
        return run_resume(&app->session, SAVE_PREVIOUS, problem) == RESUMED;
    case REQUEST_OTHER_RUN:
        return run_take_up(&app->session,
                           &setup_of(app->session.activity)->others.items[request.index], problem);
    case REQUEST_TUTORIAL:
        return prepare_for_scripts(app, problem) &&
               open_practice(&app->session, tutorial_open, problem);
    case REQUEST_PUZZLES:
        return prepare_for_scripts(app, problem) &&
               open_practice(&app->session, puzzles_open, problem);
    case REQUEST_RANGE:
        return title_menu_open_range(app, problem);
    case REQUEST_REPLAY:
        return prepare_for_scripts(app, problem) &&
               viewer_open(&app->session,
                           setup_of(app->session.activity)->replays.items[request.index].path,
                           REQUEST_TITLE, problem);
    default:
        title_menu_open(app);
        return true;
    }
}

void title_menu_follow(app *app, request request)
{
    problem problem;
    if (!start(app, request, &problem))
        tell(app, "That cannot be opened", &problem);
}
