/* A grid of character cells, and the means to draw on it. Whatever falls outside is clipped. */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

#include "base/point.h"
#include "ui/draw/colour.h"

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
void canvas_put_ascii(canvas *canvas, int x, int y, style style, const char *text, int count);
void canvas_fill(canvas *canvas, rect area, style style, uint32_t code);

/* Changes a cell's background alone, where the palette has that colour. */
void canvas_tint(canvas *canvas, int x, int y, colour paper);
void cell_set_paper(const canvas *canvas, cell *cell, int16_t paper); /* the same, by shade */

/* Blanks an area and frames it, with a title unless that is NULL. Returns the inside, which has a
 * margin of one column. */
rect canvas_box(canvas *canvas, rect area, const char *title);

/* Lines across and down. */
void canvas_rule(canvas *canvas, int x, int y, int width);
void canvas_upright(canvas *canvas, int x, int y, int height);

/* Wraps at blanks and at '\n'. Returns the rows that the whole text needs, and draws those from
 * `skip` on that fit. With a NULL canvas it only counts. */
int canvas_paragraph(canvas *canvas, rect area, int skip, style style, const char *text);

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

/* The same as canvas_paragraph(), from where the pen stands and with later rows starting at `left`.
 * The pen is left after the last word. It writes only inside `clip`, and nothing without a canvas.
 */
void pen_flow(pen *pen, rect clip, int left, style style, const char *text);

int code_columns(uint32_t code);
int text_columns(const char *text);

#endif
