/* The queue of events that the host has yet to read.
 *
 * There are two lists. The rules append to one while the host reads the other, and they are
 * swapped when the host has read to the end. So the event that a host holds never moves, even if
 * the host answers it with more hits. No rule lives here. */
#include "events.h"

dc_event *dci_events_emit(dc_world *world, dc_event_type type, const actor_record *target,
                          const event_context *context)
{
    static const dc_trace no_trace = {0};
    if (world->forecasting)
        return &world->unsent;
    dc_event *event = &world->events.items[world->events.count++];
    *event = (dc_event){.type = type,
                        .flags = 0,
                        .time = world->now,
                        .target = target->info.id,
                        .cause = *context->cause,
                        .relation = context->relation,
                        .kind = context->kind,
                        .reason = DC_REASON_NONE,
                        .status = context->status,
                        .element = context->element,
                        .amount = 0,
                        .hits = 0,
                        .allowed = 0,
                        .trace = context->outcome ? context->outcome->trace : no_trace};
    return event;
}

const dc_event *dc_next_event(dc_world *world)
{
    if (world->events_read == world->events_being_read.count) {
        if (world->events.count == 0)
            return NULL;
        event_list spent = world->events_being_read;
        world->events_being_read = world->events;
        world->events = spent;
        world->events.count = world->events_read = 0;
    }
    return &world->events_being_read.items[world->events_read++];
}
