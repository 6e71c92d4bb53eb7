/* Draws, waits and acts, until the player leaves. */
#include "app/loop.h"

#include "app/lobby.h"
#include "ui/screens/screens.h"

#include <time.h>

enum { LONGEST_TICK = 1000 }; /* ms; time spent suspended is not made up for */

static int64_t milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void mention_bad_preferences(session *session)
{
    if (!session->bad_preferences.text[0] || !session->ui->game)
        return;
    ui_say(session->ui, TONE_WARNING, "%s", session->bad_preferences.text);
    session->bad_preferences.text[0] = '\0';
}

static void show_frame(session *session)
{
    ui *ui = session->ui;
    mention_bad_preferences(session);
    do {
        session->stale = false;
        if (ui->drop_type_ahead)
            terminal_drop_type_ahead();
        ui->drop_type_ahead = false;
        terminal_show(session->terminal, ui_draw(ui));
        if (session->activity && session->activity->after_frame)
            session->activity->after_frame(session->activity);
    } while (session->stale);
}

static int next_tick(const session *session)
{
    activity *activity = session->activity;
    int own = ui_next_tick(session->ui);
    int other = activity && activity->next_tick ? activity->next_tick(activity) : NO_TICK;
    return own == NO_TICK || (other != NO_TICK && other < own) ? other : own;
}

static void pass_time(session *session, int64_t span)
{
    int elapsed = span < LONGEST_TICK ? (int)span : LONGEST_TICK;
    ui_tick(session->ui, elapsed);
    if (session->activity && session->activity->tick)
        session->activity->tick(session->activity, elapsed);
}

static bool save(const session *session, problem *problem)
{
    activity *activity = session->activity;
    return !activity || !activity->save || activity->save(activity, problem);
}

/* False, with a notice that says why, if the game could not be saved. */
static bool may_leave(session *session)
{
    static const offer offers[] = {
        {"Keep playing, and try again later", REQUEST_NONE},
        {"Exit, and lose the turns since the last save", REQUEST_QUIT},
    };
    problem problem;
    if (save(session, &problem))
        return true;
    open_notice(session->ui, "The game could not be saved", problem.text, offers, COUNT_OF(offers));
    return false;
}

static void leave_regardless(session *session)
{
    problem problem;
    session->over = true;
    session->status = save(session, &problem) ? EXIT_FINE : EXIT_BAD_INPUT;
}

static void answer(session *session, request request)
{
    activity *activity = session->activity;
    switch (request.type) {
    case REQUEST_NONE:
        break;
    case REQUEST_GAME_OVER:
        if (activity && activity->on_game_over)
            activity->on_game_over(activity);
        break;
    case REQUEST_SAVE_AND_EXIT:
        session->over = may_leave(session);
        break;
    case REQUEST_QUIT:
        leave_regardless(session);
        break;
    default:
        if (may_leave(session))
            lobby_follow(session, request);
    }
}

static void wait_and_act(session *session, int64_t frame_at)
{
    input input;
    int timeout = next_tick(session);
    terminal_event event = terminal_wait(session->terminal, timeout, &input);
    /* Time passes under a moving mouse too, but a key must come before whatever it interrupts. */
    bool is_key = event == TERMINAL_INPUT && input.type != INPUT_HOVER;
    if (timeout != NO_TICK && !is_key)
        pass_time(session, milliseconds_now() - frame_at);
    if (event == TERMINAL_INPUT)
        ui_input(session->ui, input);
    else if (event == TERMINAL_RESIZED)
        ui_resize(session->ui, terminal_size().x, terminal_size().y);
    else if (event == TERMINAL_ENDED)
        leave_regardless(session);
}

void loop_run(session *session)
{
    while (!session->over) {
        int64_t frame_at = milliseconds_now();
        show_frame(session);
        wait_and_act(session, frame_at);
        if (!session->over)
            answer(session, ui_take_request(session->ui));
    }
}
