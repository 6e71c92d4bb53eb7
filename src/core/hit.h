/* The way into the pipeline for the clock. */
#ifndef CORE_HIT_H
#define CORE_HIT_H

#include "world.h"

/* Resolves a status's tick as a dot hit with the status's cause. `flags` are DC_HIT bits. The
 * caller has reserved the memory. */
void dci_hit_resolve_tick(dc_world *world, const actor_record *target, const status_instance *from,
                          int32_t amount, uint32_t flags);

#endif
