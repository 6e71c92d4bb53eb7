/* Time goes from one deadline to the next, so the size of the host's steps cannot matter. */
#include "core/room.h"

/* The most events that can come of an actor's falling and bleeding out, and of a status's first
 * tick and its end. */
enum { EVENTS_OF_AN_ACTOR = 8, EVENTS_OF_AN_INSTANCE = 4 };

typedef struct workload {
    int64_t events;
    int64_t later_ticks; /* beyond each dose's first */
} workload;

dc_time dc_now(const dc_world *world)
{
    return world->now;
}

static bool weigh_actor(dc_world *world, actor *self, dc_time span, workload *load)
{
    load->events += EVENTS_OF_AN_ACTOR + EVENTS_OF_AN_INSTANCE * self->lists.instances.count;
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const instance *each = &self->lists.instances.items[i];
        if (each->every > 0)
            load->later_ticks += least(ticks_in(each->amount, each->step) - 1, span / each->every);
    }
    return reserve_recap(world, self);
}

/* Visits the part of the heap that falls due within the span. False if memory fails. */
static bool weigh(dc_world *world, int32_t place, dc_time span, workload *load)
{
    if (place >= world->deadlines.count || world->deadlines.items[place].time > world->now + span)
        return true;
    actor *self = &world->actors.items[world->deadlines.items[place].slot];
    return weigh_actor(world, self, span, load) && weigh(world, 2 * place + 1, span, load) &&
           weigh(world, 2 * place + 2, span, load);
}

static void expire(dc_world *world, actor *self, int32_t index)
{
    instance ended = self->lists.instances.items[index];
    dci_end_instance(world, self, index, DC_REASON_EXPIRED);
    if (def_of(world, ended.status)->flags & DC_STATUS_KNOCKS_OUT_ON_EXPIRY)
        dci_resolve_tick(world, self, &ended, 0, DC_HIT_LETHAL);
}

static void tick(dc_world *world, actor *self, int32_t index)
{
    instance *dose = &self->lists.instances.items[index];
    int32_t amount = (int32_t)least(dose->step, dose->amount);
    int32_t hp = self->info.hp;
    dose->amount -= amount;
    dose->next_tick += dose->every;
    dci_resolve_tick(world, self, dose, amount, dose->heals ? DC_HIT_HELPFUL : 0);
    if (self->lists.instances.count == 0) /* it reached 0 HP */
        return;
    if (dose->heals && self->info.hp == hp && has_flag(world, dose, DC_STATUS_ENDS_WHEN_FULL))
        dci_end_status(world, self, dose->status, DC_REASON_SPENT);
    else if (dose->amount == 0)
        expire(world, self, index);
    else
        dci_schedule(world, self);
}

static void meet_deadline(dc_world *world)
{
    actor *self = &world->actors.items[world->deadlines.items[0].slot];
    int32_t index;
    deadline due = dci_next_due(self, &index);
    world->now = due.time;
    if (index == DC_NONE)
        dci_end_timer(world, self);
    else if (due.order < TICKS_COME_LAST)
        expire(world, self, index);
    else
        tick(world, self, index);
}

dc_error dc_advance(dc_world *world, dc_time span)
{
    if (span < 0)
        return DC_ERROR_ARGUMENT;
    if (span > DC_MAX_TIME - world->now)
        return DC_ERROR_LIMIT;
    workload load = {0};
    if (!weigh(world, 0, span, &load))
        return DC_ERROR_MEMORY;
    if (load.later_ticks > DC_MAX_TICKS)
        return DC_ERROR_LIMIT;
    if (!reserve_events(world, load.events + load.later_ticks))
        return DC_ERROR_MEMORY;
    dc_time end = world->now + span;
    while (dc_next_deadline(world) <= end)
        meet_deadline(world);
    world->now = end;
    return DC_OK;
}
