/* The playing screen's last row, which names keys. A click on a hint presses its key. */
#ifndef UI_VIEW_HINTS_H
#define UI_VIEW_HINTS_H

#include "ui/state/ui_state.h"

enum { HINT_LIMIT = 16 };

typedef struct hints {
    struct hint_spot {
        int from, to; /* columns */
        action action;
    } spots[HINT_LIMIT];
    int count;
} hints;

/* A pen on the last row, with no hint on it yet. */
pen hints_begin(ui *ui);

/* Writes a hint, unless the action has one already or it does not fit. */
void hints_add(ui *ui, pen *pen, action action, const char *does);

/* Turns a click on a hint into that hint's key. Any other input is returned unchanged. */
input hints_resolve(const ui *ui, input input);

#endif
