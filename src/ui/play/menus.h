/* The small menus that end in a command. */
#ifndef UI_PLAY_MENUS_H
#define UI_PLAY_MENUS_H

#include "ui/state/ui_state.h"

void menus_open_orders(ui *ui);
void menus_open_dealings(ui *ui, const actor *neighbour);
bool menus_have_an_offer(const game *game); /* of a reward or a perk */
void menus_open_perks(ui *ui);              /* or the rewards, if any are on offer */
void menus_offer_perks(ui *ui); /* unasked, so that keys meant for the map must not answer it */
void menus_open_downed(ui *ui);
void menus_open_abandon(ui *ui);

/* Leaves the board or the district. It asks first about a reward, anyone who would be left to die,
 * a side room and a fork. */
void menus_leave(ui *ui);

#endif
