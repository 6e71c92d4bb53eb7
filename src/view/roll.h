/* The roll: the panel's list of creatures, with what the turn holds for each. */
#ifndef VIEW_ROLL_H
#define VIEW_ROLL_H

#include "turn/outlook.h"
#include "ui/ui_state.h"

/* The outlook is the one that was last previewed, or NULL. Entries that crowd `area` take rows off
 * the top of `spill`. */
void roll_draw(ui *ui, rect area, rect *spill, const outlook *outlook);

/* The player's statuses and prospects. It takes its rows off the top of `area`. */
void roll_draw_own_notes(ui *ui, rect *area, const outlook *outlook);

#endif
