/* The page that sets up a run. */
#ifndef UI_SCREENS_NEW_GAME_H
#define UI_SCREENS_NEW_GAME_H

#include "ui/screens/title.h"

void new_game_open(ui *ui, const title_setup *setup); /* the set-up must outlive the page */

#endif
