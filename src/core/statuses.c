/* Puts statuses on actors and takes them off.
 *
 * An affliction is a request for a status; an instance is a status on an actor.
 * dci_status_refusal decides whether an affliction may land (state, immunity, the guard on risky
 * statuses, stacking), and dci_status_inflict carries that out. The roll comes between the two,
 * in hit.c. Every instance ends through dci_status_end_instance.
 *
 * In a queue exactly one instance is active, and no instance waits under any other stacking.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "statuses.h"

#include "attributes.h"
#include "definitions.h"
#include "events.h"
#include "names.h"
#include "reserve.h"
#include "teams.h"
#include "wounds.h"

bool dci_status_is_valid_affliction(const dc_world *world, const dc_affliction *affliction)
{
    if (!affliction || !is_status(world, affliction->status) ||
        !within(affliction->chance, 0, DC_MAX_PERCENT) || !is_span(affliction->duration) ||
        !within(affliction->every, 0, DC_MAX_SPAN) ||
        !within(affliction->amount, 0, DC_MAX_AMOUNT) ||
        !within(affliction->step, 0, DC_MAX_AMOUNT) ||
        !dci_names_is_text(affliction->key, sizeof affliction->key))
        return false;
    dc_affliction whole = dci_status_with_defaults(world, affliction);
    return whole.every == 0 || dci_definitions_is_valid_dose(whole.amount, whole.every, whole.step);
}

dc_affliction dci_status_with_defaults(const dc_world *world, const dc_affliction *affliction)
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

dc_time dci_status_time_left(const dc_world *world, const status_instance *status)
{
    dc_time left = status->inactive ? status->ends : left_until(world, status->ends);
    if (status->every == 0)
        return left;
    dc_time wait = status->inactive ? status->every : status->next_tick - world->now;
    return least(left, wait + (ticks_in(status->amount, status->step) - 1) * status->every);
}

/* Whether an instance stacks with this status and key. A keyed status stacks apart for each key. */
static bool stacks_with(const dc_world *world, const status_instance *held, int32_t status,
                        const char *key)
{
    return held->status == status &&
           (!(def_of(world, status)->flags & DC_STATUS_KEYED) || dci_names_equal(held->key, key));
}

/* The instance that an affliction would replace if it won, or NULL. */
static status_instance *to_replace(const dc_world *world, const actor_record *target,
                                   const dc_affliction *affliction)
{
    dc_stacking stacking = def_of(world, affliction->status)->stacking;
    if (stacking != DC_STACKING_REFRESH && stacking != DC_STACKING_EXTEND &&
        stacking != DC_STACKING_STRONGEST)
        return NULL;
    for (int32_t i = 0; i < target->lists.instances.count; i++)
        if (stacks_with(world, &target->lists.instances.items[i], affliction->status,
                        affliction->key))
            return &target->lists.instances.items[i];
    return NULL;
}

/* Adds the time and the dose that are left of `held`, up to `cap` times the new instance's own. */
static void extend(const dc_world *world, status_instance *made, const status_instance *held,
                   int64_t cap)
{
    dc_time own = left_until(world, made->ends);
    dc_time left = left_until(world, held->ends);
    made->ends = own == DC_FOREVER || left == DC_FOREVER
                     ? DC_FOREVER
                     : world->now + least(least(own + left, cap * own), DC_MAX_SPAN);
    int64_t dose = least((int64_t)made->amount + held->amount, cap * made->amount);
    made->amount = saturated(least(dose, (int64_t)made->step * DC_MAX_TICKS));
}

/* The caller fills in its cause and order. `held` is the instance that it replaces, or NULL. */
static status_instance make_instance(const dc_world *world, const dc_affliction *affliction,
                                     int32_t strength, const status_instance *held)
{
    const dc_status_def *def = def_of(world, affliction->status);
    status_instance made = {.status = affliction->status,
                            .amount = affliction->amount,
                            .step = affliction->step,
                            .strength = strength == 100 ? 0 : strength,
                            .shield = percent_of((int32_t)def->shield, strength),
                            .heals = def->type == DC_TYPE_HEAL_OVER_TIME,
                            .every = affliction->every,
                            .next_tick =
                                affliction->every ? world->now + affliction->every : DC_FOREVER,
                            .ends = end_of(world, affliction->duration)};
    dci_names_copy(made.key, sizeof made.key, affliction->key);
    if (!held)
        return made;
    if (held->every && made.every)
        made.next_tick = held->next_tick;
    made.steps_taken = held->steps_taken;
    if (def->stacking == DC_STACKING_EXTEND)
        extend(world, &made, held, def->cap);
    return made;
}

/* Whether one dose takes less time for each point than another. Whole milliseconds are compared
 * first and then the remainders, because every * step could overflow. */
static bool is_faster(const status_instance *one, const status_instance *other)
{
    if (one->every == 0 || other->every == 0)
        return false;
    if (one->every / one->step != other->every / other->step)
        return one->every / one->step < other->every / other->step;
    return one->every % one->step * other->step < other->every % other->step * one->step;
}

/* Why a new instance may not replace the one that is held; or DC_REASON_NONE. */
static dc_reason contest(const dc_world *world, const status_instance *rival,
                         const status_instance *held)
{
    dc_stacking stacking = def_of(world, held->status)->stacking;
    dc_time gain = dci_status_time_left(world, rival) - dci_status_time_left(world, held);
    if (stacking == DC_STACKING_EXTEND)
        return gain > 0 ? DC_REASON_NONE : DC_REASON_CAP;
    bool wins = gain >= 0;
    if (stacking == DC_STACKING_STRONGEST && is_faster(rival, held) != is_faster(held, rival))
        wins = is_faster(rival, held);
    else if (stacking == DC_STACKING_STRONGEST && strength_of(rival) != strength_of(held))
        wins = strength_of(rival) > strength_of(held);
    return wins ? DC_REASON_NONE : DC_REASON_DUPLICATE;
}

static dc_reason stacking_refusal(const dc_world *world, const actor_record *target,
                                  const dc_affliction *affliction, int32_t strength)
{
    const dc_status_def *def = def_of(world, affliction->status);
    const status_instance *held = to_replace(world, target, affliction);
    if (held) {
        status_instance rival = make_instance(world, affliction, strength, held);
        return contest(world, &rival, held);
    }
    int32_t same = 0;
    for (int32_t i = 0; i < target->lists.instances.count; i++)
        same += stacks_with(world, &target->lists.instances.items[i], affliction->status,
                            affliction->key);
    if (same > 0 && def->stacking == DC_STACKING_IGNORE)
        return DC_REASON_DUPLICATE;
    bool full = (same > 0 && same >= def->cap) || target->lists.instances.count >= DC_MAX_INSTANCES;
    return full ? DC_REASON_CAP : DC_REASON_NONE;
}

static dc_time immunity_ends(const dc_world *world, const actor_record *self, int32_t status)
{
    const entry *cured = find_entry(&self->lists.immunities, (uint64_t)status);
    bool locks_out = def_of(world, status)->flags & DC_STATUS_LOCKOUT;
    return most(cured ? cured->value : 0, locks_out ? self->lockout_ends : 0);
}

/* Whether this is a player with no ally standing. */
static bool is_lone_player(const dc_world *world, const actor_record *self)
{
    if (!(self->info.flags & DC_ACTOR_PLAYER))
        return false;
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        const dc_actor_info *other = &world->actors.items[slot].info;
        if (other->team == self->info.team && dc_is_standing(world, other->id) &&
            dc_relation_of(world, self->info.id, other->id) == DC_RELATION_ALLY)
            return false;
    }
    return true;
}

dc_reason dci_status_refusal(const dc_world *world, const actor_record *target,
                             const dc_affliction *affliction, int32_t strength)
{
    int32_t status = affliction->status;
    if (target->info.state != DC_STATE_UP)
        return target->info.state == DC_STATE_DOWNED ? DC_REASON_DOWNED : DC_REASON_DEAD;
    if (immunity_ends(world, target, status) > world->now ||
        dci_attributes_prevent(world, target, status))
        return DC_REASON_IMMUNE;
    if ((def_of(world, status)->flags & DC_STATUS_RISKY) &&
        world->settings[DC_SETTING_RISKY_GUARD] && is_lone_player(world, target))
        return DC_REASON_RISKY;
    return stacking_refusal(world, target, affliction, strength);
}

static void set_active(const dc_world *world, status_instance *status, bool active)
{
    if (status->inactive != active)
        return;
    status->inactive = !active;
    status->ends = active ? end_of(world, status->ends) : left_until(world, status->ends);
    status->next_tick = active && status->every ? world->now + status->every : DC_FOREVER;
}

/* Of two in a queue the faster goes first, or the older if they are as fast. A mirror knows no
 * doses, so there the one that the server has made active stays so. */
static bool goes_before(const actor_record *self, const status_instance *one,
                        const status_instance *other)
{
    if (self->mirrored && one->inactive != other->inactive)
        return other->inactive;
    return one < other ? !is_faster(other, one) : is_faster(one, other);
}

static bool must_wait(const dc_world *world, const actor_record *self,
                      const status_instance *status)
{
    if (def_of(world, status->status)->stacking != DC_STACKING_QUEUE)
        return false;
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *other = &self->lists.instances.items[i];
        if (stacks_with(world, other, status->status, status->key) &&
            goes_before(self, other, status))
            return true;
    }
    return false;
}

void dci_status_arrange_queue(dc_world *world, actor_record *self, int32_t status)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        status_instance *each = &self->lists.instances.items[i];
        if (each->status == status)
            set_active(world, each, !must_wait(world, self, each));
    }
}

static void add_instance(dc_world *world, actor_record *target, const dc_affliction *affliction,
                         int32_t strength, const dc_cause *cause)
{
    status_instance *held = to_replace(world, target, affliction);
    status_instance made = make_instance(world, affliction, strength, held);
    made.cause = *cause;
    made.order = held ? held->order : ++world->last_order;
    if (held)
        *held = made;
    else
        APPEND(target->lists.instances, made);
    dci_status_arrange_queue(world, target, made.status);
    dci_attributes_refresh(world, target);
}

void dci_status_inflict(dc_world *world, actor_record *target, const dc_affliction *affliction,
                        int32_t strength, dc_reason refusal, const event_context *context)
{
    if (refusal == DC_REASON_DEAD)
        return;
    event_context own = *context;
    own.status = affliction->status;
    dc_event *event = dci_events_emit(world, refusal ? DC_EVENT_STATUS_REFUSED : DC_EVENT_STATUS_ON,
                                      target, &own);
    event->reason = refusal;
    event->amount = affliction->chance;
    if (refusal)
        return;
    uint32_t flags = def_of(world, affliction->status)->flags;
    event->costs_turn = (flags & DC_STATUS_COSTS_TURN) != 0;
    if (flags & DC_STATUS_KNOCKS_OUT)
        dci_wounds_inflict(world, target, target->info.hp, &own);
    else
        add_instance(world, target, affliction, strength, context->cause);
}

dc_affliction dc_affliction_of(int32_t status)
{
    return (dc_affliction){.status = status, .chance = 100};
}

dc_error dc_afflict(dc_world *world, dc_actor target, const dc_cause *cause,
                    const dc_affliction *affliction, dc_reason *refusal)
{
    return dc_afflict_scaled(world, target, cause, affliction, 100, refusal);
}

dc_error dc_afflict_scaled(dc_world *world, dc_actor target, const dc_cause *cause,
                           const dc_affliction *affliction, int32_t strength, dc_reason *refusal)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, target);
    dc_error error = self ? check_cause(cause) : DC_ERROR_ACTOR;
    if (error != DC_OK)
        return error;
    if (!dci_status_is_valid_affliction(world, affliction) || !within(strength, 1, DC_MAX_PERCENT))
        return DC_ERROR_ARGUMENT;
    dc_cause own = *cause; /* `cause` may point into the recap, which is about to change */
    dc_outcome outcome = {0};
    event_context context = dci_teams_context(world, &own, self);
    context.outcome = &outcome;
    if (!reserve_statuses(world, self, 1) || !reserve_harm(world, self, 1))
        return DC_ERROR_MEMORY;
    dc_affliction whole = dci_status_with_defaults(world, affliction);
    dc_reason reason = dci_status_refusal(world, self, &whole, strength);
    whole.chance = reason ? 0 : 100;
    dci_status_inflict(world, self, &whole, strength, reason, &context);
    if (refusal)
        *refusal = reason;
    return DC_OK;
}

void dci_status_end_instance(dc_world *world, actor_record *self, int32_t index, dc_reason reason)
{
    const status_instance *ended = &self->lists.instances.items[index];
    event_context context = dci_teams_context(world, &ended->cause, self);
    context.kind = DC_KIND_DOT;
    context.status = ended->status;
    dci_events_emit(world, DC_EVENT_STATUS_OFF, self, &context)->reason = reason;
    if (def_of(world, ended->status)->flags & DC_STATUS_LOCKOUT)
        self->lockout_ends =
            most(self->lockout_ends, world->now + world->settings[DC_SETTING_LOCKOUT_IMMUNITY]);
    REMOVE(self->lists.instances, index);
    dci_status_arrange_queue(world, self, context.status);
    dci_attributes_refresh(world, self);
}

void dci_status_end_all(dc_world *world, actor_record *self, int32_t status, dc_reason reason)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++)
        if (self->lists.instances.items[i].status == status)
            dci_status_end_instance(world, self, i--, reason);
}

/* Last first, so that whatever waits in a queue behind one of them is not ended with it. */
void dci_status_end_flagged(dc_world *world, actor_record *self, uint32_t flag, dc_reason reason)
{
    for (int32_t i = self->lists.instances.count - 1; i >= 0; i--)
        if (has_flag(world, &self->lists.instances.items[i], flag))
            dci_status_end_instance(world, self, i, reason);
}

/* The active instance with a shield that ends soonest, of which there must be one. */
static int32_t first_shield(const dc_world *world, const actor_record *self)
{
    const status_instance *all = self->lists.instances.items;
    int32_t first = DC_NONE;
    for (int32_t i = 0; i < self->lists.instances.count; i++)
        if (!all[i].inactive && all[i].shield > 0 &&
            (first == DC_NONE ||
             dci_status_time_left(world, &all[i]) < dci_status_time_left(world, &all[first])))
            first = i;
    return first;
}

int32_t dci_status_absorb(dc_world *world, actor_record *self, int32_t amount)
{
    int32_t left = amount;
    while (left > 0 && self->info.status_shield > 0) {
        int32_t index = first_shield(world, self);
        status_instance *status = &self->lists.instances.items[index];
        int32_t taken = (int32_t)least(left, status->shield);
        status->shield -= taken;
        left -= taken;
        if (status->shield == 0)
            dci_status_end_instance(world, self, index, DC_REASON_SPENT);
        else
            dci_attributes_refresh(world, self);
    }
    return amount - left;
}

dc_time dc_immunity_left(const dc_world *world, dc_actor actor, int32_t status)
{
    const actor_record *self = find_actor(world, actor);
    return self && is_status(world, status) ? left_until(world, immunity_ends(world, self, status))
                                            : 0;
}
