/* The copy of a game on which a forecast runs, or a bot tries things out. */
#ifndef TURN_SCRATCH_H
#define TURN_SCRATCH_H

#include "sim/state.h"

/* Copies the scene as the viewer knows it into `scratch`, or into a new game if that is NULL. The
 * original may be a scratch game too. The copy borrows from it, so use it only while the original
 * is unchanged.
 *
 * The copy has none of the real dice: each roll goes the likelier way. command_play() plays one
 * turn on it and stops before the campaign hears of it. To play a second, call acts_choose(). */
game *scratch_copy(game *scratch, const game *original, const actor *viewer);

/* Gives a copy dice of its own, until it is next copied into. */
void scratch_seed(game *scratch, uint64_t seed);

void scratch_free(game *scratch);

/* Whether the viewer knows where someone is, so that the copy has them on its board. */
bool scratch_includes(const game *original, const actor *viewer, const actor *other);

#endif
