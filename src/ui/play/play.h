/* The playing screen, at the bottom of the stack while there is a game. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/state/ui_state.h"

void play_open(ui *ui);

#endif
