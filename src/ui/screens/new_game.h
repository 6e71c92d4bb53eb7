/* The page that sets up a run. */
#ifndef UI_SCREENS_NEW_GAME_H
#define UI_SCREENS_NEW_GAME_H

#include "ui/screens/title.h"

/* The set-up is copied, and what it points to must outlive the page. */
void new_game_open(ui *ui, const title_setup *setup, const char *heading);

#endif
