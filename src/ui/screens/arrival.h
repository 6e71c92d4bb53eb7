/* The page between two districts. */
#ifndef UI_SCREENS_ARRIVAL_H
#define UI_SCREENS_ARRIVAL_H

#include "ui/state/ui_state.h"

void arrival_open(ui *ui); /* while the game holds the events of leaving the last district */

#endif
