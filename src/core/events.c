/* The queue of events that the host has yet to read. */
#include "core/world.h"

bool dci_grow_events(dc_world *world, int64_t more)
{
    int32_t unread = world->events.count - world->events_read;
    if (world->events_read > 0 && world->events_read >= unread) {
        memcpy(world->events.items, world->events.items + world->events_read,
               (size_t)unread * sizeof(dc_event));
        world->events.count = unread;
        world->events_read = 0;
    }
    return RESERVE(world, world->events, world->events.count + more);
}

origin dci_origin(const dc_world *world, const dc_cause *cause, const actor *target)
{
    return (origin){cause, dci_cause_relation(world, cause, target), .status = DC_NONE};
}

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
    if (world->events_read == world->events.count)
        return NULL;
    world->event = world->events.items[world->events_read++];
    if (world->events_read == world->events.count)
        world->events_read = world->events.count = 0;
    return &world->event;
}
