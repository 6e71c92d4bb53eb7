/* Arranges a district's stops in its grid of cells. The content check uses it to prove that a
 * route fits, and the map generator to place it. */
#ifndef CONTENT_LAYOUT_H
#define CONTENT_LAYOUT_H

#include "base/point.h"
#include "base/random.h"
#include "content/campaign.h"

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
