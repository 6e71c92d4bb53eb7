/* The queue of events that the host has yet to read. */
#include "core/internal.h"

dc_event *dci_emit(dc_world *world, dc_event_type type, const actor *target, const origin *origin)
{
    if (world->forecasting)
        return &world->unsent;
    dc_event *event = &world->events.items[world->events.count++];
    event->type = type;
    event->flags = 0;
    event->time = world->now;
    event->target = target->info.id;
    event->cause = *origin->cause;
    event->relation = origin->relation;
    event->kind = origin->kind;
    event->reason = DC_REASON_NONE;
    event->status = origin->status;
    event->element = origin->element;
    event->amount = event->hits = event->allowed = 0;
    event->trace = origin->outcome ? origin->outcome->trace : (dc_trace){0};
    return event;
}

const dc_event *dc_next_event(dc_world *world)
{
    if (world->events_read == world->events_lent.count) {
        if (world->events.count == 0)
            return NULL;
        event_list spent = world->events_lent;
        world->events_lent = world->events;
        world->events = spent;
        world->events.count = world->events_read = 0;
    }
    return &world->events_lent.items[world->events_read++];
}
