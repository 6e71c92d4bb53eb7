/* The ground, as the player sees or remembers it, and the means to draw on its tiles. */
#ifndef VIEW_MAP_H
#define VIEW_MAP_H

#include "ui/sprite.h"

/* With `exact`, only what is in sight at this moment is lit. Ground where an `aimed` item cannot
 * go is darkened; that may be NO_REFERENCE. */
void map_draw(ui *ui, bool exact, int32_t aimed);

/* A pen on one row of a tile, which writes nothing if that is off the map. */
pen map_pen(ui *ui, point tile, int row);

/* Each of these keeps the background, unless the style has its own. */
void map_write(pen *pen, style style, const char *text);
void map_put(ui *ui, point tile, sprite sprite); /* on the whole tile, however large */
void map_clear(ui *ui, point tile);

bool map_is_free(const pen *pen); /* its next cell shows only floor or a blast */
void map_tint(ui *ui, point tile, int first_row, colour paper);
void map_invert_top(ui *ui, point tile);

const actor *map_actor_in_sight(const game *game, point at); /* or of the squad; or NULL */
bool map_fuse_is_known(const game *game, const charge *fuse);
bool map_zone_spares_allies(const game *game, const zone *zone);
bool map_is_bare(const game *game, point tile);  /* of creatures and fuses */
bool map_is_plain(const game *game, point tile); /* mere floor, with no loot or zone */

#endif
