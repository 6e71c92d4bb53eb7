/* Cuts rooms and ways out of a district's fill. */
#ifndef CAMPAIGN_MAPGEN_CARVE_H
#define CAMPAIGN_MAPGEN_CARVE_H

#include "campaign/mapgen/draft.h"

void carve_room(draft *draft, int site);
void carve_way(draft *draft, int from, int to); /* between two sites that are side by side */
void carve_fill_pockets(draft *draft);

#endif
