/* Which district comes next. A campaign is a list of stages, which may fork. */
#ifndef CAMPAIGN_ROUTE_H
#define CAMPAIGN_ROUTE_H

#include "sim/state/state.h"

int32_t route_length(const game *game);
int32_t route_number(const game *game); /* of the present district, from 1; 0 outside a run */

/* The districts that the way on leads to, or at the start the first. Returns how many; 0 at the
 * end. */
int route_offers(const game *game, int32_t districts[FORK_LIMIT]);

/* The present stage, or a plain one. */
const stage *route_stage(const game *game);

/* The place in the route at which a district may first come, from 0. */
int32_t route_place_of(const game *game, int32_t district);

/* Takes the run to have come through a district of each stage before that place. */
void route_skip_to(game *game, int32_t district);

#endif
