/* A district as the content gives it: the characters in its maps, and where its stops lie. */
#ifndef CONTENT_DISTRICT_H
#define CONTENT_DISTRICT_H

#include "base/point.h"
#include "base/random.h"
#include "content/campaign.h"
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

/* Arranges a district's stops in its grid of cells. The content check uses it to prove that a
 * route fits, and the map generator to place it. */

/* One site's rectangle of the board. Cell N becomes site N: the route first, then the asides. */
typedef struct cell {
    point place; /* column and row */
    const stop *stop;
    int links[2]; /* earlier cells that a way leads to, or -1 */
    point anchor; /* open ground, where its ways begin */
} cell;

typedef struct layout {
    cell cells[CELL_LIMIT];
    int count;
} layout;

/* False if the route cannot fit, which does not depend on the stream. */
bool lay_out(const district *district, random_stream *random, layout *layout);

#endif
