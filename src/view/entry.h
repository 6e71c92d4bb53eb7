/* One creature's entry in the roll: how it is, and what the turn holds for it. */
#ifndef VIEW_ENTRY_H
#define VIEW_ENTRY_H

#include "turn/outlook.h"
#include "ui/phrase.h"
#include "ui/ui_state.h"

typedef enum length { TERSE, BRIEF, FULL } length;

/* Returns its rows. In an area of no height it only counts them. */
int entry_write(ui *ui, rect area, const outlook *outlook, const actor *actor, length length);

/* The player's statuses and prospects. Returns their rows. */
int entry_write_own(ui *ui, rect area, const outlook *outlook);

/* What a brief entry calls someone. */
phrase entry_tag(ui *ui, const outlook *outlook, dc_actor who);

/* Whether an event of a forecast leaves someone down with no reviver. */
bool entry_breaks_revive(const game *end, const game_event *event);

#endif
