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
    if (type != DC_EVENT_SUPPOSED)
        note_change(world, target);
    dc_event *event = &world->events.items[world->events.count++];
    /* Member by member, because clearing the whole event first would write most of it twice. */
    event->type = type;
    event->flags = 0;
    event->time = world->now;
    event->target = target ? target->info.id : DC_NOBODY;
    event->cause = *context->cause;
    event->relation = context->relation;
    event->kind = context->kind;
    event->reason = DC_REASON_NONE;
    event->status = context->status;
    event->element = context->element;
    event->amount = event->hits = event->allowed = event->mitigated = 0;
    event->trace = context->outcome ? context->outcome->trace : (dc_trace){0};
    event->id = ++world->last_event;
    event->user = target ? target->info.user : 0;
    event->instigator_user = context->instigator ? context->instigator->info.user : 0;
    event->offence = DC_OFFENCE_NONE;
    event->allowance = DC_NONE;
    event->wrongful = event->costs_turn = event->harmed = false;
    event->hit = 0;
    event->breaker = DC_NOBODY;
    event->breaker_relation = DC_RELATION_NONE;
    event->purpose = DC_NONE;
    return event;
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
