/* Creatures on the map, in small tiles and in the close view. */
#ifndef VIEW_FIGURE_H
#define VIEW_FIGURE_H

#include "turn/outlook.h"
#include "ui/sprite.h"

void figure_draw_all(ui *ui, const outlook *outlook); /* the outlook may be NULL */

/* Gives everyone who has none a letter, to keep for the fight. Call before any tag. */
void figure_deal_letters(ui *ui);

/* The two columns by which the map and the panel both know a creature. In the close view no two
 * are alike, and the first gives the side: see the help page. */
sprite figure_tag(const ui *ui, const actor *actor, const outlook *outlook);

/* "24→12", "24→XX", "_3": its HP now and at the turn's end, and the style for that. */
phrase figure_health(const ui *ui, const actor *actor, const outlook *outlook, style *style);

/* The player's hits that it holds, with any that this turn adds. One that is forgotten at the
 * turn's end still counts, as it does against a throw in this turn. */
int32_t figure_hits_held(const game *game, const actor *actor, const prospect *prospect,
                         int32_t *allowed);

#endif
