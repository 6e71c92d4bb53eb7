/* The aiming screen. */
#ifndef UI_PLAY_AIM_H
#define UI_PLAY_AIM_H

#include "ui/state/ui_state.h"

void aim_open(ui *ui, int32_t item, point start); /* NOWHERE for the best safe aim */

/* Aims an item of the player's, or uses it at once if it needs no aim. */
void aim_or_use(ui *ui, int32_t item);

/* Draws the playing screen with an aim on its map. Returns the part of the panel that is left. */
rect aim_draw_scene(ui *ui, const forecast *forecast, point at, bool possible);

#endif
