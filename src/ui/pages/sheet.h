/* Text of any length, written downwards in rows and paragraphs, of which an area shows a part. */
#ifndef UI_PAGES_SHEET_H
#define UI_PAGES_SHEET_H

#include "ui/describe/phrase.h"
#include "ui/state/ui_state.h"

/* Fill in the first four. With an area of no height it draws nothing, and still counts rows. */
typedef struct sheet {
    const ui *ui;
    canvas *canvas;
    rect area;
    int skip;     /* rows that have scrolled off the top */
    int rows;     /* written so far */
    pen flow;     /* where the last paragraph ended */
    int left;     /* where its later rows begin */
    bool runs_on; /* a label continues the paragraph, and begins no new one */
} sheet;

/* A pen at the start of a new row, which does not wrap. */
pen sheet_row(sheet *sheet);

/* A blank row, unless it would be the first. */
void sheet_gap(sheet *sheet);
void sheet_heading(sheet *sheet, const char *text);

/* A new paragraph, and more of the same paragraph. */
__attribute__((format(printf, 3, 4))) void sheet_say(sheet *sheet, style style, const char *format,
                                                     ...);
__attribute__((format(printf, 3, 4))) void sheet_more(sheet *sheet, style style, const char *format,
                                                      ...);

/* Begins a paragraph that hangs beside a label so many columns wide. */
void sheet_label(sheet *sheet, int width, style style, const char *label);

/* A dim label, and plain text beside it. */
enum { FIELD_WIDTH = 10 };
__attribute__((format(printf, 3, 4))) void sheet_field(sheet *sheet, const char *label,
                                                       const char *format, ...);

/* A paragraph in which "{throw}" stands for the key that is bound to that action. NULL is empty. */
void sheet_prose(sheet *sheet, style style, const char *text);

/* The first "{" in such a text that names no action, or NULL. */
const char *sheet_prose_fault(const char *text);

#endif
