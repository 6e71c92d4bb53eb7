/* An outlook drawn on the ground of the map. */
#ifndef VIEW_MARKS_H
#define VIEW_MARKS_H

#include "turn/outlook.h"
#include "ui/ui_state.h"

/* Before the creatures are drawn. The outlook may be NULL. */
void marks_draw_ground(ui *ui, const outlook *outlook);

/* After them. */
void marks_draw_fuses(ui *ui);
void marks_draw_cursor(ui *ui, point tile, colour colour);

#endif
