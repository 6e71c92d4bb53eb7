/* Starts and stops ncurses, paints each frame, and waits for input.
 *
 * A frame is compared with the one before, and the cells that changed are sent in one write, by
 * terminfo's strings. curses' window stays blank: its refresh() spells out both colours afresh at
 * each change of either, which on a chequered board costs more than the rest of a key.
 *
 * The wait is a pselect() rather than a blocking
 * read, so that a signal cannot arrive unnoticed just before it. */
#include "term/terminal.h"

#include "base/text.h"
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

enum { SHADES = 256, SHORT_HOP = 4 /* cells, which cost less to send again than to jump over */ };

struct terminal {
    SCREEN *screen;
    int colours;
    canvas shown;                        /* what the terminal holds */
    char *inks[SHADES], *papers[SHADES]; /* what selects each shade, once it has been asked for */
    int empty_reads;                     /* in a row */
};

static bool in_curses_mode; /* a global, because restore() runs at exit and on a crash */

static LIST(char) output; /* of a frame; a global, because tputs() passes no context */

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
    sigprocmask(SIG_SETMASK, &mask, NULL);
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
    if ((no_colour && *no_colour) || !set_a_foreground || !set_a_background ||
        start_color() == ERR || use_default_colors() == ERR)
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
    typeahead(-1); /* clear the screen even when keys are waiting */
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
    for (int shade = 0; shade < SHADES; shade++) {
        free(terminal->inks[shade]);
        free(terminal->papers[shade]);
    }
    LIST_FREE(output);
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

/* Painting */

static const cell blank = {' ', DEFAULT_SHADE, DEFAULT_SHADE, 0};

/* Where the terminal's cursor is, and the style that it writes in. */
typedef struct brush {
    terminal *terminal;
    point at; /* or NOWHERE */
    cell style;
} brush;

static int emit_byte(int byte)
{
    LIST_PUSH(output, (char)byte);
    return byte;
}

static void emit(const char *capability)
{
    if (capability)
        tputs(capability, 1, emit_byte);
}

static void emit_shade(char **known, const char *capability, int shade)
{
    if (!known[shade])
        known[shade] = or_abort(strdup(tiparm(capability, shade)));
    emit(known[shade]);
}

/* A space looks the same in any ink, and bold or not. */
static bool suits(const brush *brush, cell wanted)
{
    const cell *style = &brush->style;
    if (wanted.code == ' ' && !((wanted.attributes | style->attributes) & (UNDERLINE | REVERSE)))
        return wanted.paper == style->paper;
    return wanted.ink == style->ink && wanted.paper == style->paper &&
           wanted.attributes == style->attributes;
}

/* Nothing can be turned off but by turning off all. */
static void set_style(brush *brush, cell wanted)
{
    cell *style = &brush->style;
    if ((style->attributes & ~wanted.attributes) ||
        (wanted.ink == DEFAULT_SHADE && style->ink != DEFAULT_SHADE) ||
        (wanted.paper == DEFAULT_SHADE && style->paper != DEFAULT_SHADE)) {
        emit(exit_attribute_mode);
        *style = blank;
    }
    uint32_t added = wanted.attributes & ~style->attributes;
    emit(added & BOLD ? enter_bold_mode : NULL);
    emit(added & UNDERLINE ? enter_underline_mode : NULL);
    emit(added & REVERSE ? enter_reverse_mode : NULL);
    if (wanted.ink != style->ink)
        emit_shade(brush->terminal->inks, set_a_foreground, wanted.ink);
    if (wanted.paper != style->paper)
        emit_shade(brush->terminal->papers, set_a_background, wanted.paper);
    *style = wanted;
}

static void jump(brush *brush, point to)
{
    if (point_equal(brush->at, to))
        return;
    if (!move_standout_mode)
        set_style(brush, blank);
    emit(tiparm(cursor_address, to.y, to.x));
    brush->at = to;
}

/* A wide character fills its second cell too. Some terminals cannot underline in colour. */
static void paint(brush *brush, cell cell)
{
    char bytes[8];
    if (no_color_video > 0 && (no_color_video & 2) && cell.ink != DEFAULT_SHADE)
        cell.attributes &= ~(uint32_t)UNDERLINE;
    if (!suits(brush, cell))
        set_style(brush, cell);
    for (int index = 0, count = (int)text_encode(cell.code, bytes); index < count; index++)
        emit_byte(bytes[index]);
    brush->at.x += code_columns(cell.code);
    if (brush->at.x >= COLS)
        brush->at = NOWHERE;
}

/* Some terminals scroll when their last cell is written. */
static void paint_row(brush *brush, cell *shown, const cell *wanted, int width, int y)
{
    size_t size = (size_t)width * sizeof *shown;
    if (memcmp(shown, wanted, size) == 0)
        return;
    int room = COLS - (y == LINES - 1 && auto_right_margin && !eat_newline_glitch);
    for (int x = 0; x < width && x < room; x++) {
        if (wanted[x].code == WIDE_TAIL || memcmp(&shown[x], &wanted[x], sizeof *shown) == 0)
            continue;
        while (brush->at.y == y && brush->at.x < x && x - brush->at.x <= SHORT_HOP &&
               suits(brush, wanted[brush->at.x]))
            paint(brush, wanted[brush->at.x]);
        jump(brush, (point){x, y});
        paint(brush, wanted[x]);
    }
    memcpy(shown, wanted, size);
}

/* A terminal that has gone is noticed by the wait that follows. */
static void flush_output(void)
{
    for (int32_t sent = 0; sent < output.count;) {
        ssize_t count = write(STDOUT_FILENO, output.items + sent, (size_t)(output.count - sent));
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            break;
        sent += count > 0 ? (int32_t)count : 0;
    }
    output.count = 0;
}

void terminal_show(terminal *terminal, const canvas *frame)
{
    canvas *shown = &terminal->shown;
    if (shown->width != frame->width || shown->height != frame->height) {
        canvas_resize(shown, frame->width, frame->height);
        take_screen(terminal);
    }
    brush brush = {terminal, shown->cursor, blank};
    for (int y = 0; y < frame->height && y < LINES; y++)
        paint_row(&brush, canvas_cell(shown, 0, y), canvas_cell(frame, 0, y), frame->width, y);
    set_style(&brush, blank);
    jump(&brush, frame->cursor);
    shown->cursor = frame->cursor;
    flush_output();
}

static void suspend(terminal *terminal)
{
    give_back(false);
    signals_suspend();
    if (!signals.end)
        take_screen(terminal);
}

/* After a stop that could not be caught, the shell has had the terminal. Setting the modes comes
 * first, because in the background that stops the game until it is in the foreground again. */
static void resume(terminal *terminal)
{
    reset_prog_mode();
    signals.continued = 0;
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
    return signals.end || terminal->empty_reads >= EMPTY_READS_WHEN_GONE;
}

static terminal_event wait_with_signals_held(terminal *terminal, int timeout, input *input,
                                             const sigset_t *mask)
{
    while (!has_ended(terminal) && !signals.suspend && !signals.continued) {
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
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (event == TERMINAL_TIMEOUT && signals.suspend)
        suspend(terminal);
    else if (event == TERMINAL_TIMEOUT && signals.continued && !has_ended(terminal))
        resume(terminal);
    return has_ended(terminal) ? TERMINAL_ENDED : event;
}
