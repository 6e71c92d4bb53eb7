/* The player's pack. */
#ifndef UI_PLAY_INVENTORY_H
#define UI_PLAY_INVENTORY_H

#include "ui/state/ui_state.h"

void inventory_open(ui *ui);

#endif
