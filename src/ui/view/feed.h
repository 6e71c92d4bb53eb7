/* The kill feed. */
#ifndef UI_VIEW_FEED_H
#define UI_VIEW_FEED_H

#include "ui/state/ui_state.h"

/* Draws at most so many recent kills at the foot of the area. Returns the rows that it took. */
int feed_draw(ui *ui, rect area, int most);

#endif
