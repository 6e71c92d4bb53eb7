/* The main loop. Each round draws a frame, waits for input or the next tick, passes that to the
 * interface, and then carries out whatever the interface requests: saving, leaving, another mode.
 */
#include "app/loop.h"

#include "app/title_menu.h"

#include <time.h>

#include "base/stopwatch.h"
#include "ui/pages/dialog.h"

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
            terminal_drop_type_ahead();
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

void loop_run(app *app)
{
    while (!app->over) {
        int64_t frame_at = milliseconds_now();
        show_frame(app);
        wait_and_act(app, frame_at);
        if (!app->over)
            answer(app, ui_take_request(app->session.ui));
    }
}
