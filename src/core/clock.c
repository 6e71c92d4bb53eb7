/* Runs the clock.
 *
 * dc_advance jumps from one deadline to the next: a tick, an expiry, or the end of a bleed-out
 * or revive. The size of the host's steps therefore cannot matter. Before it starts, it works
 * out how many events the span could emit, and reserves room for them. A prognosis meets one
 * actor's deadlines in the same way, within a forecast.
 *
 * Rules: "Time and numbers" in docs/rules.md. */
#include "deadlines.h"
#include "hit.h"
#include "reserve.h"
#include "revive.h"
#include "statuses.h"

/* The most events that an actor emits by falling and bleeding out, and that a status emits by its
 * first tick and its end. */
enum { EVENTS_OF_AN_ACTOR = 12 + EVENTS_OF_A_REVIVE, EVENTS_OF_AN_INSTANCE = 4 };

typedef struct workload {
    int64_t events;
    int64_t later_ticks; /* beyond each dose's first */
} workload;

dc_time dc_now(const dc_world *world)
{
    return world->now;
}

static bool estimate_actor(dc_world *world, actor_record *self, dc_time span, workload *load)
{
    load->events += EVENTS_OF_AN_ACTOR + EVENTS_OF_AN_INSTANCE * self->lists.instances.count;
    /* If a reviver falls, its patient may bleed out within the span and lose its statuses. */
    const actor_record *patient = find_actor(world, self->info.patient);
    load->events += patient ? patient->lists.instances.count : 0;
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        if (each->every > 0)
            load->later_ticks += least(ticks_in(each->amount, each->step) - 1, span / each->every);
    }
    return reserve_recap(world, self);
}

/* Adds up the work of every actor in the heap from `place` down that has a deadline within the
 * span, and reserves room in its recap. False if memory fails. */
static bool estimate(dc_world *world, int32_t place, dc_time span, workload *load)
{
    if (place >= world->deadlines.count || world->deadlines.items[place].time > world->now + span)
        return true;
    actor_record *self = &world->actors.items[world->deadlines.items[place].slot];
    return estimate_actor(world, self, span, load) && estimate(world, 2 * place + 1, span, load) &&
           estimate(world, 2 * place + 2, span, load);
}

static void expire(dc_world *world, actor_record *self, int32_t index)
{
    status_instance ended = self->lists.instances.items[index];
    dci_status_end_instance(world, self, index, DC_REASON_EXPIRED);
    if (def_of(world, ended.status)->flags & DC_STATUS_KNOCKS_OUT_ON_EXPIRY)
        dci_hit_resolve_tick(world, self, &ended, 0, DC_HIT_LETHAL);
}

static void tick(dc_world *world, actor_record *self, int32_t index)
{
    status_instance *dose = &self->lists.instances.items[index];
    int32_t amount = (int32_t)least(dose->step, dose->amount);
    int32_t hp = self->info.hp;
    uint64_t order = dose->order;
    dose->amount -= amount;
    dose->next_tick += dose->every;
    if (has_flag(world, dose, DC_STATUS_SHARE_OF_MAX_HP))
        amount = percent_of(self->attributes[DC_MAX_HP], amount);
    dci_hit_resolve_tick(world, self, dose, amount, dose->heals ? DC_HIT_HELPFUL : 0);
    /* Statuses end at 0 HP and as shields, so the dose may have moved or gone. */
    while (index >= 0 && (index >= self->lists.instances.count ||
                          self->lists.instances.items[index].order != order))
        index--;
    if (index < 0)
        return;
    dose = &self->lists.instances.items[index];
    if (dose->heals && self->info.state == DC_STATE_UP && self->info.hp == hp &&
        has_flag(world, dose, DC_STATUS_ENDS_WHEN_FULL))
        dci_status_end_all(world, self, dose->status, DC_REASON_SPENT);
    else if (dose->amount == 0)
        expire(world, self, index);
    else
        dci_deadlines_update(world, self);
}

static void meet_deadline(dc_world *world, actor_record *self)
{
    int32_t index;
    deadline due = dci_deadlines_next(self, &index);
    world->now = due.time;
    if (index == DC_NONE)
        dci_revive_end_timer(world, self);
    else if (due.order < TICKS_COME_LAST)
        expire(world, self, index);
    else
        tick(world, self, index);
}

dc_error dc_advance(dc_world *world, dc_time span)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (span < 0)
        return DC_ERROR_ARGUMENT;
    if (span > DC_MAX_TIME - world->now)
        return DC_ERROR_LIMIT;
    workload load = {0};
    if (!estimate(world, 0, span, &load))
        return DC_ERROR_MEMORY;
    if (load.later_ticks > DC_MAX_TICKS)
        return DC_ERROR_LIMIT;
    if (!reserve_events(world, load.events + load.later_ticks))
        return DC_ERROR_MEMORY;
    dc_time end = world->now + span;
    while (dc_next_deadline(world) <= end)
        meet_deadline(world, &world->actors.items[world->deadlines.items[0].slot]);
    world->now = end;
    return DC_OK;
}

/* Meets one actor's deadlines up to `end`, within a forecast. False if there are too many. */
static bool foresee(dc_world *world, actor_record *self, dc_time end, dc_prognosis *seen)
{
    dc_time start = world->now;
    int32_t index;
    for (int32_t met = 0;
         self->info.state == DC_STATE_UP && dci_deadlines_next(self, &index).time <= end; met++) {
        if (met > DC_MAX_TICKS)
            return false;
        status_instance due = self->lists.instances.items[index];
        meet_deadline(world, self);
        if (self->info.state != DC_STATE_UP)
            *seen = (dc_prognosis){world->now - start, due.cause, due.status,
                                   .wrongful = world->forecasting->wrongful};
    }
    seen->hp = self->info.hp;
    seen->state = self->info.state;
    return true;
}

dc_error dc_forecast_statuses(dc_world *world, dc_actor actor, dc_time span,
                              const dc_prognosis **prognosis)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!is_span(span))
        return DC_ERROR_ARGUMENT;
    dc_time now = world->now;
    uint64_t last_order = world->last_order;
    dc_outcome last_tick;
    dc_error error = DC_ERROR_MEMORY;
    world->prognosis = (dc_prognosis){DC_FOREVER, {.team = DC_NONE}, .status = DC_NONE};
    world->forecasting = &last_tick;
    if (dci_forecast_back_up(world, self))
        error = foresee(world, self, least(end_of(world, span), DC_MAX_TIME), &world->prognosis)
                    ? DC_OK
                    : DC_ERROR_LIMIT;
    world->now = now;
    world->last_order = last_order;
    dci_forecast_restore(world);
    if (prognosis && error == DC_OK)
        *prognosis = &world->prognosis;
    return error;
}
