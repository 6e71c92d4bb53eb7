/* Cures, for the hits that carry them. */
#ifndef DC_CURES_H
#define DC_CURES_H

#include "world.h"

/* Removes every instance of a status and grants immunity, in room that is reserved. Returns how
 * many it removed. */
int32_t dci_cures_apply(dc_world *world, actor_record *self, int32_t status, dc_time immunity);

#endif
