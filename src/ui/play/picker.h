/* Choosing a grenade or a spell to aim. */
#ifndef UI_PLAY_PICKER_H
#define UI_PLAY_PICKER_H

#include "ui/state/ui_state.h"

void picker_open(ui *ui, item_class class);

#endif
