/* How a creature, an item or a piece of ground is drawn: two columns, on the map and in lists. */
#ifndef UI_SPRITE_H
#define UI_SPRITE_H

#include "base/quantity.h"
#include "ui/ui_state.h"

enum { TILE_COLUMNS = 2 };
enum { OVERLAY_BEAT = 300 }; /* ms for which one frame of an overlay is shown */
enum { BEATS_EACH = 3 };     /* for which each of several overlays is shown */

typedef struct sprite {
    uint32_t codes[TILE_COLUMNS]; /* on the map, 0 leaves the column as it is */
    style styles[TILE_COLUMNS];
    bool animated;
} sprite;

/* An actor and its overlay, as they are at this moment of the animation. */
sprite sprite_of_actor(const ui *ui, const actor *actor);
uint32_t sprite_glyph(const ui *ui, const actor *actor); /* as any status makes it look */

enum { SPRITE_OVERLAY_LIMIT = 44 };

/* The overlays that take turns beside an actor, the gravest first. Returns how many. */
int sprite_overlays(const ui *ui, const actor *actor, overlay all[SPRITE_OVERLAY_LIMIT]);

/* An overlay as the map shows it: a mark on a chip of its colour. */
uint32_t sprite_chip_mark(const ui *ui, const overlay *overlay, int64_t frame);
void sprite_write_chip(const ui *ui, pen *pen, const overlay *overlay);

/* One frame of an overlay in the close view: its picture if that is wanted, or else its mark. */
phrase sprite_overlay_text(const ui *ui, const overlay *overlay, bool pictured, int64_t frame);
bool sprite_overlay_moves(const ui *ui, const overlay *overlay);

sprite sprite_of_look(const ui *ui, const appearance *look);
uint32_t sprite_glyph_of_look(const ui *ui, const appearance *look); /* its first column */

/* What marks a side without colour: allies are in reverse, friends underlined, enemies bold and
 * neutrals plain. An overlay that is one of several is underlined. */
unsigned sprite_side_attributes(side side);

void sprite_write(pen *pen, sprite sprite);
phrase sprite_text(sprite sprite);

#endif
