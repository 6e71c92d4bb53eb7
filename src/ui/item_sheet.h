/* Describes an item of the player's, and what it does to each side under the mode in force. */
#ifndef UI_ITEM_SHEET_H
#define UI_ITEM_SHEET_H

#include "ui/page.h"

void item_sheet_write(sheet *sheet, int32_t item);
void item_sheet_write_brief(sheet *sheet, int32_t item); /* run together in a few wide rows */

void item_sheet_write_numbers(sheet *sheet, int32_t item); /* goes on with the paragraph */

#endif
