/* Choosing a grenade or a spell to aim. */
#ifndef UI_PLAY_PICKER_H
#define UI_PLAY_PICKER_H

#include "base/quantity.h"
#include "ui/state/ui_state.h"

void picker_open(ui *ui, item_class class);

/* What aims a grenade or a spell from the map: its key on the belt, or else "ta" or "zb". */
phrase picker_keys(const ui *ui, int32_t item);

#endif
