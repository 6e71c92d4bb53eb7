/* Checking a loaded world. */
#ifndef CORE_SNAPSHOT_CHECK_H
#define CORE_SNAPSHOT_CHECK_H

#include "world.h"

/* What keeps the rest of the library from running safely on it, or NULL. */
const char *dci_snapshot_flaw(const dc_world *world);

/* Whether an actor that is in no slot yet has no such flaw. Its links are not looked at. */
bool dci_snapshot_is_valid_actor(const dc_world *world, const actor_record *self);

#endif
