/* The screen at the end of a run. */
#ifndef UI_SCREENS_ENDING_H
#define UI_SCREENS_ENDING_H

#include "ui/state/ui_state.h"

void ending_open(ui *ui); /* leaving it requests the title menu */

/* The end screen as plain text, for free(). */
char *ending_report(const ui *ui);

/* Adds where the run's files went to the end screen, if that is open. Either may be NULL. */
void ending_name_files(ui *ui, const char *report, const char *recording);

/* The scoreboard and the player's last wounds, at any time. */
void ending_open_scoreboard(ui *ui);

#endif
