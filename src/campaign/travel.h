/* Moving the party: into a district, from board to board, and back to a route's entrance. */
#ifndef CAMPAIGN_TRAVEL_H
#define CAMPAIGN_TRAVEL_H

#include "sim/state/state.h"

void travel_enter(game *game, int32_t district);

/* To the next board, or else to the district `next`: NO_REFERENCE for the first on offer. Leaving
 * the last district wins the run. */
void travel_leave(game *game, int32_t next);
void travel_detour(game *game);  /* there must be a boards_side_room() */
void travel_retreat(game *game); /* there must be a people_bearer() */

/* Whether the party moves on unbidden: a calm is over, or the last task of all is done. */
bool travel_is_due(const game *game);

/* The part of travel_enter() that replaces the ground and the sites with progress.district's route.
 */
void travel_build_district(game *game);

/* The percentage by which the difficulty and the stage scale a crowd. */
int32_t travel_crowds(const game *game);

#endif
