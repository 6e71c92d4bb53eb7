/* The card: all that the player knows of one tile. */
#ifndef VIEW_CARD_H
#define VIEW_CARD_H

#include "ui/ui_state.h"

bool card_draw(ui *ui, rect area, point tile);    /* true if more lies below */
bool card_has_news(const game *game, point tile); /* it is more than bare ground */

#endif
