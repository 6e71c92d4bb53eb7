/* What every subcommand starts from, and the loop that runs a session in the terminal. */
#include "app/app.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/stopwatch.h"
#include "base/text.h"
#include "formats/file.h"
#include "modes/cast.h"
#include "play/ui.h"
#include "term/keyboard.h"
#include "term/signals.h"
#include "ui/dialog.h"

/* ---- The loop -------------------------------------------------------------------------------- */
/* The main loop. Each round draws a frame, waits for input or the next tick, passes that to the
 * interface, and then carries out whatever the interface requests: saving, leaving, another mode.
 */

enum { LONGEST_TICK = 1000 }; /* ms; time spent suspended is not made up for */

static void mention_notices(app *app)
{
    if (!app->session.ui->game)
        return;
    LIST_EACH (const problem, each, app->notices)
        ui_say(app->session.ui, TONE_WARNING, "%s", each->text);
    app->notices.count = 0;
}

static void show_frame(app *app)
{
    ui *ui = app->session.ui;
    mention_notices(app);
    session_tell_remarks(&app->session);
    do {
        app->session.needs_redraw = false;
        if (ui->drop_type_ahead)
            keyboard_discard();
        ui->drop_type_ahead = false;
        terminal_show(app->terminal, ui_draw(ui));
        if (app->session.activity && app->session.activity->after_frame)
            app->session.activity->after_frame(app->session.activity);
    } while (app->session.needs_redraw);
}

static int next_tick(const app *app)
{
    activity *activity = app->session.activity;
    int own = ui_next_tick(app->session.ui);
    int other = activity && activity->next_tick ? activity->next_tick(activity) : NO_TICK;
    return own == NO_TICK || (other != NO_TICK && other < own) ? other : own;
}

static void pass_time(app *app, int64_t span)
{
    int elapsed = span < LONGEST_TICK ? (int)span : LONGEST_TICK;
    ui_tick(app->session.ui, elapsed);
    if (app->session.activity && app->session.activity->tick)
        app->session.activity->tick(app->session.activity, elapsed);
}

static bool save(const app *app, problem *problem)
{
    activity *activity = app->session.activity;
    return !activity || !activity->save || activity->save(activity, problem);
}

/* False, with a notice that says why, if the game could not be saved. */
static bool may_leave(app *app)
{
    static const offer offers[] = {
        {"Keep playing, and try again later", REQUEST_NONE},
        {"Exit, and lose the turns since the last save", REQUEST_QUIT},
    };
    problem problem;
    if (save(app, &problem))
        return true;
    dialog_open_notice(app->session.ui, "The game could not be saved", problem.text, offers,
                       COUNT_OF(offers));
    return false;
}

static void leave_regardless(app *app)
{
    problem problem;
    app->over = true;
    app->status = save(app, &problem) ? EXIT_FINE : EXIT_BAD_INPUT;
}

static void answer(app *app, request request)
{
    activity *activity = app->session.activity;
    switch (request.type) {
    case REQUEST_NONE:
        break;
    case REQUEST_GAME_OVER:
        if (activity && activity->on_game_over)
            activity->on_game_over(activity);
        break;
    case REQUEST_SAVE_AND_EXIT:
        app->over = may_leave(app);
        break;
    case REQUEST_QUIT:
        leave_regardless(app);
        break;
    default:
        if (may_leave(app))
            title_menu_follow(app, request);
    }
}

static void wait_and_act(app *app, int64_t frame_at)
{
    input input;
    int timeout = next_tick(app);
    terminal_event event = terminal_wait(app->terminal, timeout, &input);
    /* Skip the tick on a key, so that the key can stop a walk before its next step. */
    bool is_key = event == TERMINAL_INPUT && input.type != INPUT_HOVER;
    if (timeout != NO_TICK && !is_key)
        pass_time(app, milliseconds_now() - frame_at);
    if (event == TERMINAL_INPUT)
        ui_input(app->session.ui, input);
    else if (event == TERMINAL_RESIZED)
        ui_resize(app->session.ui, terminal_size().x, terminal_size().y);
    else if (event == TERMINAL_ENDED)
        leave_regardless(app);
}

static void loop_run(app *app)
{
    while (!app->over) {
        int64_t frame_at = milliseconds_now();
        show_frame(app);
        wait_and_act(app, frame_at);
        if (!app->over)
            answer(app, ui_take_request(app->session.ui));
    }
}

/* ---- Starting -------------------------------------------------------------------------------- */
/* Loads the data, the skin and the preferences, opens the terminal and runs the loop. Afterwards
 * it restores the terminal, and only then prints what the activities left for the player to read.
 */

enum { FRESH_SEEDS = 999999999 };

static bool load_data(app *app, problem *problem)
{
    const options *given = app->given;
    app->shelf.request = options_data_request(given);
    app->data = given->campaign ? shelf_get(&app->shelf, given->campaign, NULL, problem)
                                : options_script_data(given, &app->shelf, problem);
    if (!app->data)
        return false;
    app->session.setup = options_runner_setup(given, &app->shelf, app->data);
    app->start = data_run_start(app->data, given->seed);
    return options_start(given, app->data->content, &app->start, problem);
}

static void note(app *app, const problem *notice)
{
    problem_print(notice);
    LIST_PUSH(app->notices, *notice);
}

static filename preferences_path(void)
{
    static const char *const names[] = {"preferences.yaml", "preferences.yml", "preferences.YAML",
                                        "preferences.YML"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (file_exists(home_config_path(names[i]).text))
            return home_config_path(names[i]);
    return home_config_path(names[0]);
}

/* A bad preference is reported, and its default is used. */
static void load_preferences(app *app)
{
    problem notice;
    app->preferences_path = preferences_path();
    if (!preferences_load(&app->preferences, app->preferences_path.text, &app->skin, &notice))
        note(app, &notice);
    if (!home_check_strays(&notice))
        note(app, &notice);
}

static bool load_look(app *app, problem *problem)
{
    const options *given = app->given;
    app->session.skin = &app->skin;
    if (!session_dress(&app->session, app->data->content, problem))
        return false;
    load_preferences(app);
    if (given->given & OPTION_NO_ANIMATION)
        app->preferences.animation = false;
    if (!given->theme)
        return true;
    text_copy(app->preferences.theme, sizeof app->preferences.theme, given->theme);
    return skin_has_theme(&app->skin, given->theme, NO_ORIGIN, problem);
}

static void pass_command_on(void *context, command command)
{
    activity *activity = ((app *)context)->session.activity;
    if (activity && activity->on_command)
        activity->on_command(activity, command);
}

static bool open_screen(app *app, problem *problem)
{
    app->terminal = terminal_open(app->preferences.mouse, problem);
    if (!app->terminal)
        return false;
    app->session.ui = ui_new(&(ui_options){
        .skin = &app->skin,
        .preferences = &app->preferences,
        .colours = terminal_colours(app->terminal),
        .unicode = terminal_is_unicode(),
        .on_command = pass_command_on,
        .context = app,
    });
    display *display = &app->session.ui->display;
    display->path = app->preferences_path.text;
    display->theme_was_given = app->given->theme != NULL;
    display->stillness_was_given = app->given->given & OPTION_NO_ANIMATION;
    app->session.must_end = &signals.end;
    point size = terminal_size();
    ui_resize(app->session.ui, size.x, size.y);
    return true;
}

static void close_app(app *app)
{
    if (app->session.ui) {
        ui_attach(app->session.ui, NULL, NULL);
        session_switch(&app->session, NULL);
        ui_free(app->session.ui);
    }
    terminal_close(app->terminal);
    fclose(app->session.exit_text);
    /* After a hang-up the terminal is gone, so a failed write is not an error. */
    if (isatty(STDOUT_FILENO))
        fputs(app->exit_buffer, app->status == EXIT_FINE ? stdout : stderr);
    clearerr(stdout);
    free(app->exit_buffer);
    schema_release(&preferences_schema, &app->preferences);
    skin_free(&app->skin);
    LIST_FREE(app->notices);
    remarks_print(&app->session.told);
    remarks_free(&app->session.told);
    shelf_free(&app->shelf);
}

/* A script that fails is worth seeing up to there. One that makes no sense is not. */
static int write_cast(app *app, problem *problem)
{
    const options *given = app->given;
    buffer cast;
    app->preferences.unicode = true;
    app->session.ui = ui_new(&(ui_options){
        .skin = &app->skin, .preferences = &app->preferences, .colours = 256, .unicode = true});
    verdict verdict = cast_script(&app->session, given->operands[0], &cast, problem);
    output out;
    bool opens = verdict != VERDICT_BAD && output_open(&out, given->cast, problem);
    if (opens)
        (void)fwrite(cast.data, 1, cast.size, out.stream);
    free(cast.data);
    return opens && output_close(&out, problem) ? status_of(verdict) : EXIT_BAD_INPUT;
}

static int play(app *app, app_opener *open_first, problem *problem)
{
    if (!open_screen(app, problem) || !open_first(app, problem))
        return EXIT_BAD_INPUT;
    problem->text[0] = '\0'; /* the first screen has told it */
    loop_run(app);
    return app->status;
}

int app_run(const options *given, app_opener *open_first)
{
    app app = {.given = given};
    app.session.exit_text = or_abort(open_memstream(&app.exit_buffer, &app.exit_size));
    problem problem;
    int status = EXIT_BAD_INPUT;
    if (load_data(&app, &problem) && load_look(&app, &problem))
        status = given->cast ? write_cast(&app, &problem) : play(&app, open_first, &problem);
    if (given->cast)
        shelf_print_remarks(&app.shelf);
    close_app(&app);
    if (status != EXIT_FINE && problem.text[0])
        problem_print(&problem);
    return status;
}

run_start app_run_start(const app *app)
{
    run_start start = app->start;
    if (!(app->given->given & OPTION_SEED))
        start.seed = 1 + moment_hash() % FRESH_SEEDS;
    return start;
}
