/* The copy of a game on which a forecast runs. */
#ifndef SIM_FORECAST_SCRATCH_H
#define SIM_FORECAST_SCRATCH_H

#include "sim/state/state.h"

/* Copies the scene as the viewer knows it into `scratch`, or into a new game if that is NULL. The
 * copy borrows from the original, so use it only while the original is unchanged. */
game *scratch_copy(game *scratch, const game *original, const actor *viewer);
/* Adds what a fresh copy needs to be played on for a while: known fuses, orders and minds. */
void scratch_look_ahead(game *scratch, const game *original);

/* Forgets the events and the traces so far. */
void scratch_clear(game *scratch);
/* While a fuse burns the others roll their dice, from a copy of the real random streams. */
void scratch_roll_dice(game *scratch, bool rolls);

/* Whether the doses that someone has now would soon down or kill them. */
bool scratch_doses_fell(const game *scratch, dc_actor who);

void scratch_free(game *scratch);

/* Whether the viewer knows where someone is, so that the copy has them on its board. */
bool scratch_includes(const game *original, const actor *viewer, const actor *other);

#endif
