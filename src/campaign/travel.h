/* The route of a run, and going from one district to the next. */
#ifndef CAMPAIGN_TRAVEL_H
#define CAMPAIGN_TRAVEL_H

#include "sim/state.h"

/* Which district comes next. A campaign is a list of stages, which may fork. */

int32_t route_length(const game *game);
int32_t route_number(const game *game); /* of the present district, from 1; 0 outside a run */

/* The districts that the way on leads to, or at the start the first. Returns how many; 0 at the
 * end. */
int route_offers(const game *game, int32_t districts[FORK_LIMIT]);
int route_offer_count(const game *game);

/* The present stage, or a plain one. */
const stage *route_stage(const game *game);

/* The place in the route at which a district may first come, from 0. */
int32_t route_place_of(const game *game, int32_t district);

/* Takes the run to have come through a district of each stage before that place. */
void route_skip_to(game *game, int32_t district);

/* Moving the party: into a district, from board to board, and back to a route's entrance. */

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

/* Takes the district's standing orders off `world`, which is the game's or a copy of it. */
void travel_undo_orders(const game *game, dc_world *world);

/* The percentage by which the difficulty and the stage scale a crowd. */
int32_t travel_crowds(const game *game);

#endif
