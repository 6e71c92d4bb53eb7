/* The pages of a campaign that is played twice, under two sets of rules. */
#ifndef UI_SCREENS_HALVES_H
#define UI_SCREENS_HALVES_H

#include "ui/journal/journal.h"
#include "ui/pages/sheet.h"

/* How the game stands. Its `deeds` are the caller's to free. */
half_result halves_result_of(const ui *ui);

/* Whether the game is a first half that has been played out, so that the second is due. */
bool halves_second_is_due(const ui *ui);

void halves_open_briefing(ui *ui);

/* This half's figures, and in the second the first's beside them. */
void halves_write_figures(sheet *sheet);

#endif
