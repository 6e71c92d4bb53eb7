/* Turns the difference between two frames into one write. */
#include "term/painter.h"

#include "base/text.h"
#include "term/signals.h"

#define key_name curses_key_name
#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SHADES = 256,
    SHORT_GAP = 4,      /* cells that are cheaper to write again than to jump over */
    NO_UNDERLINE = 0x2, /* in terminfo's ncv: the terminal shows underlining as a colour */
};

static const cell blank = {' ', DEFAULT_SHADE, DEFAULT_SHADE, 0};
static const point unknown = {-1, -1};

typedef struct sequence {
    uint8_t size;
    char bytes[31];
} sequence;

struct painter {
    const char *move, *set_ink, *set_paper; /* these take parameters */
    sequence clear, clear_row, home, plain, bold, underline, reverse;
    sequence inks[SHADES], papers[SHADES]; /* each made when it is first needed */
    int colours;
    bool is_ansi;        /* so sequences can be joined, and made without tiparm(), which is slow */
    bool corner_scrolls; /* writing the last cell would scroll the screen */

    LIST(cell) shown; /* empty if that is not known */
    point cursor;
    cell pen;
    LIST(char) out;
    int32_t style_end; /* in `out`, of the last sequence that another can join */
};

/* Leaves out terminfo's delays, "$<5>", which only a terminal without flow control needs. */
static sequence sequence_from(const char *text)
{
    sequence made = {0};
    for (; text && *text && made.size < sizeof made.bytes; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>');
        else
            made.bytes[made.size++] = *text;
    }
    return made;
}

static int count_colours(const painter *self)
{
    const char *no_colour = getenv("NO_COLOR");
    int colours = tigetnum("colors");
    if ((no_colour && *no_colour) || !self->set_ink || !self->set_paper || colours < 0)
        return 0;
    return colours > SHADES ? 8 : colours; /* a direct-colour terminal has only eight by number */
}

painter *painter_new(void)
{
    painter *self = allocate(sizeof *self);
    self->move = tigetstr("cup");
    self->is_ansi = strcmp(self->move, "\033[%i%p1%d;%p2%dH") == 0;
    self->set_ink = tigetstr("setaf");
    self->set_paper = tigetstr("setab");
    self->colours = count_colours(self);
    self->clear = sequence_from(tigetstr("clear"));
    self->clear_row = sequence_from(tigetstr("el"));
    self->home = sequence_from(tiparm(self->move, 0, 0));
    self->plain = sequence_from(self->is_ansi ? "\033[m" : tigetstr("sgr0"));
    self->bold = sequence_from(tigetstr("bold"));
    self->reverse = sequence_from(tigetstr("rev"));
    if (!self->colours || tigetnum("ncv") < 0 || !(tigetnum("ncv") & NO_UNDERLINE))
        self->underline = sequence_from(tigetstr("smul"));
    self->corner_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
    return self;
}

void painter_free(painter *painter)
{
    LIST_FREE(painter->shown);
    LIST_FREE(painter->out);
    free(painter);
}

int painter_colours(const painter *painter)
{
    return painter->colours;
}

static void add(painter *self, const sequence *sequence)
{
    LIST_RESERVE(self->out, self->out.count + (int32_t)sizeof sequence->bytes);
    memcpy(self->out.items + self->out.count, sequence->bytes, sizeof sequence->bytes);
    self->out.count += sequence->size;
}

/* Two in a row, ESC [ 1 m and ESC [ 3 1 m, become ESC [ 1 ; 3 1 m. */
static void add_style(painter *self, const sequence *style)
{
    int32_t start = self->out.count;
    add(self, style);
    if (!self->is_ansi || style->size < 3 || memcmp(style->bytes, "\033[", 2) != 0 ||
        style->bytes[style->size - 1] != 'm')
        return;
    if (start == self->style_end) {
        self->out.items[start - 1] = ';';
        memcpy(&self->out.items[start], style->bytes + 2, style->size - 2U);
        self->out.count -= 2;
    }
    self->style_end = self->out.count;
}

static void add_shade(painter *self, sequence *made, const char *form, int shade)
{
    if (!made[shade].size)
        made[shade] = sequence_from(tiparm(form, shade));
    add_style(self, &made[shade]);
}

/* Only its paper can be seen. */
static bool is_empty(const cell *cell)
{
    return cell->code == ' ' && !(cell->attributes & (UNDERLINE | REVERSE));
}

static bool looks_same(const cell *one, const cell *other)
{
    return memcmp(one, other, sizeof *one) == 0 ||
           (one->paper == other->paper && is_empty(one) && is_empty(other));
}

static bool pen_suits(const painter *self, const cell *wanted)
{
    cell drawn = self->pen;
    drawn.code = wanted->code;
    return looks_same(&drawn, wanted);
}

static void take_pen(painter *self, const cell *wanted)
{
    cell *pen = &self->pen;
    if (pen_suits(self, wanted))
        return;
    cell next = *wanted;
    if (is_empty(wanted) && wanted->paper != DEFAULT_SHADE)
        next = (cell){' ', pen->ink, wanted->paper, pen->attributes & BOLD};
    else if (is_empty(wanted))
        next = blank;
    if ((pen->attributes & ~next.attributes) ||
        (next.ink == DEFAULT_SHADE && pen->ink != DEFAULT_SHADE) ||
        (next.paper == DEFAULT_SHADE && pen->paper != DEFAULT_SHADE)) {
        add_style(self, &self->plain);
        *pen = blank;
    }
    uint32_t gained = next.attributes & ~pen->attributes;
    if (gained & BOLD)
        add_style(self, &self->bold);
    if (gained & UNDERLINE)
        add_style(self, &self->underline);
    if (gained & REVERSE)
        add_style(self, &self->reverse);
    if (next.ink != pen->ink)
        add_shade(self, self->inks, self->set_ink, next.ink);
    if (next.paper != pen->paper)
        add_shade(self, self->papers, self->set_paper, next.paper);
    *pen = next;
}

static void append_number(sequence *sequence, int number, char after)
{
    int unit = 1;
    while (unit <= number / 10)
        unit *= 10;
    for (; unit > 0; unit /= 10)
        sequence->bytes[sequence->size++] = (char)('0' + number / unit % 10);
    sequence->bytes[sequence->size++] = after;
}

static sequence move_to(const painter *self, point to)
{
    if (!self->is_ansi)
        return sequence_from(tiparm(self->move, to.y, to.x));
    sequence move = {2, "\033["};
    if (to.y == self->cursor.y && to.x > self->cursor.x) {
        append_number(&move, to.x - self->cursor.x, 'C');
    } else {
        append_number(&move, to.y + 1, ';');
        append_number(&move, to.x + 1, 'H');
    }
    return move;
}

static void jump(painter *self, point to)
{
    if (point_equal(self->cursor, to))
        return;
    sequence move = move_to(self, to);
    add(self, &move);
    self->cursor = to;
}

static void add_character(painter *self, uint32_t code)
{
    sequence character = {0};
    character.size = (uint8_t)text_encode(code, character.bytes);
    add(self, &character);
    self->cursor.x++;
}

/* `row` is the new frame's. */
static void go_to(painter *self, const cell *row, point to)
{
    if (self->cursor.y == to.y && to.x - self->cursor.x <= SHORT_GAP)
        while (self->cursor.x < to.x && row[self->cursor.x].code != WIDE_TAIL &&
               row[self->cursor.x + 1].code != WIDE_TAIL && pen_suits(self, &row[self->cursor.x]))
            add_character(self, row[self->cursor.x].code);
    jump(self, to);
}

static void paint_cell(painter *self, const cell *row, int width, point at)
{
    go_to(self, row, at);
    take_pen(self, &row[at.x]);
    add_character(self, row[at.x].code);
    if (self->cursor.x == width || row[self->cursor.x].code == WIDE_TAIL)
        self->cursor = unknown;
}

/* Where the blanks that end a row begin. */
static int end_of_text(const cell *row, int width)
{
    while (width > 0 && looks_same(&row[width - 1], &blank))
        width--;
    return width;
}

static void paint_row(painter *self, const canvas *canvas, int y)
{
    int width = canvas->width;
    const cell *row = canvas_cell(canvas, 0, y);
    cell *shown = &self->shown.items[y * width];
    if (memcmp(row, shown, (size_t)width * sizeof *row) == 0)
        return;
    int end = self->clear_row.size ? end_of_text(row, width) : width;
    int last = self->corner_scrolls && y == canvas->height - 1 ? width - 2 : width - 1;
    for (int x = 0; x < end && x <= last; x++)
        if (!looks_same(&row[x], &shown[x]) && row[x].code != WIDE_TAIL)
            paint_cell(self, row, width, (point){x, y});
    if (end_of_text(shown, width) > end) {
        go_to(self, row, (point){end, y});
        take_pen(self, &blank);
        add(self, &self->clear_row);
    }
    memcpy(shown, row, (size_t)width * sizeof *row);
}

static void start_afresh(painter *self, int32_t cell_count)
{
    add(self, &self->plain);
    add(self, &self->clear);
    self->pen = blank;
    self->cursor = unknown;
    LIST_RESERVE(self->shown, cell_count);
    for (self->shown.count = 0; self->shown.count < cell_count; self->shown.count++)
        self->shown.items[self->shown.count] = blank;
}

/* A terminal that has gone is noticed when it is next read. */
static void send_bytes(const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t sent = write(STDOUT_FILENO, bytes, size);
        if (sent < 0 && (errno != EINTR || signals_ask_to_end()))
            return;
        bytes += sent > 0 ? sent : 0;
        size -= sent > 0 ? (size_t)sent : 0;
    }
}

void painter_show(painter *painter, const canvas *canvas)
{
    painter->out.count = 0;
    painter->style_end = -1;
    if (painter->shown.count != canvas->cells.count)
        start_afresh(painter, canvas->cells.count);
    for (int y = 0; y < canvas->height; y++)
        paint_row(painter, canvas, y);
    jump(painter, canvas->cursor);
    send_bytes(painter->out.items, (size_t)painter->out.count);
}

void painter_forget(painter *painter)
{
    painter->shown.count = 0;
}

void painter_rest(const painter *painter)
{
    send_bytes(painter->plain.bytes, painter->plain.size);
    send_bytes(painter->home.bytes, painter->home.size);
}
