/* Starts and stops curses, and waits for something to happen. */
#include "term/terminal.h"

#include "term/keyboard.h"
#include "term/painter.h"
#include "term/signals.h"

#define key_name curses_key_name
#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <term.h>
#include <unistd.h>

/* A terminal that has gone is always ready to be read, and never gives anything. */
enum { EMPTY_READS_WHEN_GONE = 100 };

struct terminal {
    SCREEN *screen;
    painter *painter;
    int empty_reads; /* in a row */
};

static terminal *taken; /* while the screen is ours, for whatever must give it back */

static void take_screen(terminal *terminal)
{
    taken = terminal;
    refresh();
    keyboard_track_mouse(true);
    painter_forget(terminal->painter);
}

static void restore(void)
{
    if (!taken)
        return;
    painter_rest(taken->painter);
    taken = NULL;
    keyboard_track_mouse(false);
    endwin();
}

static bool check_terminal(const char *type, problem *problem)
{
    int unused;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return problem_at(problem, NO_ORIGIN,
                          "the game needs a terminal; 'run' and 'simulate' do not");
    if (!*type || setupterm(type, STDOUT_FILENO, &unused) == ERR)
        return problem_at(problem, NO_ORIGIN,
                          "unknown terminal type TERM='%s'; try TERM=xterm-256color", type);
    bool capable = tigetstr("cup") && tigetstr("clear");
    del_curterm(cur_term);
    return capable || problem_at(problem, NO_ORIGIN,
                                 "a terminal of type TERM='%s' cannot move its cursor", type);
}

terminal *terminal_open(bool mouse, problem *problem)
{
    const char *type = getenv("TERM");
    if (!check_terminal(type ? type : "", problem))
        return NULL;
    signals_catch(restore);
    use_tioctl(TRUE); /* or stale LINES and COLUMNS would outweigh the real size */
    SCREEN *screen = or_abort(newterm(type, stdout, stdin));
    atexit(restore);
    terminal *opened = allocate(sizeof *opened);
    opened->screen = screen;
    opened->painter = painter_new();
    typeahead(-1); /* or curses would put off clearing the screen, and do it over a frame */
    keyboard_start(mouse);
    take_screen(opened);
    return opened;
}

void terminal_close(terminal *terminal)
{
    if (!terminal)
        return;
    restore();
    delscreen(terminal->screen);
    painter_free(terminal->painter);
    free(terminal);
}

int terminal_colours(const terminal *terminal)
{
    return painter_colours(terminal->painter);
}

bool terminal_is_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

point terminal_size(void)
{
    return (point){COLS, LINES};
}

void terminal_show(terminal *terminal, const canvas *canvas)
{
    painter_show(terminal->painter, canvas);
}

static void suspend(terminal *terminal)
{
    restore();
    signals_suspend();
    if (!signals_ask_to_end())
        take_screen(terminal);
}

/* False if the time ran out. */
static bool sleep_until_readable(terminal *terminal, int timeout, const sigset_t *mask)
{
    struct timespec span = {timeout / 1000, timeout % 1000 * 1000000L};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    int ready = pselect(STDIN_FILENO + 1, &readable, NULL, NULL, timeout < 0 ? NULL : &span, mask);
    terminal->empty_reads =
        ready > 0 || (ready < 0 && errno != EINTR) ? terminal->empty_reads + 1 : 0;
    return ready != 0;
}

static bool has_ended(const terminal *terminal)
{
    return signals_ask_to_end() || terminal->empty_reads >= EMPTY_READS_WHEN_GONE;
}

static terminal_event wait_with_signals_held(terminal *terminal, int timeout, input *input,
                                             const sigset_t *mask)
{
    while (!has_ended(terminal) && !signals_ask_to_suspend()) {
        reading read = keyboard_read(input);
        if (read != READ_NOTHING)
            terminal->empty_reads = 0;
        if (read == READ_RESIZE) {
            take_screen(terminal);
            return TERMINAL_RESIZED;
        }
        if (read == READ_INPUT) {
            if (input->key == PRESS_CONTROL('l'))
                painter_forget(terminal->painter);
            return TERMINAL_INPUT;
        }
        if (read == READ_NOTHING && !sleep_until_readable(terminal, timeout, mask))
            break;
    }
    return TERMINAL_TIMEOUT;
}

terminal_event terminal_wait(terminal *terminal, int timeout, input *input)
{
    sigset_t mask = signals_hold();
    terminal_event event = wait_with_signals_held(terminal, timeout, input, &mask);
    signals_release(&mask);
    if (event == TERMINAL_TIMEOUT && signals_ask_to_suspend())
        suspend(terminal);
    return has_ended(terminal) ? TERMINAL_ENDED : event;
}

void terminal_drop_type_ahead(void)
{
    flushinp();
}
