/* Chooses single steps, but takes none. Each choice is false when there is no good step. */
#ifndef AI_STEP_H
#define AI_STEP_H

#include "ai/route.h"
#include "sim/state.h"

/* Out of a blast or zone. */
bool step_to_safety(walker *walker, point *step);

/* To a free, safe neighbour that is further from a place. */
bool step_away(walker *walker, point from, point *step);

/* Towards a place, round walls, dangers and people. The leg that it is on is kept in `mind`. */
bool step_towards(walker *walker, mind *mind, point goal, int effort, point *step);

/* Whether a neighbour is empty, can be walked onto, and is not feared. */
bool step_is_free(walker *walker, point to);

command step_command(const actor *self, point step);

#endif
