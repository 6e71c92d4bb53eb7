/* Checking a loaded world. */
#ifndef CORE_SNAPSHOT_CHECK_H
#define CORE_SNAPSHOT_CHECK_H

#include "world.h"

/* Whether the rest of the library can safely run on it. */
bool dci_snapshot_is_valid(const dc_world *world);

#endif
