/* The page of friendly-fire modes. */
#ifndef UI_SCREENS_POLICY_PAGE_H
#define UI_SCREENS_POLICY_PAGE_H

#include "ui/pages/sheet.h"

void policy_page_open(ui *ui);

/* One mode's table of percentages. */
void policy_page_write_table(sheet *sheet, const dc_world *world, int32_t mode);

/* The mode that holds in a district, beside a label. Nothing if it has no standing orders. */
void policy_page_write_orders(sheet *sheet, const district *district);

#endif
