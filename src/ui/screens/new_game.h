/* The page that sets up a run. */
#ifndef UI_SCREENS_NEW_GAME_H
#define UI_SCREENS_NEW_GAME_H

#include "ui/screens/title.h"

/* On one of the shelf's campaigns, or for NULL on the set-up's own. The set-up must outlive the
 * page. */
void new_game_open(ui *ui, const title_setup *setup, const campaign_entry *campaign);

#endif
