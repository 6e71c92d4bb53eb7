/* Putting statuses on actors and taking them off: immunity, stacking, queues and cures. */
#include "core/room.h"

bool dci_is_sound_affliction(const dc_world *world, const dc_affliction *affliction)
{
    if (!affliction || !is_status(world, affliction->status) ||
        !within(affliction->chance, 0, DC_MAX_PERCENT) || !is_span(affliction->duration) ||
        !within(affliction->every, 0, DC_MAX_SPAN) ||
        !within(affliction->amount, 0, DC_MAX_AMOUNT) ||
        !within(affliction->step, 0, DC_MAX_AMOUNT) ||
        !dci_is_text(affliction->key, sizeof affliction->key))
        return false;
    dc_affliction whole = dci_filled_in(world, affliction);
    return whole.every == 0 || dci_is_sound_dose(whole.amount, whole.every, whole.step);
}

dc_affliction dci_filled_in(const dc_world *world, const dc_affliction *affliction)
{
    const dc_status_def *def = def_of(world, affliction->status);
    dc_affliction whole = *affliction;
    if (is_dose(def)) {
        whole.every = whole.every ? whole.every : def->every;
        whole.amount = whole.amount ? whole.amount : def->amount;
        whole.step = whole.step ? whole.step : def->step;
    } else {
        whole.every = whole.amount = whole.step = 0;
    }
    if (whole.duration == 0)
        whole.duration = is_dose(def) ? DC_FOREVER : def->duration;
    if (def->flags & DC_STATUS_UNTIL_CURED)
        whole.duration = DC_FOREVER;
    return whole;
}

dc_time dci_instance_left(const dc_world *world, const instance *status)
{
    dc_time left = status->inactive ? status->ends : left_until(world, status->ends);
    if (status->every == 0)
        return left;
    dc_time wait = status->inactive ? status->every : status->next_tick - world->now;
    return least(left, wait + (ticks_in(status->amount, status->step) - 1) * status->every);
}

static bool is_same(const dc_world *world, const instance *held, const dc_affliction *affliction)
{
    return held->status == affliction->status &&
           (!(def_of(world, held->status)->flags & DC_STATUS_KEYED) ||
            dci_same_name(held->key, affliction->key));
}

/* The instance that an affliction would refresh, or NULL. */
static instance *to_refresh(const dc_world *world, const actor *target,
                            const dc_affliction *affliction)
{
    if (def_of(world, affliction->status)->stacking != DC_STACKING_REFRESH)
        return NULL;
    for (int32_t i = 0; i < target->lists.instances.count; i++)
        if (is_same(world, &target->lists.instances.items[i], affliction))
            return &target->lists.instances.items[i];
    return NULL;
}

/* It lacks only its cause and its place in the order. */
static instance make_instance(const dc_world *world, const dc_affliction *affliction,
                              const instance *refreshed)
{
    instance made = {.status = affliction->status,
                     .amount = affliction->amount,
                     .step = affliction->step,
                     .heals = def_of(world, affliction->status)->type == DC_TYPE_HEAL_OVER_TIME,
                     .every = affliction->every,
                     .next_tick = affliction->every ? world->now + affliction->every : DC_FOREVER,
                     .ends = end_of(world, affliction->duration)};
    dci_copy_text(made.key, sizeof made.key, affliction->key);
    if (refreshed && refreshed->every && made.every)
        made.next_tick = refreshed->next_tick;
    made.steps_taken = refreshed ? refreshed->steps_taken : 0;
    return made;
}

static dc_reason stacking_refusal(const dc_world *world, const actor *target,
                                  const dc_affliction *affliction)
{
    const dc_status_def *def = def_of(world, affliction->status);
    const instance *held = to_refresh(world, target, affliction);
    if (held) {
        instance rival = make_instance(world, affliction, held);
        bool wins = dci_instance_left(world, &rival) >= dci_instance_left(world, held);
        return wins ? DC_REASON_NONE : DC_REASON_DUPLICATE;
    }
    int32_t same = 0;
    for (int32_t i = 0; i < target->lists.instances.count; i++)
        same += is_same(world, &target->lists.instances.items[i], affliction);
    if (same > 0 && def->stacking == DC_STACKING_IGNORE)
        return DC_REASON_DUPLICATE;
    bool full = (same > 0 && same >= def->cap) || target->lists.instances.count >= DC_MAX_INSTANCES;
    return full ? DC_REASON_CAP : DC_REASON_NONE;
}

static dc_time immunity_ends(const dc_world *world, const actor *self, int32_t status)
{
    const entry *cured = find_entry(&self->lists.immunities, (uint64_t)status);
    bool locks_out = def_of(world, status)->flags & DC_STATUS_LOCKOUT;
    return most(cured ? cured->value : 0, locks_out ? self->lockout_ends : 0);
}

static bool is_lone_player(const dc_world *world, const actor *self)
{
    if (!(self->info.flags & DC_ACTOR_PLAYER))
        return false;
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        const dc_actor_info *other = &world->actors.items[slot].info;
        if (other->team == self->info.team && other->state == DC_STATE_UP &&
            dc_relation_of(world, self->info.id, other->id) == DC_RELATION_ALLY)
            return false;
    }
    return true;
}

dc_reason dci_refusal(const dc_world *world, const actor *target, const dc_affliction *affliction)
{
    int32_t status = affliction->status;
    if (target->info.state != DC_STATE_UP)
        return target->info.state == DC_STATE_DOWNED ? DC_REASON_DOWNED : DC_REASON_DEAD;
    if (immunity_ends(world, target, status) > world->now || dci_prevents(world, target, status))
        return DC_REASON_IMMUNE;
    if ((def_of(world, status)->flags & DC_STATUS_RISKY) &&
        world->settings[DC_SETTING_RISKY_GUARD] && is_lone_player(world, target))
        return DC_REASON_RISKY;
    return stacking_refusal(world, target, affliction);
}

static void set_active(const dc_world *world, instance *status, bool active)
{
    if (status->inactive != active)
        return;
    status->inactive = !active;
    status->ends = active ? end_of(world, status->ends) : left_until(world, status->ends);
    status->next_tick = active && status->every ? world->now + status->every : DC_FOREVER;
}

/* Compares step / every by continued fractions, since the cross products could overflow. */
static bool is_faster(const instance *one, const instance *other)
{
    if (one->every == 0 || other->every == 0)
        return false;
    int64_t top = one->step, bottom = one->every, other_top = other->step;
    for (int64_t other_bottom = other->every;;) {
        if (top / bottom != other_top / other_bottom)
            return top / bottom > other_top / other_bottom;
        int64_t rest = top % bottom;
        int64_t other_rest = other_top % other_bottom;
        if (rest == 0 || other_rest == 0)
            return rest > 0;
        top = other_bottom;
        other_top = bottom;
        bottom = other_rest;
        other_bottom = rest;
    }
}

/* Whether another in its queue goes first. */
static bool must_wait(const dc_world *world, const actor *self, const instance *status)
{
    const dc_status_def *def = def_of(world, status->status);
    for (int32_t i = 0; def->stacking == DC_STACKING_QUEUE && i < self->lists.instances.count;
         i++) {
        const instance *other = &self->lists.instances.items[i];
        if (other->status == status->status &&
            (!(def->flags & DC_STATUS_KEYED) || dci_same_name(other->key, status->key)) &&
            (other < status ? !is_faster(status, other) : is_faster(other, status)))
            return true;
    }
    return false;
}

void dci_arrange_queue(dc_world *world, actor *self, int32_t status)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        instance *each = &self->lists.instances.items[i];
        if (each->status == status)
            set_active(world, each, !must_wait(world, self, each));
    }
}

static void put_on(dc_world *world, actor *target, const dc_affliction *affliction,
                   const dc_cause *cause)
{
    instance *held = to_refresh(world, target, affliction);
    instance made = make_instance(world, affliction, held);
    made.cause = *cause;
    made.order = held ? held->order : ++world->last_order;
    if (held)
        *held = made;
    else
        APPEND(target->lists.instances, made);
    dci_arrange_queue(world, target, made.status);
    dci_refresh(world, target);
}

void dci_inflict(dc_world *world, actor *target, const dc_affliction *affliction, dc_reason refusal,
                 const origin *origin)
{
    if (refusal == DC_REASON_DEAD)
        return;
    struct origin own = *origin;
    own.status = affliction->status;
    dc_event *event =
        dci_emit(world, refusal ? DC_EVENT_STATUS_REFUSED : DC_EVENT_STATUS_ON, target, &own);
    event->reason = refusal;
    event->amount = affliction->chance;
    if (refusal)
        return;
    if (def_of(world, affliction->status)->flags & DC_STATUS_KNOCKS_OUT)
        dci_wound(world, target, target->info.hp, &own);
    else
        put_on(world, target, affliction, origin->cause);
}

dc_error dc_afflict(dc_world *world, dc_actor target, const dc_cause *cause,
                    const dc_affliction *affliction, dc_reason *refusal)
{
    actor *self = find_actor(world, target);
    dc_error error = self ? check_cause(cause) : DC_ERROR_ACTOR;
    if (error != DC_OK)
        return error;
    if (!dci_is_sound_affliction(world, affliction))
        return DC_ERROR_ARGUMENT;
    dc_cause own = *cause; /* it may lie in the recap, which is about to change */
    dc_outcome outcome = {0};
    origin origin = dci_origin(world, &own, self);
    origin.outcome = &outcome;
    if (!reserve_statuses(world, self, 1) || !reserve_harm(world, self, 1))
        return DC_ERROR_MEMORY;
    dc_affliction whole = dci_filled_in(world, affliction);
    dc_reason reason = dci_refusal(world, self, &whole);
    whole.chance = reason ? 0 : 100;
    dci_inflict(world, self, &whole, reason, &origin);
    if (refusal)
        *refusal = reason;
    return DC_OK;
}

void dci_end_instance(dc_world *world, actor *self, int32_t index, dc_reason reason)
{
    const instance *ended = &self->lists.instances.items[index];
    origin origin = dci_origin(world, &ended->cause, self);
    origin.kind = DC_KIND_DOT;
    origin.status = ended->status;
    dci_emit(world, DC_EVENT_STATUS_OFF, self, &origin)->reason = reason;
    if (def_of(world, ended->status)->flags & DC_STATUS_LOCKOUT)
        self->lockout_ends =
            most(self->lockout_ends, world->now + world->settings[DC_SETTING_LOCKOUT_IMMUNITY]);
    REMOVE(self->lists.instances, index);
    dci_arrange_queue(world, self, origin.status);
    dci_refresh(world, self);
}

void dci_end_status(dc_world *world, actor *self, int32_t status, dc_reason reason)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++)
        if (self->lists.instances.items[i].status == status)
            dci_end_instance(world, self, i--, reason);
}

/* Last first, so that whatever waits in a queue behind one of them is not ended with it. */
void dci_end_flagged(dc_world *world, actor *self, uint32_t flag, dc_reason reason)
{
    for (int32_t i = self->lists.instances.count - 1; i >= 0; i--)
        if (has_flag(world, &self->lists.instances.items[i], flag))
            dci_end_instance(world, self, i, reason);
}

dc_error dc_cure(dc_world *world, dc_actor target, int32_t status, dc_time immunity)
{
    actor *self = find_actor(world, target);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!is_status(world, status) || !is_span(immunity))
        return DC_ERROR_ARGUMENT;
    entries *immunities = &self->lists.immunities;
    if (!reserve_events(world, self->lists.instances.count) ||
        !RESERVE(world, *immunities, immunities->count + (immunity > 0)))
        return DC_ERROR_MEMORY;
    dci_end_status(world, self, status, DC_REASON_CURED);
    entry *held = find_entry(immunities, (uint64_t)status);
    if (held)
        held->value = most(held->value, end_of(world, immunity));
    else if (immunity > 0)
        APPEND(*immunities, (entry){(uint64_t)status, end_of(world, immunity)});
    return DC_OK;
}

dc_time dc_immunity_left(const dc_world *world, dc_actor actor, int32_t status)
{
    const struct actor *self = find_actor(world, actor);
    return self && is_status(world, status) ? left_until(world, immunity_ends(world, self, status))
                                            : 0;
}
