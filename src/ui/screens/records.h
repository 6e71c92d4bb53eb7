/* The scores and the list of recordings. The set-up must outlive each page. */
#ifndef UI_SCREENS_RECORDS_H
#define UI_SCREENS_RECORDS_H

#include "ui/screens/title.h"

void records_open_scores(ui *ui, const title_setup *setup);
void records_open_replays(ui *ui, const title_setup *setup);

void records_open_other_runs(ui *ui, const title_setup *setup);

#endif
