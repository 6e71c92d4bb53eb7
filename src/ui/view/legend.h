/* The legend, which names every status mark on the map. */
#ifndef UI_VIEW_LEGEND_H
#define UI_VIEW_LEGEND_H

#include "ui/state/ui_state.h"

int legend_rows(const ui *ui, int width);
void legend_draw(ui *ui, rect area);

#endif
