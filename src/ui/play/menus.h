/* The small menus that end in a command. */
#ifndef UI_PLAY_MENUS_H
#define UI_PLAY_MENUS_H

#include "ui/state/ui_state.h"

void menus_open_orders(ui *ui);
void menus_open_dealings(ui *ui, const actor *neighbour);
void menus_open_perks(ui *ui);
void menus_offer_perks(ui *ui); /* unasked, so that keys meant for the map must not answer it */
void menus_open_downed(ui *ui);
void menus_open_abandon(ui *ui);

/* Leaves the district. Where the way forks, it asks which to take. */
void menus_leave(ui *ui);

#endif
