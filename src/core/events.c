/* The queue of events that the host has yet to read.
 *
 * There are two lists. The rules append to one while the host reads the other, and they are
 * swapped when the host has read to the end. So the event that a host holds never moves, even if
 * the host answers it with more hits. No rule lives here. */
#include "events.h"

dc_event *dci_events_emit(dc_world *world, dc_event_type type, actor_record *target,
                          const event_context *context)
{
    if (world->forecasting)
        return &world->unsent;
    note_change(world, target);
    dc_event *event = &world->events.items[world->events.count++];
    *event = (dc_event){.type = type,
                        .time = world->now,
                        .target = target->info.id,
                        .cause = *context->cause,
                        .relation = context->relation,
                        .kind = context->kind,
                        .status = context->status,
                        .element = context->element,
                        .id = ++world->last_event,
                        .user = target->info.user,
                        .instigator_user = context->instigator ? context->instigator->info.user : 0,
                        .allowance = DC_NONE};
    if (context->outcome)
        event->trace = context->outcome->trace;
    return event;
}

void dci_events_explain(dc_world *world, int32_t first, const dc_outcome *outcome)
{
    for (int32_t i = first; i < world->events.count; i++) {
        dc_event *event = &world->events.items[i];
        event->offence = outcome->offence;
        event->allowance = outcome->allowance;
        event->mitigated = outcome->mitigated;
    }
}

const dc_event *dc_next_event(dc_world *world)
{
    if (world->in_hook)
        return NULL;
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
