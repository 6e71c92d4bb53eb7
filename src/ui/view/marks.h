/* An outlook drawn on the ground of the map. */
#ifndef UI_VIEW_MARKS_H
#define UI_VIEW_MARKS_H

#include "sim/forecast/outlook.h"
#include "ui/state/ui_state.h"

/* Before the creatures are drawn. The outlook may be NULL. */
void marks_draw_ground(ui *ui, const outlook *outlook);

/* After them. */
void marks_draw_fuses(ui *ui);
void marks_draw_cursor(ui *ui, point tile, colour colour);

#endif
