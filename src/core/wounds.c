/* Takes HP away, and decides what happens at 0.
 *
 * At 0 HP an actor loses its statuses, but for those that outlast downing. If one of them has a
 * raise_hp, the actor stands again. Otherwise it is downed if it is revivable and has a fall
 * left, and killed if not.
 *
 * Rules: "Downed and revive" in docs/rules.md. */
#include "wounds.h"

#include "deadlines.h"
#include "events.h"
#include "reserve.h"
#include "revive.h"
#include "score.h"
#include "statuses.h"
#include "teams.h"

/* The first status that would stand the actor up at 0 HP, or NULL. */
static const status_instance *find_raiser(const dc_world *world, const actor_record *self)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        if (def_of(world, each->status)->raise_hp > 0)
            return each;
    }
    return NULL;
}

/* The next status that reaching 0 HP takes away, or DC_NONE. */
static int32_t next_to_lose(const dc_world *world, const actor_record *self, bool all)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++)
        if (all || !(def_of(world, self->lists.instances.items[i].status)->flags &
                     DC_STATUS_OUTLASTS_DOWNING))
            return i;
    return DC_NONE;
}

static void lose_statuses(dc_world *world, actor_record *self, bool all, dc_reason reason)
{
    for (int32_t index; (index = next_to_lose(world, self, all)) != DC_NONE;)
        dci_status_end_instance(world, self, index, reason);
}

static void stand_again(dc_world *world, actor_record *self, int32_t status,
                        const event_context *context)
{
    self->info.hp = percent_of(self->attributes[DC_MAX_HP], def_of(world, status)->raise_hp);
    dc_event *event = dci_events_emit(world, DC_EVENT_RAISED, self, context);
    event->status = status;
    event->amount = self->info.hp;
    context->outcome->raised = true;
}

static void fall(dc_world *world, actor_record *self, int32_t lost, bool revivable, uint32_t flags,
                 const event_context *context)
{
    context->outcome->wrongful = dci_score_is_wrongful(world, self, context);
    flags |= (is_friendly(context->relation) ? DC_EVENT_TEAM_KILL : 0U) |
             (self->info.patient ? DC_EVENT_WAS_REVIVING : 0U);
    self->info.state = revivable ? DC_STATE_DOWNED : DC_STATE_DEAD;
    dc_event *event =
        dci_events_emit(world, revivable ? DC_EVENT_DOWNED : DC_EVENT_KILLED, self, context);
    event->flags = flags;
    event->wrongful = context->outcome->wrongful;
    if (self->mirrored && context->kind == DC_KIND_DOT) /* a guess: its patient's bytes will tell */
        dci_revive_unlink(world, self);
    dci_revive_cancel(world, self, revivable ? DC_REASON_DOWNED : DC_REASON_DEAD, context);
    if (revivable) {
        self->downing_wound = make_wound(world, lost, context);
        dci_revive_start_bleedout(world, self);
    }
    dci_score_kill(world, self, context);
    context->outcome->felled = true;
}

static void reach_zero(dc_world *world, actor_record *self, int32_t lost,
                       const event_context *context)
{
    const status_instance *raiser = find_raiser(world, self);
    int32_t raising = raiser ? raiser->status : DC_NONE;
    if (raiser)
        dci_status_end_instance(world, self, (int32_t)(raiser - self->lists.instances.items),
                                DC_REASON_SPENT);
    bool revivable = dci_revive_next_bleedout(world, self) > 0;
    bool is_last = !revivable && (self->info.flags & DC_ACTOR_REVIVABLE);
    lose_statuses(world, self, !revivable && raising == DC_NONE, DC_REASON_DOWNED);
    if (raising != DC_NONE)
        stand_again(world, self, raising, context);
    else
        fall(world, self, lost, revivable, is_last ? DC_EVENT_LAST_FALL : 0, context);
}

void dci_wounds_inflict(dc_world *world, actor_record *target, int32_t amount,
                        const event_context *context)
{
    int32_t lost = (int32_t)least(amount, target->info.hp);
    target->info.hp -= lost;
    context->outcome->hp_lost += lost;
    context->outcome->trace.amounts[DC_STAGE_APPLIED] = lost;
    dci_events_emit(world, DC_EVENT_DAMAGE, target, context)->amount = lost;
    if (lost == 0)
        return;
    dci_score_wound(world, target, lost, context);
    if (target->info.hp == 0)
        reach_zero(world, target, lost, context);
}

void dci_wounds_kill_downed(dc_world *world, actor_record *self, const event_context *context,
                            dc_reason reason)
{
    dci_revive_cancel(world, self, DC_REASON_DEAD, context);
    lose_statuses(world, self, true, DC_REASON_DEAD);
    self->info.state = DC_STATE_DEAD;
    dci_deadlines_update(world, self);
    dc_event *event = dci_events_emit(world, DC_EVENT_KILLED, self, context);
    event->flags = DC_EVENT_WAS_DOWNED;
    event->wrongful = dci_score_is_wrongful(world, self, context);
    event->reason = reason;
}

dc_error dc_kill(dc_world *world, dc_actor target, const dc_cause *cause)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, target);
    dc_error error = self ? check_cause(cause) : DC_ERROR_ACTOR;
    if (error != DC_OK)
        return error;
    if (self->info.state == DC_STATE_DEAD)
        return DC_ERROR_STATE;
    dc_cause own = *cause; /* `cause` may point into the recap, which is about to change */
    if (!reserve_harm(world, self, 0))
        return DC_ERROR_MEMORY;
    dc_outcome outcome = {0};
    event_context context = dci_teams_context(world, &own, self);
    context.outcome = &outcome;
    if (self->info.state == DC_STATE_DOWNED) {
        dci_wounds_kill_downed(world, self, &context, DC_REASON_DAMAGE);
        return DC_OK;
    }
    int32_t lost = self->info.hp;
    self->info.hp = 0;
    dci_score_wound(world, self, lost, &context);
    lose_statuses(world, self, true, DC_REASON_DEAD);
    fall(world, self, lost, false, 0, &context);
    return DC_OK;
}

dc_error dc_respawn(dc_world *world, dc_actor actor)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!reserve_events(world, self->lists.instances.count + EVENTS_OF_A_REVIVE))
        return DC_ERROR_MEMORY;
    dci_revive_cancel(world, self, DC_REASON_CANCELLED, NULL);
    lose_statuses(world, self, true, DC_REASON_CANCELLED);
    self->info.state = DC_STATE_UP;
    self->info.hp = self->attributes[DC_MAX_HP];
    self->lists.wounds.count = self->latest_wound = self->carried = self->info.falls = 0;
    dci_deadlines_update(world, self);

    dc_cause none = dc_cause_of(world, DC_NOBODY, NULL);
    event_context nobody = dci_teams_context(world, &none, self);
    dci_events_emit(world, DC_EVENT_RESPAWNED, self, &nobody)->amount = self->info.hp;
    return DC_OK;
}
