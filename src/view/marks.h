/* An outlook drawn on the ground of the map. */
#ifndef VIEW_MARKS_H
#define VIEW_MARKS_H

#include "turn/outlook.h"
#include "ui/ui_state.h"

/* Before the creatures are drawn. The outlook may be NULL. */
void marks_draw_ground(ui *ui, const outlook *outlook);

/* "(^)", if the turn leaves a new zone on a tile outside the player's blast. */
void marks_draw_new_zone(ui *ui, const outlook *outlook, point at);

/* After them. */
void marks_draw_fuses(ui *ui);
void marks_draw_cursor(ui *ui, point tile, colour colour);

#endif
