/* Text on a canvas: single rows, columns, gauges and wrapped paragraphs. */
#ifndef UI_DRAW_PEN_H
#define UI_DRAW_PEN_H

#include "ui/draw/canvas.h"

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
