/* Creatures that come onto the board in the middle of a fight. */
#ifndef COMBAT_ARRIVAL_H
#define COMBAT_ARRIVAL_H

#include "sim/state.h"

/* Whether an open board is within the content's limits with one more of a kind, counting those on
 * their way. Any other board always is. */
bool arrival_has_room(const game *game, int32_t kind);

/* Marks a free tile at or near arrival.at. The creature comes at the end of the first turn that
 * the player has played with the mark in view. False if there is no room for it. */
bool arrival_mark(game *game, arrival arrival);

/* Brings one at once, to the nearest free tile, whatever lingers there. NULL if there is none. */
actor *arrival_bring(game *game, arrival arrival, int32_t item);

/* At a turn's end: brings those whose marks have been shown. */
void arrival_bring_all(game *game);

const arrival *arrival_at(const game *game, point at); /* or NULL */

#endif
