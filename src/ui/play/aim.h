/* The aiming screen. */
#ifndef UI_PLAY_AIM_H
#define UI_PLAY_AIM_H

#include "ui/state/ui_state.h"

void aim_open(ui *ui, int32_t item, point start); /* NOWHERE for the nearest enemy */
void aim_from_belt(ui *ui, action key, point start);

/* Aims an item of the player's, or uses it at once if it needs no aim. */
void aim_or_use(ui *ui, int32_t item);

#endif
