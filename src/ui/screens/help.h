/* The help pages and the message history. */
#ifndef UI_SCREENS_HELP_H
#define UI_SCREENS_HELP_H

#include "ui/state/ui_state.h"

void help_open(ui *ui);
void help_open_messages(ui *ui);

/* Opens help, why, policy or messages if the action asks for one of them. */
void help_open_reference(ui *ui, action action);

#endif
