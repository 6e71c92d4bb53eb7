/* Choosing a grenade or a spell to aim. */
#ifndef UI_PLAY_PICKER_H
#define UI_PLAY_PICKER_H

#include "ui/state/ui_state.h"

void picker_open(ui *ui, item_class class);

/* The letter that picks a grenade or a spell. It is the same for the whole game. */
int32_t picker_letter(const ui *ui, int32_t item);

#endif
