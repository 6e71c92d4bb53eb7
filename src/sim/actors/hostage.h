/* Taking, holding and freeing hostages. */
#ifndef SIM_ACTORS_HOSTAGE_H
#define SIM_ACTORS_HOSTAGE_H

#include "sim/state/state.h"

void hostage_seize(game *game, actor *holder, actor *hostage, int32_t item);
void hostage_release(game *game, actor *either);

/* After a holder's turn: frees a hostage that it can no longer hold. Returns the hostage if it
 * must be moved, and where to; else NULL. */
actor *hostage_steer(game *game, actor *holder, point *to);

#endif
