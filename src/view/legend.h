/* The legend, which names every status mark on the map. */
#ifndef VIEW_LEGEND_H
#define VIEW_LEGEND_H

#include "ui/ui_state.h"

int legend_rows(const ui *ui, int width);
void legend_draw(ui *ui, rect area);

#endif
