/* The look cursor. */
#ifndef UI_PLAY_LOOK_H
#define UI_PLAY_LOOK_H

#include "ui/state/ui_state.h"

void look_open(ui *ui, point start); /* NOWHERE for the nearest thing of interest */

/* Lets the player choose a tile with the cursor. Nothing is called if that is cancelled. */
typedef void place_taker(ui *ui, void *context, point at);
void look_pick_place(ui *ui, const char *question, point start, place_taker *take, void *context);

#endif
