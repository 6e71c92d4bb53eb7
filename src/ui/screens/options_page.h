/* The menu that Escape opens, and the options behind it. */
#ifndef UI_SCREENS_OPTIONS_PAGE_H
#define UI_SCREENS_OPTIONS_PAGE_H

#include "ui/state/ui_state.h"

void options_page_open_menu(ui *ui);
void options_page_open(ui *ui);

#endif
