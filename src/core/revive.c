/* Bleeding out and being revived.
 *
 * A downed actor (the patient) has one timer. It runs the bleed-out until a revive starts; then
 * the bleed-out's remainder is put aside and the timer runs the revive. The patient also keeps
 * the bubble for both actors. hit.c decides which hits interrupt a revive.
 *
 * Rules: "Downed and revive" in docs/rules.md. */
#include "revive.h"

#include "attempts.h"
#include "deadlines.h"
#include "events.h"
#include "reserve.h"
#include "teams.h"
#include "wounds.h"

static void start_timer(dc_world *world, actor_record *downed, dc_time span)
{
    downed->timer_ends = world->now + span;
    downed->timer_order = ++world->last_order;
    dci_deadlines_update(world, downed);
}

dc_time dci_revive_next_bleedout(const dc_world *world, const actor_record *self)
{
    int64_t limit = world->settings[DC_SETTING_FALL_LIMIT];
    dc_time whole = world->settings[DC_SETTING_BLEEDOUT];
    if (!(self->info.flags & DC_ACTOR_REVIVABLE) || (limit > 0 && self->info.falls + 1 >= limit))
        return 0;
    return whole -
           capped_product(self->info.falls, world->settings[DC_SETTING_BLEEDOUT_PER_FALL], whole);
}

dc_time dc_next_bleedout(const dc_world *world, dc_actor actor)
{
    const actor_record *self = find_actor(world, actor);
    return self ? dci_revive_next_bleedout(world, self) : 0;
}

dc_error dc_set_falls(dc_world *world, dc_actor actor, int32_t falls)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!within(falls, 0, DC_MAX_AMOUNT))
        return DC_ERROR_ARGUMENT;
    self->info.falls = falls;
    note_change(world, self);
    return DC_OK;
}

void dci_revive_start_bleedout(dc_world *world, actor_record *self)
{
    self->paused_bleedout = self->bubble_ends = 0;
    start_timer(world, self, dci_revive_next_bleedout(world, self));
    self->info.falls = saturated((int64_t)self->info.falls + 1);
}

static dc_time bleedout_left(const dc_world *world, const actor_record *self)
{
    if (self->info.state != DC_STATE_DOWNED)
        return 0;
    return self->info.reviver ? self->paused_bleedout : self->timer_ends - world->now;
}

void dci_revive_shorten_bleedout(dc_world *world, actor_record *self, const event_context *context)
{
    dc_time loss = world->settings[DC_SETTING_BLEEDOUT_PER_HIT];
    if (loss >= bleedout_left(world, self)) {
        dci_wounds_kill_downed(world, self, context, DC_REASON_DAMAGE);
        context->outcome->felled = true;
    } else if (self->info.reviver) {
        self->paused_bleedout -= loss;
    } else {
        self->timer_ends -= loss;
        dci_deadlines_update(world, self);
    }
}

/* The downed one of a revive that this actor is in, or NULL. */
static actor_record *patient_of(const dc_world *world, const actor_record *either)
{
    return find_actor(world, either->info.reviver ? either->info.id : either->info.patient);
}

bool dci_revive_in_bubble(const dc_world *world, const actor_record *self)
{
    const actor_record *patient = patient_of(world, self);
    return patient && patient->bubble_ends > world->now;
}

static dc_event *emit_revive_event(dc_world *world, dc_event_type type, dc_actor reviver,
                                   actor_record *patient)
{
    dc_cause cause = dc_cause_of(world, reviver, NULL);
    event_context context = dci_teams_context(world, &cause, patient);
    return dci_events_emit(world, type, patient, &context);
}

static void unlink_reviver(const dc_world *world, actor_record *patient)
{
    actor_record *reviver = find_actor(world, patient->info.reviver);
    if (reviver)
        reviver->info.patient = DC_NOBODY;
    patient->info.reviver = DC_NOBODY;
}

void dci_revive_cancel(dc_world *world, actor_record *either, dc_reason reason,
                       const event_context *breaker)
{
    actor_record *patient = patient_of(world, either);
    if (!patient)
        return;
    dc_event *event =
        emit_revive_event(world, DC_EVENT_REVIVE_CANCELLED, patient->info.reviver, patient);
    event->reason = reason;
    if (breaker) {
        event->breaker = breaker->cause->instigator;
        event->breaker_relation = breaker->relation;
    }
    unlink_reviver(world, patient);
    start_timer(world, patient, patient->paused_bleedout);
}

static void stand_up(dc_world *world, dc_actor reviver, actor_record *self)
{
    const int64_t *settings = world->settings;
    unlink_reviver(world, self);
    self->info.state = DC_STATE_UP;
    self->info.hp =
        percent_of(self->attributes[DC_MAX_HP], (int32_t)settings[DC_SETTING_REVIVE_HP]);
    self->invulnerability_ends =
        most(self->invulnerability_ends, world->now + settings[DC_SETTING_REVIVE_INVULNERABILITY]);
    dci_deadlines_update(world, self);
    emit_revive_event(world, DC_EVENT_REVIVED, reviver, self)->amount = self->info.hp;

    dc_cause cause = dc_cause_of(world, reviver, NULL);
    event_context context = dci_teams_context(world, &cause, self);
    dci_tolerance_accept_aid(world, self, &context);
}

void dci_revive_end_timer(dc_world *world, actor_record *self)
{
    const dc_wound *downing_wound = &self->downing_wound;
    event_context downing = {&downing_wound->cause, downing_wound->relation, downing_wound->kind,
                             .status = downing_wound->status,
                             .instigator = find_actor(world, downing_wound->cause.instigator)};
    if (self->info.reviver)
        stand_up(world, self->info.reviver, self);
    else
        dci_wounds_kill_downed(world, self, &downing, DC_REASON_EXPIRED);
}

dc_error dc_start_revive(dc_world *world, dc_actor reviver, dc_actor target)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *helper = find_actor(world, reviver);
    actor_record *patient = find_actor(world, target);
    if (!helper || !patient)
        return DC_ERROR_ACTOR;
    if (patient->info.state != DC_STATE_DOWNED || patient->info.reviver || helper->info.patient ||
        !dci_attempts_can_act(world, helper))
        return DC_ERROR_STATE;
    if (!reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    patient->paused_bleedout = bleedout_left(world, patient);
    patient->bubble_ends = world->now + world->settings[DC_SETTING_REVIVE_BUBBLE];
    patient->info.reviver = reviver;
    helper->info.patient = target;
    start_timer(world, patient, world->settings[DC_SETTING_REVIVE_TIME]);
    emit_revive_event(world, DC_EVENT_REVIVE_STARTED, reviver, patient);
    return DC_OK;
}

dc_error dc_cancel_revive(dc_world *world, dc_actor actor)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!patient_of(world, self))
        return DC_ERROR_STATE;
    if (!reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    dci_revive_cancel(world, self, DC_REASON_CANCELLED, NULL);
    return DC_OK;
}

dc_error dc_revive(dc_world *world, dc_actor reviver, dc_actor target)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *patient = find_actor(world, target);
    if (!patient || (reviver != DC_ENVIRONMENT && !find_actor(world, reviver)))
        return DC_ERROR_ACTOR;
    if (patient->info.state != DC_STATE_DOWNED)
        return DC_ERROR_STATE;
    if (!reserve_events(world, 3))
        return DC_ERROR_MEMORY;
    if (patient->info.reviver != reviver)
        dci_revive_cancel(world, patient, DC_REASON_CANCELLED, NULL);
    stand_up(world, reviver, patient);
    return DC_OK;
}

dc_time dc_time_left(const dc_world *world, dc_actor actor, dc_timer timer)
{
    const actor_record *self = find_actor(world, actor);
    if (!self)
        return 0;
    const actor_record *patient = patient_of(world, self);
    switch (timer) {
    case DC_TIMER_BLEEDOUT:
        return bleedout_left(world, self);
    case DC_TIMER_REVIVE:
        return patient ? left_until(world, patient->timer_ends) : 0;
    case DC_TIMER_BUBBLE:
        return patient ? left_until(world, least(patient->bubble_ends, patient->timer_ends)) : 0;
    case DC_TIMER_INVULNERABLE:
        return left_until(world, self->invulnerability_ends);
    case DC_TIMER_COMBAT:
        return left_until(world, self->combat_ends);
    }
    return 0;
}
