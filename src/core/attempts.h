/* Whether an actor may act. */
#ifndef CORE_ATTEMPTS_H
#define CORE_ATTEMPTS_H

#include "world.h"

/* Whether no status keeps the actor from reviving. Its state is not looked at. */
bool dci_attempts_can_act(const dc_world *world, const actor_record *self);

#endif
