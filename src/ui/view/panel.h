/* The side panel. */
#ifndef UI_VIEW_PANEL_H
#define UI_VIEW_PANEL_H

#include "ui/state/ui_state.h"

typedef struct panel {
    point hover; /* the tile under the mouse, whose card the panel shows */
    int scroll;  /* of the card or the list of victims */
} panel;

/* Each takes its rows off the top of `area`. */
pen panel_take_row(ui *ui, rect *area);
void panel_draw_player(ui *ui, rect *area, bool brief);
void panel_draw_company(ui *ui, rect *area);
void panel_draw_heading(ui *ui, rect *area, const char *heading, const char *aside);

/* Scrolls the panel and returns true, if the input asks for that. */
bool panel_scroll(ui *ui, input input);

#endif
