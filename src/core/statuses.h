/* Applying and ending statuses. The caller reserves the memory. */
#ifndef CORE_STATUSES_H
#define CORE_STATUSES_H

#include "world.h"

bool dci_status_is_valid_affliction(const dc_world *world, const dc_affliction *affliction);

/* The affliction with its zeros replaced by the definition's values. The next two need this. */
dc_affliction dci_status_with_defaults(const dc_world *world, const dc_affliction *affliction);

/* Why the affliction cannot land, the roll aside; or DC_REASON_NONE. */
dc_reason dci_status_refusal(const dc_world *world, const actor_record *target,
                             const dc_affliction *affliction, int32_t strength);

/* Emits the event, and applies the status unless there is a refusal. */
void dci_status_inflict(dc_world *world, actor_record *target, const dc_affliction *affliction,
                        int32_t strength, dc_reason refusal, const event_context *context);

/* Until it expires or its dose runs out, whichever comes first. */
dc_time dci_status_time_left(const dc_world *world, const status_instance *status);

/* These end one instance, every instance of a status, and every active instance with a flag. */
void dci_status_end_instance(dc_world *world, actor_record *self, int32_t index, dc_reason reason);
void dci_status_end_all(dc_world *world, actor_record *self, int32_t status, dc_reason reason);
void dci_status_end_flagged(dc_world *world, actor_record *self, uint32_t flag, dc_reason reason);

/* Has the shields of statuses take what they can of an amount, and returns that. One that is used
 * up ends its status. */
int32_t dci_status_absorb(dc_world *world, actor_record *self, int32_t amount);

/* Works out again which of a status's instances are active and which wait. */
void dci_status_arrange_queue(dc_world *world, actor_record *self, int32_t status);

#endif
