/* The pages that the title menu leads to. The set-up is the title's, which outlives them. */
#ifndef UI_SCREENS_TITLE_H
#define UI_SCREENS_TITLE_H

#include "ui/screens/screens.h"

void open_new_game(ui *ui, const title_setup *setup);
void open_scores(ui *ui, const title_setup *setup);
void open_replays(ui *ui, const title_setup *setup);

#endif
