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

#endif
