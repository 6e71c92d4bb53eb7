/* Checking a loaded world. */
#ifndef CORE_SNAPSHOT_CHECK_H
#define CORE_SNAPSHOT_CHECK_H

#include "world.h"

/* Whether the rest of the library can safely run on it. */
bool dci_snapshot_is_valid(const dc_world *world);

/* The same for one actor that is in no slot yet, and whose links are not looked at. */
bool dci_snapshot_is_valid_actor(const dc_world *world, const actor_record *self);

#endif
