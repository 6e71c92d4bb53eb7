/* The last rows of the message log, under the map. */
#ifndef UI_VIEW_LOG_VIEW_H
#define UI_VIEW_LOG_VIEW_H

#include "ui/state/ui_state.h"

void log_view_draw(ui *ui, rect area);

/* The rows that the messages which are always told would need. */
int log_view_rows(const ui *ui, int width);

#endif
