/* Draws a page. The parts are for a page that lays itself out. */
#ifndef UI_PAGES_PAGE_DRAW_H
#define UI_PAGES_PAGE_DRAW_H

#include "ui/pages/page.h"

void page_draw(screen *self, ui *ui);
void page_draw_list(page *page, ui *ui, rect area);
void page_draw_sheet(page *page, ui *ui, rect area);
void page_draw_hints(page *page, ui *ui, pen pen);
int page_entry_at(const page *page, point at); /* or NO_REFERENCE */

#endif
