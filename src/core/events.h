/* Emitting events. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "world.h"

/* Queues an event, in room that the caller has reserved. Returns it, for the caller to fill in
 * what is particular to its type. */
dc_event *dci_events_emit(dc_world *world, dc_event_type type, actor_record *target,
                          const event_context *context);

/* Copies what an outcome says of the offence into the events from index `first` on. */
void dci_events_explain(dc_world *world, int32_t first, const dc_outcome *outcome);

#endif
