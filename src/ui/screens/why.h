/* The why screen, which explains recent hits. */
#ifndef UI_SCREENS_WHY_H
#define UI_SCREENS_WHY_H

#include "ui/state/ui_state.h"

void why_open(ui *ui);

#endif
