/* The pages and menus. Each call pushes a screen, which takes itself off again. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "ui/ui.h"

void open_inventory(ui *ui);
void open_orders(ui *ui);
void open_dealings(ui *ui, const actor *neighbour);
void open_perks(ui *ui); /* also opened unasked when a perk falls due */
void open_messages(ui *ui);
void open_help(ui *ui);
void open_policy(ui *ui);
void open_why(ui *ui);
void open_abandon(ui *ui); /* asks first */
void open_ending(ui *ui);  /* opened when the run is over */

#endif
