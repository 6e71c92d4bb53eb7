/* Whether an actor may act. */
#ifndef CORE_ATTEMPTS_H
#define CORE_ATTEMPTS_H

#include "world.h"

/* Whether it is up and no status forbids DC_ACT_OTHER, which includes reviving. */
bool dci_attempts_can_act(const dc_world *world, const actor_record *self);

#endif
