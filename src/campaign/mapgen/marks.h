/* Puts what the content's map characters stand for on a draft. */
#ifndef CAMPAIGN_MAPGEN_MARKS_H
#define CAMPAIGN_MAPGEN_MARKS_H

#include "campaign/mapgen/draft.h"

void marks_stamp_piece(draft *draft, int site, const piece *piece);

/* A patch of up to `size` tiles, somewhere in a site's cell. */
void marks_scatter(draft *draft, int site, char symbol, int size);

/* Adds the spawns, loot and zones of every mark so far. */
void marks_fill_placements(draft *draft);

#endif
