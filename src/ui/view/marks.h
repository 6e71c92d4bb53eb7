/* Forecasts drawn on the map. */
#ifndef UI_VIEW_MARKS_H
#define UI_VIEW_MARKS_H

#include "ui/state/ui_state.h"

/* `lit` is for a fuse that is already burning. */
void marks_draw(ui *ui, const forecast *forecast, bool lit);
void marks_draw_reticle(ui *ui, point tile, colour ink);

/* Draws the blast of each fuse that the player knows of. Returns the most pressing, or NULL. */
const charge *marks_draw_fuses(ui *ui);

#endif
