/* The playing screen's last row, which names keys. A click on a hint presses its key. */
#ifndef VIEW_HINTS_H
#define VIEW_HINTS_H

#include "ui/ui_state.h"

enum { HINT_LIMIT = 32 };

typedef struct hints {
    struct hint_spot {
        rect area;
        action action;
    } spots[HINT_LIMIT];
    int count;
} hints;

/* A pen on the last row. */
pen hints_begin(ui *ui);

/* Writes a hint, unless the action has one already or it does not fit. */
void hints_add(ui *ui, pen *pen, action action, const char *does);

/* Makes a click anywhere in an area press an action's key, until the next frame. */
void hints_add_spot(ui *ui, rect area, action action);

/* Turns a click on a hint into that hint's key. Any other input is returned unchanged. */
input hints_resolve(const ui *ui, input input);

#endif
