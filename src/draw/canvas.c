/* A grid of coloured cells, and a pen that writes text on it. */
#include "draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"

/* ---- Colours --------------------------------------------------------------------------------- */
/* The names of the colours, and the form of a theme. */

const char *const colour_names[] = {
    "none",          "text",       "dim",      "bright",    "border",     "title",      "key",
    "good",          "warning",    "danger",   "team",      "mana",       "memory",     "ally",
    "friend",        "neutral",    "hostile",  "white",     "grey",       "dark_grey",  "red",
    "dark_red",      "orange",     "amber",    "yellow",    "gold",       "lime",       "green",
    "dark_green",    "pale_green", "teal",     "cyan",      "pale_blue",  "blue",       "dark_blue",
    "violet",        "purple",     "magenta",  "pink",      "brown",      "tan",        "ground",
    "stone",         "wood",       "sand",     "moss",      "water",      "deep_water", "on_water",
    "on_deep_water", "on_wood",    "on_stone", "on_wall",   "on_sand",    "on_moss",    "on_fire",
    "on_gas",        "on_oil",     "on_frost", "on_smoke",  "on_void",    "on_panel",   "on_ally",
    "on_blast",      "on_warning", "on_fuse",  "on_bubble", "on_chequer", "on_aim",     NULL};

_Static_assert(COUNT_OF(colour_names) == COLOUR_COUNT + 1, "every colour has a name");

colour colour_find(const char *name)
{
    int found = text_find(colour_names, name);
    return found < 0 ? COLOUR_NONE : (colour)found;
}

colour colour_of_side(side side)
{
    static const colour colours[SIDE_COUNT] = {[SIDE_ALLY] = COLOUR_ALLY,
                                               [SIDE_FRIEND] = COLOUR_FRIEND,
                                               [SIDE_NEUTRAL] = COLOUR_NEUTRAL,
                                               [SIDE_HOSTILE] = COLOUR_HOSTILE};
    return colours[side];
}

colour colour_of_health(int32_t hp, int32_t most)
{
    int64_t thirds = (int64_t)hp * 3;
    return thirds <= most                ? COLOUR_DANGER
           : thirds <= (int64_t)most * 2 ? COLOUR_WARNING
                                         : COLOUR_GOOD;
}

static const field entry_fields[] = {
    {FIELD(theme_entry, colour, FIELD_CHOICE), .names = colour_names},
    {FIELD_LIST(theme_entry, shades, FIELD_NUMBER), .min = DEFAULT_SHADE, .max = 255},
};

const schema theme_entry_schema = SCHEMA(theme_entry, entry_fields);

static const field theme_fields[] = {
    {FIELD(theme, id, FIELD_NAME)},
    {FIELD(theme, like, FIELD_NAME)},
    {FIELD_KEYED(theme, colours), .record = &theme_entry_schema},
};

const schema theme_schema = SCHEMA(theme, theme_fields);

/* ---- The canvas ------------------------------------------------------------------------------ */
/* A grid of cells. Each style is turned into the terminal's shades as it is drawn, so the
 * terminal only has to copy the cells. */

void canvas_resize(canvas *canvas, int width, int height)
{
    canvas->width = width > 0 ? width : 1;
    canvas->height = height > 0 ? height : 1;
    LIST_RESERVE(canvas->cells, canvas->width * canvas->height);
    canvas->cells.count = canvas->width * canvas->height;
    canvas_clear(canvas);
}

void canvas_clear(canvas *canvas)
{
    LIST_EACH (cell, each, canvas->cells)
        *each = (cell){' ', DEFAULT_SHADE, DEFAULT_SHADE, 0};
    canvas->animated = false;
    canvas->cursor = (point){0, 0};
}

void canvas_free(canvas *canvas)
{
    LIST_FREE(canvas->cells);
}

char *canvas_to_text(const canvas *canvas)
{
    char *text = allocate((size_t)canvas->cells.count * 4 + (size_t)canvas->height + 1);
    char *end = text;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, x, y)->code != WIDE_TAIL)
                end += text_encode(canvas_cell(canvas, x, y)->code, end);
        while (end > text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

static bool holds(const canvas *canvas, int x, int y)
{
    return (unsigned)x < (unsigned)canvas->width && (unsigned)y < (unsigned)canvas->height;
}

/* The terminal's default ink may be any colour, so it is never used on a coloured background. */
void canvas_set_paper(const canvas *canvas, cell *cell, int16_t paper)
{
    int16_t bright = canvas->palette.shades[COLOUR_BRIGHT];
    if (paper != DEFAULT_SHADE && (cell->ink == DEFAULT_SHADE || cell->ink == paper))
        cell->ink = bright;
    cell->paper = cell->ink == paper ? DEFAULT_SHADE : paper;
}

cell canvas_make_cell(const canvas *canvas, style style, uint32_t code)
{
    const int16_t *shades = canvas->palette.shades;
    cell made = {code, shades[style.ink], DEFAULT_SHADE, style.attributes};
    if (code >= 0x7f && !canvas->unicode)
        made.code = '?';

    canvas_set_paper(canvas, &made, shades[style.paper]);
    return made;
}

/* Overwriting one half of a wide character blanks the other half. */
static void break_wide(canvas *canvas, int x, int y)
{
    cell *place = canvas_cell(canvas, x, y);
    if (place->code == WIDE_TAIL && x > 0)
        place[-1].code = ' ';
    else if (x + 1 < canvas->width && place[1].code == WIDE_TAIL)
        place[1].code = ' ';
}

void canvas_put(canvas *canvas, int x, int y, style style, uint32_t code)
{
    if (!holds(canvas, x, y))
        return;
    break_wide(canvas, x, y);
    *canvas_cell(canvas, x, y) = canvas_make_cell(canvas, style, code);
}

void canvas_tint(canvas *canvas, int x, int y, colour paper)
{
    if (holds(canvas, x, y) && canvas->palette.shades[paper] != DEFAULT_SHADE)
        canvas_set_paper(canvas, canvas_cell(canvas, x, y), canvas->palette.shades[paper]);
}

void canvas_fill(canvas *canvas, rect area, style style, uint32_t code)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, style, code);
}

void canvas_rule(canvas *canvas, int x, int y, int width)
{
    canvas_fill(canvas, (rect){x, y, width, 1}, PLAIN(COLOUR_BORDER), canvas->unicode ? U'─' : '-');
}

void canvas_upright(canvas *canvas, int x, int y, int height)
{
    canvas_fill(canvas, (rect){x, y, 1, height}, PLAIN(COLOUR_BORDER),
                canvas->unicode ? U'│' : '|');
}

rect canvas_box(canvas *canvas, rect area, const char *title)
{
    static const uint32_t corners[] = {U'┌', U'┐', U'└', U'┘'};
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, PLAIN(COLOUR_NONE), ' ');
    canvas_rule(canvas, area.x, area.y, area.width);
    canvas_rule(canvas, area.x, bottom, area.width);
    canvas_upright(canvas, area.x, area.y, area.height);
    canvas_upright(canvas, right, area.y, area.height);
    for (int corner = 0; corner < COUNT_OF(corners); corner++)
        canvas_put(canvas, corner & 1 ? right : area.x, corner & 2 ? bottom : area.y,
                   PLAIN(COLOUR_BORDER), canvas->unicode ? corners[corner] : '+');
    if (title) {
        pen pen = {canvas, area.x + 2, area.y, right - 1};
        pen_format(&pen, STYLE(COLOUR_TITLE, BOLD), " %s ", title);
    }
    return (rect){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

/* ---- The pen --------------------------------------------------------------------------------- */
/* A pen writes one character at a time and measures it in columns. Text in a row is cut with an
 * ellipsis; flowing text wraps between words. */

/* The next character as it is shown. */
static uint32_t next_shown(const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return (uint32_t) * (*text)++;
    uint32_t code = text_next(text);
    return text_is_control(code) ? '?' : code;
}

/* A character that the locale does not know, as when there is no terminal, takes one column. */
int code_columns(uint32_t code)
{
    int columns = code < 0x80 ? 1 : wcwidth((wchar_t)code);
    return columns < 0 ? 1 : columns;
}

static int span_columns(const char *text, const char *end)
{
    int columns = 0;
    while (text < end)
        columns += code_columns(next_shown(&text));
    return columns;
}

int text_columns(const char *text)
{
    return span_columns(text, text + strlen(text));
}

pen pen_in(canvas *canvas, rect area, int row)
{
    bool inside = row >= 0 && row < area.height;
    return (pen){canvas, area.x, area.y + row, inside ? area.x + area.width : area.x};
}

void pen_put(pen *pen, style style, uint32_t code)
{
    int columns = code_columns(code);
    if (columns == 0 || pen->x + columns > pen->end)
        return;
    canvas *canvas = pen->canvas;
    rect whole = {0, 0, canvas->width - 1, canvas->height};
    bool wide = columns == 2 && canvas->unicode && rect_contains(whole, (point){pen->x, pen->y});
    if (columns == 2)
        canvas_put(canvas, pen->x + 1, pen->y, style, '?');
    canvas_put(canvas, pen->x, pen->y, style, columns == 2 && !wide ? '?' : code);
    if (wide)
        canvas_cell(canvas, pen->x + 1, pen->y)->code = WIDE_TAIL;
    pen->x += columns;
}

void pen_text(pen *pen, style style, const char *text)
{
    bool cut = pen->x + text_columns(text) > pen->end;
    int limit = cut ? pen->end - 1 : pen->end;
    while (*text) {
        uint32_t code = next_shown(&text);
        if (pen->x + code_columns(code) > limit)
            break;
        pen_put(pen, style, code);
    }
    if (cut)
        pen_put(pen, style, pen->canvas->unicode ? U'…' : '~');
}

void pen_format(pen *pen, style style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_text(pen, style, text);
}

void pen_column(pen *pen, int width, style style, const char *text)
{
    struct pen column = *pen;
    if (column.x + width < column.end)
        column.end = column.x + width;
    pen_text(&column, style, text);
    while (column.x < column.end)
        pen_put(&column, style, ' ');
    pen->x = column.x;
}

void pen_right(pen *pen, style style, const char *text)
{
    struct pen right = *pen;
    int start = pen->end - text_columns(text);
    if (start > pen->x)
        right.x = start;
    pen->end = right.x;
    pen_text(&right, style, text);
}

void pen_bar(pen *pen, int width, colour ink, int32_t value, int32_t most)
{
    int filled = value >= most ? width : 1 + (int)((int64_t)value * (width - 1) / most);
    if (value <= 0)
        filled = 0;
    bool unicode = pen->canvas->unicode;
    for (int column = 0; column < filled; column++)
        pen_put(pen, PLAIN(ink), unicode ? U'■' : '#');
    for (int column = filled; column < width; column++)
        pen_put(pen, PLAIN(COLOUR_BORDER), unicode ? U'·' : '-');
}

void pen_hint(pen *pen, const char *key, const char *does)
{
    if (!*key || pen->x + text_columns(key) + 1 + text_columns(does) > pen->end)
        return;
    pen_text(pen, STYLE(COLOUR_KEY, BOLD), key);
    pen->x++;
    pen_text(pen, PLAIN(COLOUR_DIM), does);
    pen->x += 2;
}

static void start_row(pen *pen, int left)
{
    pen->x = left;
    pen->y++;
}

/* A word that is longer than a whole row is broken where the row ends. */
static void flow_word(pen *pen, rect clip, int left, style style, const char *word, const char *end)
{
    if (pen->x > left && pen->x + span_columns(word, end) > pen->end)
        start_row(pen, left);
    while (word < end) {
        uint32_t code = next_shown(&word);
        if (pen->x > left && pen->x + code_columns(code) > pen->end)
            start_row(pen, left);
        if (pen->canvas && rect_contains(clip, (point){pen->x, pen->y}))
            pen_put(pen, style, code);
        else
            pen->x += code_columns(code);
    }
}

void pen_flow(pen *pen, rect clip, int left, style style, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, " \n");
        bool is_stray_stop = length == 1 && strchr(",;.", *text) && pen->x >= pen->end;
        if (length && !is_stray_stop)
            flow_word(pen, clip, left, style, text, text + length);
        else if (*text == ' ' && pen->x < pen->end)
            flow_word(pen, clip, left, style, text, text + 1);
        else if (*text == '\n' && text[1])
            start_row(pen, left);
        text += length ? length : 1;
    }
}

int pen_paragraph(canvas *canvas, rect area, int skip, style style, const char *text)
{
    if (!text || !*text)
        return 0;
    pen pen = {canvas, area.x, area.y - skip, area.x + area.width};
    pen_flow(&pen, area, area.x, style, text);
    return pen.y - (area.y - skip) + 1;
}
