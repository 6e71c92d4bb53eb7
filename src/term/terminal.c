/* Starts and stops curses, shows canvases through it, and waits for something to happen. */
#include "term/terminal.h"

#include "term/keyboard.h"
#include "term/signals.h"

#define key_name curses_key_name
#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

/* A terminal that has gone is always ready to be read, and never gives anything. */
enum { EMPTY_READS_WHEN_GONE = 100 };

struct terminal {
    SCREEN *screen;
    int colours;
    int empty_reads;  /* in a row */
    LIST(cell) shown; /* what curses has been given; empty when it must be given everything */
};

static void restore(void)
{
    if (!stdscr || isendwin())
        return;
    keyboard_track_mouse(false);
    endwin();
}

static int start_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR)
        return 0;
    if (use_default_colors() == ERR)
        return 0;
    return COLORS > 256 ? 8 : COLORS; /* a direct-colour terminal has only eight by number */
}

static SCREEN *start_curses(problem *problem)
{
    const char *type = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        problem_at(problem, NO_ORIGIN, "the game needs a terminal; 'run' and 'simulate' do not");
        return NULL;
    }
    signals_catch(restore);
    use_tioctl(TRUE); /* or stale LINES and COLUMNS would outweigh the real size */
    SCREEN *screen = type && *type ? newterm(type, stdout, stdin) : NULL;
    if (!screen) {
        problem_at(problem, NO_ORIGIN, "unknown terminal type TERM='%s'; try TERM=xterm-256color",
                   type ? type : "");
    } else if (!tigetstr("cup")) {
        endwin();
        delscreen(screen);
        screen = NULL;
        problem_at(problem, NO_ORIGIN, "a terminal of type TERM='%s' cannot move its cursor", type);
    }
    return screen;
}

terminal *terminal_open(bool mouse, problem *problem)
{
    SCREEN *screen = start_curses(problem);
    if (!screen)
        return NULL;
    atexit(restore);
    terminal *opened = allocate(sizeof *opened);
    opened->screen = screen;
    opened->colours = start_colours();
    typeahead(-1); /* or curses would look for keys several times a frame */
    keyboard_start(mouse);
    keyboard_track_mouse(true);
    return opened;
}

void terminal_close(terminal *terminal)
{
    if (!terminal)
        return;
    restore();
    delscreen(terminal->screen);
    LIST_FREE(terminal->shown);
    free(terminal);
}

int terminal_colours(const terminal *terminal)
{
    return terminal->colours;
}

bool terminal_is_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

point terminal_size(void)
{
    return (point){COLS, LINES};
}

static void put_cell(const cell *cell, int x, int y)
{
    attr_t attributes = (cell->attributes & BOLD ? A_BOLD : 0) |
                        (cell->attributes & UNDERLINE ? A_UNDERLINE : 0) |
                        (cell->attributes & REVERSE ? A_REVERSE : 0);
    bool plain = cell->ink == DEFAULT_SHADE && cell->paper == DEFAULT_SHADE;
    int pair = plain ? 0 : alloc_pair(cell->ink, cell->paper);
    cchar_t character;
    setcchar(&character, (const wchar_t[]){(wchar_t)cell->code, 0}, attributes,
             (short)(pair < 0 ? 0 : pair), NULL);
    mvadd_wch(y, x, &character);
}

static void put_row(const cell *row, cell *shown, int width, int y)
{
    if (memcmp(row, shown, (size_t)width * sizeof *row) == 0)
        return;
    for (int x = 0; x < width; x++)
        if (row[x].code != WIDE_TAIL && memcmp(&row[x], &shown[x], sizeof *row) != 0)
            put_cell(&row[x], x, y);
    memcpy(shown, row, (size_t)width * sizeof *row);
}

static void start_afresh(terminal *terminal, int32_t cell_count)
{
    erase();
    LIST_RESERVE(terminal->shown, cell_count);
    for (terminal->shown.count = 0; terminal->shown.count < cell_count;)
        LIST_PUSH(terminal->shown, (cell){' ', DEFAULT_SHADE, DEFAULT_SHADE, 0});
}

void terminal_show(terminal *terminal, const canvas *canvas)
{
    if (terminal->shown.count != canvas->cells.count)
        start_afresh(terminal, canvas->cells.count);
    for (int y = 0; y < canvas->height; y++)
        put_row(canvas_cell(canvas, 0, y), &terminal->shown.items[y * canvas->width], canvas->width,
                y);
    move(canvas->cursor.y, canvas->cursor.x);
    refresh();
}

static void suspend(void)
{
    restore();
    signals_suspend();
    if (signals_ask_to_end())
        return;
    refresh();
    keyboard_track_mouse(true);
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
        if (read == READ_RESIZE) {
            terminal->shown.count = 0;
            return TERMINAL_RESIZED;
        }
        if (read == READ_INPUT) {
            terminal->empty_reads = 0;
            return TERMINAL_INPUT;
        }
        if (!sleep_until_readable(terminal, timeout, mask))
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
        suspend();
    return has_ended(terminal) ? TERMINAL_ENDED : event;
}

void terminal_drop_type_ahead(void)
{
    flushinp();
}
