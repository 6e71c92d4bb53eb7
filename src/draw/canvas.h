/* A grid of coloured cells, and a pen that writes text on it. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "base/point.h"
#include "base/schema.h"
#include "content/tables.h"

/* Named colours, and the themes that say what each name is on each kind of terminal. */

typedef enum colour {
    COLOUR_NONE, /* the terminal's own */

    /* By meaning. Pages and panels use these, so that a theme can change them together. */
    COLOUR_TEXT,
    COLOUR_DIM,
    COLOUR_BRIGHT,
    COLOUR_BORDER,
    COLOUR_TITLE,
    COLOUR_KEY,
    COLOUR_GOOD,
    COLOUR_WARNING,
    COLOUR_DANGER,
    COLOUR_TEAM, /* harm done by one's own side */
    COLOUR_MANA,
    COLOUR_MEMORY,
    COLOUR_ALLY,
    COLOUR_FRIEND,
    COLOUR_NEUTRAL,
    COLOUR_HOSTILE,

    /* By hue, for content and overlays. */
    COLOUR_WHITE,
    COLOUR_GREY,
    COLOUR_DARK_GREY,
    COLOUR_RED,
    COLOUR_DARK_RED,
    COLOUR_ORANGE,
    COLOUR_AMBER,
    COLOUR_YELLOW,
    COLOUR_GOLD,
    COLOUR_LIME,
    COLOUR_GREEN,
    COLOUR_DARK_GREEN,
    COLOUR_PALE_GREEN,
    COLOUR_TEAL,
    COLOUR_CYAN,
    COLOUR_PALE_BLUE,
    COLOUR_BLUE,
    COLOUR_DARK_BLUE,
    COLOUR_VIOLET,
    COLOUR_PURPLE,
    COLOUR_MAGENTA,
    COLOUR_PINK,
    COLOUR_BROWN,
    COLOUR_TAN,
    COLOUR_GROUND,
    COLOUR_STONE,
    COLOUR_WOOD,
    COLOUR_SAND,
    COLOUR_MOSS,
    COLOUR_WATER,
    COLOUR_DEEP_WATER,

    /* Backgrounds. With 16 colours or fewer most are the terminal's own: never rely on one. */
    COLOUR_ON_WATER,
    COLOUR_ON_DEEP_WATER,
    COLOUR_ON_WOOD,
    COLOUR_ON_STONE,
    COLOUR_ON_WALL,
    COLOUR_ON_SAND,
    COLOUR_ON_MOSS,
    COLOUR_ON_FIRE,
    COLOUR_ON_GAS,
    COLOUR_ON_OIL,
    COLOUR_ON_FROST,
    COLOUR_ON_SMOKE,
    COLOUR_ON_VOID,
    COLOUR_ON_PANEL,
    COLOUR_ON_ALLY,
    COLOUR_ON_BLAST,
    COLOUR_ON_WARNING,
    COLOUR_ON_FUSE,
    COLOUR_ON_BUBBLE,
    COLOUR_ON_CHEQUER,
    COLOUR_ON_AIM,
    COLOUR_COUNT
} colour;

extern const char *const colour_names[]; /* "none", "text", "dark_grey" ... */

/* COLOUR_NONE for an empty or unknown name. */
colour colour_find(const char *name);

colour colour_of_side(side side);
colour colour_of_health(int32_t hp, int32_t most); /* danger, warning or good, by thirds */

enum { BOLD = 1 << 0, UNDERLINE = 1 << 1, REVERSE = 1 << 2 };

typedef struct style {
    uint8_t ink, paper; /* colour */
    uint8_t attributes;
} style;

#define STYLE(ink, attributes) ((struct style){(uint8_t)(ink), COLOUR_NONE, (uint8_t)(attributes)})
#define PLAIN(ink) STYLE(ink, 0)

enum { DEFAULT_SHADE = -1 };

/* One theme on one terminal: an index into the terminal's colours, or DEFAULT_SHADE, for each. */
typedef struct palette {
    int colours; /* 256, 16, 8 or 0 */
    int16_t shades[COLOUR_COUNT];
} palette;

typedef struct theme_entry {
    int32_t colour;
    LIST(int32_t) shades; /* with 256, 16 and 8 colours */
} theme_entry;

typedef struct theme {
    char id[ID_SIZE];
    char like[ID_SIZE]; /* an earlier theme, which has the colours that this one leaves out */
    LIST(theme_entry) colours;
} theme;

extern const schema theme_schema, theme_entry_schema;

/* A grid of character cells, and the means to draw on it. Whatever falls outside is clipped. */

enum { WIDE_TAIL = 0 }; /* the code of the cell that a wide character's right half covers */

/* Ready for the terminal: the code is printable, and ASCII unless the canvas is `unicode`. */
typedef struct cell {
    uint32_t code;
    int16_t ink, paper; /* shades; they differ unless both are DEFAULT_SHADE */
    uint32_t attributes;
} cell;

typedef struct rect {
    int x, y, width, height;
} rect;

typedef struct canvas {
    int width, height;
    LIST(cell) cells; /* row by row */
    point cursor;     /* each screen leaves it on the player, the target or the menu item */
    palette palette;
    bool unicode;
    bool animated; /* something on it changes with time, so it must be drawn again */
} canvas;

void canvas_resize(canvas *canvas, int width, int height); /* and clears it */
void canvas_clear(canvas *canvas);
void canvas_free(canvas *canvas);

static inline bool rect_contains(rect area, point at)
{
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

static inline cell *canvas_cell(const canvas *canvas, int x, int y)
{
    return &canvas->cells.items[y * canvas->width + x];
}

/* The frame as UTF-8 lines without trailing blanks, for free(). */
char *canvas_to_text(const canvas *canvas);

/* The first in a UTF-8 locale, else the second. */
static inline const char *canvas_pick(const canvas *canvas, const char *unicode, const char *ascii)
{
    return canvas->unicode ? unicode : ascii;
}

/* One character of one column. */
cell canvas_make_cell(const canvas *canvas, style style, uint32_t code);
void canvas_put(canvas *canvas, int x, int y, style style, uint32_t code);

void canvas_fill(canvas *canvas, rect area, style style, uint32_t code);

/* Changes a cell's background alone, where the palette has that colour. */
void canvas_tint(canvas *canvas, int x, int y, colour paper);

/* The same for a cell in hand, by shade. Ink that would not show on it becomes bright. */
void canvas_set_paper(const canvas *canvas, cell *cell, int16_t paper);

/* Blanks an area and frames it, with a title unless that is NULL. Returns the inside, which has a
 * margin of one column. */
rect canvas_box(canvas *canvas, rect area, const char *title);

/* Lines across and down. */
void canvas_rule(canvas *canvas, int x, int y, int width);
void canvas_upright(canvas *canvas, int x, int y, int height);

/* Text on a canvas: single rows, columns, gauges and wrapped paragraphs. */

/* Writes along one row. Text is UTF-8 from anywhere: control characters become '?', and what does
 * not fit ends in an ellipsis. */
typedef struct pen {
    canvas *canvas;
    int x, y;
    int end; /* the first column that it may not write in */
} pen;

/* At the left of a row of the area, counted from 0. Below the area it writes nothing. */
pen pen_in(canvas *canvas, rect area, int row);

void pen_put(pen *pen, style style, uint32_t code);
void pen_text(pen *pen, style style, const char *text);
__attribute__((format(printf, 3, 4))) void pen_format(pen *pen, style style, const char *format,
                                                      ...);

/* Takes exactly `width` columns, padded on the right. */
void pen_column(pen *pen, int width, style style, const char *text);

/* Writes against the right end, and moves that end left of the text. */
void pen_right(pen *pen, style style, const char *text);

/* A gauge that is empty only at 0 and full only at `most`. */
void pen_bar(pen *pen, int width, colour ink, int32_t value, int32_t most);

/* "Enter throw  ": a key and what it does. It is left out whole if it does not fit. */
void pen_hint(pen *pen, const char *key, const char *does);

/* Wraps at blanks and at '\n'. Returns the rows that the whole text needs, and draws those from
 * `skip` on that fit. With a NULL canvas it only counts. */
int pen_paragraph(canvas *canvas, rect area, int skip, style style, const char *text);

/* The same as pen_paragraph(), from where the pen stands and with later rows starting at `left`.
 * The pen is left after the last word. It writes only inside `clip`, and nothing without a canvas.
 */
void pen_flow(pen *pen, rect clip, int left, style style, const char *text);

/* How many columns a character or a text takes on the terminal. */
int code_columns(uint32_t code);
int text_columns(const char *text);

#endif
