/* Moving the squad: into a district, on to the next, and back to the entrance. */
#ifndef CAMPAIGN_TRAVEL_H
#define CAMPAIGN_TRAVEL_H

#include "sim/state/state.h"

void travel_enter(game *game, int32_t district);
void travel_leave(game *game,
                  int32_t next); /* NO_REFERENCE for the first on offer; the last wins the run */
void travel_retreat(game *game); /* there must be a people_rescuer() */

/* The part of travel_enter() that replaces the board and the sites with progress.district's. */
void travel_build_district(game *game);

/* The percentage by which the difficulty and the stage scale a crowd. */
int32_t travel_crowds(const game *game);

#endif
