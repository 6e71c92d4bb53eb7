/* The side panel, and its head: the player and the belt. */
#ifndef VIEW_PANEL_H
#define VIEW_PANEL_H

#include "view/preview.h"

enum { LETTERS = 26 };

/* Who has each letter, or DC_NOBODY: from a to z, and then from A to Z. */
typedef struct lettering {
    dc_actor holders[2 * LETTERS];
} lettering;

typedef struct panel {
    point hover; /* the tile under the mouse */
    int scroll;  /* of the card or the roll */
    struct belt_slots {
        int32_t items[BELT_KEYS];
        int32_t count;
    } belt;
    lettering enemies, others;
    int32_t first_turn; /* of this board, if its start was seen; older kills are not listed */
} panel;

/* Each takes its rows off the top of `area`. */
pen panel_take_row(ui *ui, rect *area);
void panel_draw_player(ui *ui, rect *area, shown_scene scene);
void panel_draw_heading(ui *ui, rect *area, const char *heading, const char *aside);

/* The grenade that one of the belt's keys picks, or NO_REFERENCE. */
int32_t panel_belt_item(ui *ui, action key);
void panel_forget_fight(ui *ui); /* so that its keys and letters are dealt out afresh */

/* Scrolls the panel or changes the size of the tiles, and returns true, if the input asks for that.
 */
bool panel_scroll(ui *ui, input input);

#endif
