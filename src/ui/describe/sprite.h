/* How a creature, an item or a piece of ground is drawn: two columns, on the map and in lists. */
#ifndef UI_DESCRIBE_SPRITE_H
#define UI_DESCRIBE_SPRITE_H

#include "ui/state/ui_state.h"

enum { TILE_COLUMNS = 2 };
enum { OVERLAY_BEAT = 300 }; /* ms for which one frame of an overlay is shown */

typedef struct sprite {
    uint32_t codes[TILE_COLUMNS]; /* on the map, 0 leaves the column as it is */
    style styles[TILE_COLUMNS];
    bool animated;
} sprite;

/* An actor and its overlay, as they are at this moment of the animation. */
sprite sprite_of_actor(const ui *ui, const actor *actor);
sprite sprite_of_look(const ui *ui, const appearance *look);

/* What marks a side without colour: allies are in reverse, friends underlined, enemies bold and
 * neutrals plain. An overlay that is one of several is underlined. */
unsigned sprite_side_attributes(side side);

void sprite_write(pen *pen, sprite sprite);

#endif
