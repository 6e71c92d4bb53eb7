/* Keeping each actor's next deadline in the heap. */
#ifndef CORE_DEADLINES_H
#define CORE_DEADLINES_H

#include "world.h"

/* An actor's earliest deadline. `*index` is the instance that it belongs to, or DC_NONE for the
 * timer of a downed actor. */
deadline dci_deadlines_next(const actor_record *self, int32_t *index);

/* Call it whenever an actor's earliest deadline may have changed. */
void dci_deadlines_update(dc_world *world, actor_record *self);

/* Whether the heap has the actor's earliest deadline, where it belongs. */
bool dci_deadlines_is_in_place(const dc_world *world, const actor_record *self);

#endif
