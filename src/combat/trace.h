/* Notes where a turn's actions went, for its forecast. These do nothing unless game->trace is on.
 */
#ifndef COMBAT_TRACE_H
#define COMBAT_TRACE_H

#include "sim/state.h"

void trace_tile(game *game, const dc_cause *cause, point at, tile_use use);
void trace_path(game *game, const dc_cause *cause, const point *tiles, int count);
void trace_area(game *game, const dc_cause *cause, int32_t first); /* of game->blast.reached */

/* A tile on which the action would touch someone, if anyone were there. */
void trace_glance(game *game, point at);

#endif
