/* The map, as the player sees or remembers it. */
#ifndef UI_VIEW_MAP_H
#define UI_VIEW_MAP_H

#include "ui/describe/sprite.h"

/* With `exact`, only what is in sight at this moment is lit. */
void map_draw(ui *ui, bool exact);
void map_put(ui *ui, point tile, sprite sprite); /* keeps the background, unless it has its own */
void map_tint(ui *ui, point tile, colour paper);
void map_put_terrain(ui *ui, point tile);
const actor *map_actor_in_sight(const game *game, point at); /* or of the squad; or NULL */
bool map_fuse_is_known(const game *game, const charge *fuse);
bool map_zone_spares_allies(const game *game, const zone *zone);

/* Whether a mark may cover a tile without hiding anybody or anything that matters. */
bool map_is_bare(const game *game, point tile);

#endif
