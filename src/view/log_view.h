/* The log under the map, and the kill feed. */
#ifndef VIEW_LOG_VIEW_H
#define VIEW_LOG_VIEW_H

#include "ui/ui_state.h"

/* The last rows of the message log, under the map. */

void log_view_draw(ui *ui, rect area);

/* The rows that the messages which are always told would need. */
int log_view_rows(const ui *ui, int width);

/* The kill feed. */

/* Draws at most so many recent kills at the foot of the area. Returns the rows that it took. */
int feed_draw(ui *ui, rect area, int most);

#endif
