/* Cures, for the hits that carry them. */
#ifndef DC_CURES_H
#define DC_CURES_H

#include "world.h"

/* Removes every instance of a status and grants immunity, in room that is reserved. Returns how
 * many it removed. */
int32_t dci_cures_apply(dc_world *world, actor_record *self, int32_t status, dc_time immunity);

/* Whether a status is in a hit's `cures`. */
bool dci_cures_name(const dc_hit *hit, int32_t status);

/* Lists by id all that a hit cures, by name or by tag, in room for DC_MAX_NAMES. Returns how many.
 */
int32_t dci_cures_list(const dc_world *world, const dc_hit *hit, int32_t *statuses);

#endif
