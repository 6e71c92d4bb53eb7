/* Bleeding out and being revived.
 *
 * A downed actor (the patient) has one timer. It runs the bleed-out until a revive starts; then
 * the bleed-out's remainder is put aside and the timer runs the revive. The patient also keeps
 * the bubble, and the list of its revivers. hit.c decides which hits interrupt a revive.
 *
 * The list is the truth. Each reviver on it is also linked to the patient by its info.patient,
 * unless this is a mirror that lacks it. When the list changes, the share that is done stays.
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
    return self->info.reviver_count ? self->paused_bleedout : self->timer_ends - world->now;
}

void dci_revive_shorten_bleedout(dc_world *world, actor_record *self, int32_t damage,
                                 const event_context *context)
{
    dc_time loss =
        world->settings[DC_SETTING_BLEEDOUT_PER_HIT] +
        capped_product(damage, world->settings[DC_SETTING_BLEEDOUT_PER_DAMAGE], DC_MAX_SPAN);
    if (loss >= bleedout_left(world, self)) {
        dci_wounds_kill_downed(world, self, context, DC_REASON_DAMAGE);
        context->outcome->felled = true;
    } else if (self->info.reviver_count) {
        self->paused_bleedout -= loss;
    } else {
        self->timer_ends -= loss;
        dci_deadlines_update(world, self);
    }
}

/* The downed one of a revive that this actor is in, or NULL. */
static actor_record *patient_of(const dc_world *world, const actor_record *either)
{
    return find_actor(world, either->info.reviver_count ? either->info.id : either->info.patient);
}

bool dci_revive_in_bubble(const dc_world *world, const actor_record *self)
{
    const actor_record *patient = patient_of(world, self);
    return patient && patient->bubble_ends > world->now;
}

static dc_event *emit_revive_event(dc_world *world, dc_event_type type, dc_actor who,
                                   actor_record *patient)
{
    dc_cause cause = dc_cause_of(world, who, NULL);
    event_context context = dci_teams_context(world, &cause, patient);
    return dci_events_emit(world, type, patient, &context);
}

int32_t dci_revive_place_of(const actor_record *patient, dc_actor who)
{
    for (int32_t i = 0; i < patient->info.reviver_count; i++)
        if (patient->revivers[i].who == who)
            return i;
    return DC_NONE;
}

/* The patient's reviver at this place, if it is linked; otherwise NULL. */
static actor_record *linked_at(const dc_world *world, const actor_record *patient, int32_t place)
{
    actor_record *helper = find_actor(world, patient->revivers[place].who);
    return helper && helper->info.patient == patient->info.id ? helper : NULL;
}

dc_actor dci_revive_first_linked(const dc_world *world, const actor_record *patient)
{
    for (int32_t i = 0; i < patient->info.reviver_count; i++)
        if (linked_at(world, patient, i))
            return patient->revivers[i].who;
    return DC_NOBODY;
}

void dci_revive_unlink(dc_world *world, actor_record *helper)
{
    actor_record *patient = helper ? find_actor(world, helper->info.patient) : NULL;
    if (!patient)
        return;
    helper->info.patient = DC_NOBODY;
    patient->info.reviver = dci_revive_first_linked(world, patient);
}

static void strike_off(dc_world *world, actor_record *patient, int32_t place)
{
    dci_revive_unlink(world, linked_at(world, patient, place));
    memmove(patient->revivers + place, patient->revivers + place + 1,
            (size_t)(--patient->info.reviver_count - place) * sizeof *patient->revivers);
}

/* The fastest reviver's time, at the speed that the others add. */
static dc_time time_together(const dc_world *world, const actor_record *patient)
{
    dc_time fastest = DC_MAX_SPAN;
    int32_t count = patient->info.reviver_count;
    for (int32_t i = 0; i < count; i++)
        fastest = least(fastest, patient->revivers[i].alone);
    return scaled(fastest, 100,
                  100 + (count - 1) * world->settings[DC_SETTING_EXTRA_REVIVER_SPEED]);
}

static dc_time revive_left(const dc_world *world, const actor_record *patient)
{
    return least(patient->timer_ends - world->now, patient->whole_revive);
}

/* For a revive that someone has joined or left. */
static void change_pace(dc_world *world, actor_record *patient)
{
    dc_time whole = time_together(world, patient);
    dc_time left = share_of_span(whole, revive_left(world, patient), patient->whole_revive);
    patient->whole_revive = whole;
    start_timer(world, patient, most(1, left));
}

/* Takes out the reviver at this place. `shared` says that others will carry on. */
static void drop_reviver(dc_world *world, actor_record *patient, int32_t place, bool shared,
                         dc_reason reason, const event_context *breaker)
{
    dc_event *event =
        emit_revive_event(world, DC_EVENT_REVIVE_CANCELLED, patient->revivers[place].who, patient);
    event->flags = shared ? DC_EVENT_SHARED : 0;
    event->reason = reason;
    if (breaker) {
        event->breaker = breaker->cause->instigator;
        event->breaker_relation = breaker->relation;
    }
    strike_off(world, patient, place);
    if (shared)
        change_pace(world, patient);
    else if (patient->info.reviver_count == 0)
        start_timer(world, patient, patient->paused_bleedout);
}

void dci_revive_leave(dc_world *world, actor_record *helper, dc_reason reason,
                      const event_context *breaker)
{
    actor_record *patient = find_actor(world, helper->info.patient);
    if (patient)
        drop_reviver(world, patient, dci_revive_place_of(patient, helper->info.id),
                     patient->info.reviver_count > 1, reason, breaker);
}

void dci_revive_cancel(dc_world *world, actor_record *either, dc_reason reason,
                       const event_context *breaker)
{
    while (either->info.reviver_count > 0)
        drop_reviver(world, either, 0, false, reason, breaker);
    dci_revive_leave(world, either, reason, breaker);
}

static void accept_aid(dc_world *world, actor_record *self, dc_actor who)
{
    dc_cause cause = dc_cause_of(world, who, NULL);
    event_context context = dci_teams_context(world, &cause, self);
    dci_tolerance_accept_aid(world, self, &context);
}

/* `credited` is named in the event. Every reviver's help may make amends. */
static void stand_up(dc_world *world, dc_actor credited, actor_record *self, int64_t percent)
{
    const int64_t *settings = world->settings;
    self->info.state = DC_STATE_UP;
    self->info.hp = percent_of(self->attributes[DC_MAX_HP], (int32_t)percent);
    self->invulnerability_ends =
        most(self->invulnerability_ends, world->now + settings[DC_SETTING_REVIVE_INVULNERABILITY]);
    dci_deadlines_update(world, self);
    emit_revive_event(world, DC_EVENT_REVIVED, credited, self)->amount = self->info.hp;
    if (self->info.reviver_count == 0)
        accept_aid(world, self, credited);
    while (self->info.reviver_count > 0) {
        if (self->revivers[0].who != self->info.id)
            accept_aid(world, self, self->revivers[0].who);
        strike_off(world, self, 0);
    }
}

void dci_revive_end_timer(dc_world *world, actor_record *self)
{
    const dc_wound *downing_wound = &self->downing_wound;
    event_context downing = {&downing_wound->cause, downing_wound->relation, downing_wound->kind,
                             .status = downing_wound->status,
                             .instigator = find_actor(world, downing_wound->cause.instigator)};
    if (self->info.reviver_count)
        stand_up(world, self->revivers[0].who, self, world->settings[DC_SETTING_REVIVE_HP]);
    else
        dci_wounds_kill_downed(world, self, &downing, DC_REASON_EXPIRED);
}

dc_reason dc_revive_refusal(const dc_world *world, dc_actor reviver, dc_actor target)
{
    const actor_record *helper = find_actor(world, reviver);
    const actor_record *patient = find_actor(world, target);
    if (!patient || patient->info.state != DC_STATE_DOWNED)
        return DC_REASON_NOT_DOWNED;
    if (!helper || (helper != patient && helper->info.state != DC_STATE_UP) ||
        !dci_attempts_can_act(world, helper))
        return DC_REASON_UNABLE;
    if (dci_revive_place_of(patient, reviver) != DC_NONE)
        return DC_REASON_DUPLICATE;
    if (helper->info.patient)
        return DC_REASON_OCCUPIED;
    if (patient->info.reviver_count >= world->settings[DC_SETTING_MAX_REVIVERS])
        return DC_REASON_CAP;
    bool has_time = helper != patient || world->settings[DC_SETTING_SELF_REVIVE_TIME] > 0;
    return has_time ? DC_REASON_NONE : DC_REASON_NO_SELF_REVIVE;
}

/* A span of 0 means that the settings allow no such revive. */
static dc_error start_revive(dc_world *world, dc_actor who, dc_actor target, dc_time span)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *helper = find_actor(world, who);
    actor_record *patient = find_actor(world, target);
    if (!helper || !patient)
        return DC_ERROR_ACTOR;
    dc_reason refusal = dc_revive_refusal(world, who, target);
    if (span == 0 || (refusal && refusal != DC_REASON_NO_SELF_REVIVE))
        return DC_ERROR_STATE;
    if (!reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    bool joins = patient->info.reviver_count > 0;
    patient->paused_bleedout = bleedout_left(world, patient);
    patient->revivers[patient->info.reviver_count++] = (reviver_entry){who, span};
    helper->info.patient = target;
    patient->info.reviver = dci_revive_first_linked(world, patient);
    if (joins) {
        change_pace(world, patient);
    } else {
        patient->bubble_ends = world->now + world->settings[DC_SETTING_REVIVE_BUBBLE];
        patient->whole_revive = span;
        start_timer(world, patient, span);
    }
    emit_revive_event(world, DC_EVENT_REVIVE_STARTED, who, patient)->flags =
        joins ? DC_EVENT_SHARED : 0;
    return DC_OK;
}

dc_error dc_start_revive(dc_world *world, dc_actor reviver, dc_actor target)
{
    dc_setting time = reviver == target ? DC_SETTING_SELF_REVIVE_TIME : DC_SETTING_REVIVE_TIME;
    return start_revive(world, reviver, target, world->settings[time]);
}

dc_error dc_start_timed_revive(dc_world *world, dc_actor reviver, dc_actor target, dc_time span)
{
    return within(span, 1, DC_MAX_SPAN) ? start_revive(world, reviver, target, span)
                                        : DC_ERROR_ARGUMENT;
}

dc_actor dc_reviver(const dc_world *world, dc_actor downed, int32_t index)
{
    const actor_record *self = find_actor(world, downed);
    return self && within(index, 0, self->info.reviver_count - 1) ? self->revivers[index].who
                                                                  : DC_NOBODY;
}

int32_t dc_revive_progress(const dc_world *world, dc_actor actor)
{
    const actor_record *self = find_actor(world, actor);
    const actor_record *patient = self ? patient_of(world, self) : NULL;
    if (!patient)
        return 0;
    return (int32_t)(100 * (patient->whole_revive - revive_left(world, patient)) /
                     patient->whole_revive);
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
    if (!reserve_events(world, EVENTS_OF_A_REVIVE))
        return DC_ERROR_MEMORY;
    dci_revive_cancel(world, self, DC_REASON_CANCELLED, NULL);
    return DC_OK;
}

dc_error dc_revive(dc_world *world, dc_actor reviver, dc_actor target)
{
    return dc_revive_with(world, reviver, target, (int32_t)world->settings[DC_SETTING_REVIVE_HP]);
}

dc_error dc_revive_with(dc_world *world, dc_actor reviver, dc_actor target, int32_t percent)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *patient = find_actor(world, target);
    if (!patient || (reviver != DC_ENVIRONMENT && !find_actor(world, reviver)))
        return DC_ERROR_ACTOR;
    if (!within(percent, 1, 100))
        return DC_ERROR_ARGUMENT;
    if (patient->info.state != DC_STATE_DOWNED)
        return DC_ERROR_STATE;
    if (!reserve_events(world, EVENTS_OF_A_REVIVE))
        return DC_ERROR_MEMORY;
    if (dci_revive_place_of(patient, reviver) == DC_NONE)
        dci_revive_cancel(world, patient, DC_REASON_CANCELLED, NULL);
    stand_up(world, reviver, patient, percent);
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
    case DC_TIMER_NEXT_BLEEDOUT:
        return dci_revive_next_bleedout(world, self);
    }
    return 0;
}
