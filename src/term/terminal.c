/* Starts and stops ncurses, hands it each frame, and waits for input.
 *
 * A frame is compared with the one before, and only the cells that changed are copied into curses'
 * window. refresh() then works out what to send. The wait is a pselect() rather than a blocking
 * read, so that a signal cannot arrive unnoticed just before it. */
#include "term/terminal.h"

#include "term/keyboard.h"
#include "term/signals.h"

#define key_name curses_key_name /* draw/input.h has a function of the same name */
#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <term.h>
#include <unistd.h>

/* After a hang-up the terminal is always readable but gives no input. This many empty reads in a
 * row count as a hang-up. */
enum { EMPTY_READS_WHEN_GONE = 100 };

struct terminal {
    SCREEN *screen;
    int colours;
    canvas shown;    /* what curses' window holds */
    int empty_reads; /* in a row */
};

static bool in_curses_mode; /* a global, because restore() runs at exit and on a crash */

/* Enters curses mode, if need be, with a blank screen. The next frame is drawn in full. */
static void take_screen(terminal *terminal)
{
    in_curses_mode = true;
    clear();
    refresh();
    canvas_clear(&terminal->shown);
    keyboard_ask_for_reports(true);
}

/* If a script started the game, the shell may have taken the terminal back already. The game is
 * then in the background, and would be stopped for touching it. */
static void give_back(bool for_good)
{
    if (!in_curses_mode)
        return;
    in_curses_mode = false;
    sigset_t mask = signals_hold_background();
    keyboard_ask_for_reports(false);
    if (for_good)
        keyboard_drain();
    endwin();
    signals_release(&mask);
}

static void restore(void)
{
    give_back(true);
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

/* Returns how many colours can be chosen by number. A direct-colour terminal reports millions, but
 * reads all except the first eight as RGB values. */
static int start_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || start_color() == ERR || use_default_colors() == ERR)
        return 0;
    return COLORS > 256 ? 8 : COLORS;
}

terminal *terminal_open(bool mouse, problem *problem)
{
    const char *type = getenv("TERM");
    if (!check_terminal(type ? type : "", problem))
        return NULL;
    signals_catch(restore);
    use_tioctl(TRUE); /* prefer the real size to LINES and COLUMNS, which may be stale */
    SCREEN *screen = or_abort(newterm(type, stdout, stdin));
    atexit(restore);
    terminal *opened = allocate(sizeof *opened);
    opened->screen = screen;
    opened->colours = start_colours();
    canvas_resize(&opened->shown, COLS, LINES);
    typeahead(-1); /* finish every frame, even when keys are waiting */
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
    canvas_free(&terminal->shown);
    free(terminal);
}

int terminal_colours(const terminal *terminal)
{
    return terminal->colours;
}

/* The Linux console's fonts lack most of the symbols. */
bool terminal_is_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !keyboard_is_linux_console();
}

point terminal_size(void)
{
    return (point){COLS, LINES};
}

/* curses fills both columns of a wide character, so its second cell is skipped. DEFAULT_SHADE is
 * curses' own number for the default colour, and pair 0 is the default on the default. */
static void put_cell(cell cell, int x, int y)
{
    if (cell.code == WIDE_TAIL)
        return;
    attr_t attributes = (cell.attributes & BOLD ? A_BOLD : 0) |
                        (cell.attributes & UNDERLINE ? A_UNDERLINE : 0) |
                        (cell.attributes & REVERSE ? A_REVERSE : 0);
    bool coloured = cell.ink != DEFAULT_SHADE || cell.paper != DEFAULT_SHADE;
    int pair = coloured ? alloc_pair(cell.ink, cell.paper) : 0;
    cchar_t character;
    if (setcchar(&character, (wchar_t[]){(wchar_t)cell.code, 0}, attributes, 0, &pair) == OK)
        mvadd_wchnstr(y, x, &character, 1);
}

/* A space looks the same in any ink. Giving it the style of the character before it saves curses
 * two changes of colour after each word and tile, which is a fifth of the work of a key in a fight.
 */
static cell restyle_space(const cell *row, int x)
{
    if (x == 0 || row[x].code != ' ' || row[x].paper != row[x - 1].paper ||
        ((row[x].attributes | row[x - 1].attributes) & (UNDERLINE | REVERSE)))
        return row[x];
    return (cell){' ', row[x - 1].ink, row[x].paper, row[x - 1].attributes};
}

static void put_row(cell *shown, const cell *wanted, int width, int y)
{
    size_t size = (size_t)width * sizeof *shown;
    if (memcmp(shown, wanted, size) == 0)
        return;
    bool follows_change = false;
    for (int x = 0; x < width; x++) {
        bool changed = memcmp(&shown[x], &wanted[x], sizeof *shown) != 0;
        if (changed || follows_change)
            put_cell(restyle_space(wanted, x), x, y);
        follows_change = changed;
    }
    memcpy(shown, wanted, size);
}

void terminal_show(terminal *terminal, const canvas *frame)
{
    canvas *shown = &terminal->shown;
    if (shown->width != frame->width || shown->height != frame->height) {
        canvas_resize(shown, frame->width, frame->height);
        erase();
    }
    for (int y = 0; y < frame->height; y++)
        put_row(canvas_cell(shown, 0, y), canvas_cell(frame, 0, y), frame->width, y);
    move(frame->cursor.y, frame->cursor.x);
    refresh();
}

static void suspend(terminal *terminal)
{
    give_back(false);
    signals_suspend();
    if (!signals_ask_to_end())
        take_screen(terminal);
}

/* After a stop that could not be caught, the shell has had the terminal. Setting the modes comes
 * first, because in the background that stops the game until it is in the foreground again. */
static void resume(terminal *terminal)
{
    reset_prog_mode();
    signals_forget_continue();
    give_back(false);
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
    while (!has_ended(terminal) && !signals_ask_to_suspend() && !signals_have_continued()) {
        reading read = keyboard_read(input);
        if (read != READ_NOTHING)
            terminal->empty_reads = 0;
        if (read == READ_RESIZE) {
            take_screen(terminal);
            return TERMINAL_RESIZED;
        }
        if (read == READ_INPUT) {
            if (input->key == PRESS_CONTROL('l'))
                take_screen(terminal);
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
    else if (event == TERMINAL_TIMEOUT && signals_have_continued() && !has_ended(terminal))
        resume(terminal);
    return has_ended(terminal) ? TERMINAL_ENDED : event;
}

void terminal_drop_type_ahead(void)
{
    keyboard_discard();
}
