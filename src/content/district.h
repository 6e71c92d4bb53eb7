/* Reading the characters in a district's maps. */
#ifndef CONTENT_DISTRICT_H
#define CONTENT_DISTRICT_H

#include "base/point.h"
#include "content/content.h"

/* What a character means: the piece's own mark (`piece` may be NULL), the district's or the
 * campaign's. NULL for none, and then it is plain terrain: see plain_terrain(). */
const map_mark *find_mark(const content *content, const district *district, const piece *piece,
                          char symbol);
int32_t plain_terrain(const content *content, const district *district, char symbol);

point piece_size(const piece *piece);

/* The setting that an order names, and its value. False if either is wrong. */
bool setting_order_read(const setting_order *order, dc_setting *setting, int64_t *value);

static inline bool traits_are_open(unsigned traits)
{
    return !(traits & (TERRAIN_SOLID | TERRAIN_DEADLY));
}

static inline bool traits_are_passable(unsigned traits)
{
    return traits_are_open(traits) || (traits & TERRAIN_DOOR);
}

#endif
