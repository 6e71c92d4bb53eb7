/* Notes where an action went, for its forecast. In a real game these do nothing. */
#ifndef SIM_COMBAT_TRACE_H
#define SIM_COMBAT_TRACE_H

#include "sim/state/state.h"

void trace_path(game *game, const point *tiles, int count);

void trace_area(game *game, int32_t first); /* the reached tiles, from this one on */
void trace_chain(game *game, point at);
void trace_break(game *game, point at);

/* A tile on which the action would touch someone, if anyone were there. */
void trace_glance(game *game, point at);

#endif
