/* Emitting events. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "world.h"

/* Queues an event, in room that the caller has reserved. Returns it, for the caller to fill in
 * what is particular to its type. Only a supposed roll may lack a target. */
dc_event *dci_events_emit(dc_world *world, dc_event_type type, actor_record *target,
                          const event_context *context);

#endif
