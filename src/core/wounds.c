/* Takes HP away, and decides what happens at 0.
 *
 * At 0 HP an actor loses every status. If one of them has a raise_hp, the actor stands again.
 * Otherwise it is downed if it is revivable, and killed if not.
 *
 * Rules: "Downed and revive" in docs/rules.md. */
#include "wounds.h"

#include "deadlines.h"
#include "events.h"
#include "revive.h"
#include "score.h"
#include "statuses.h"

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

static void stand_again(dc_world *world, actor_record *self, int32_t status,
                        const event_context *context)
{
    self->info.hp = percent_of(self->attributes[DC_MAX_HP], def_of(world, status)->raise_hp);
    dc_event *event = dci_events_emit(world, DC_EVENT_RAISED, self, context);
    event->status = status;
    event->amount = self->info.hp;
    context->outcome->raised = true;
}

static void fall(dc_world *world, actor_record *self, int32_t lost, const event_context *context)
{
    bool revivable = self->info.flags & DC_ACTOR_REVIVABLE;
    uint32_t flags = (is_friendly(context->relation) ? DC_EVENT_TEAM_KILL : 0U) |
                     (self->info.patient ? DC_EVENT_WAS_REVIVING : 0U);
    self->info.state = revivable ? DC_STATE_DOWNED : DC_STATE_DEAD;
    dci_events_emit(world, revivable ? DC_EVENT_DOWNED : DC_EVENT_KILLED, self, context)->flags =
        flags;
    dci_revive_cancel(world, self, revivable ? DC_REASON_DOWNED : DC_REASON_DEAD);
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
    while (self->lists.instances.count > 0)
        dci_status_end_instance(world, self, 0, DC_REASON_DOWNED);
    if (raising != DC_NONE)
        stand_again(world, self, raising, context);
    else
        fall(world, self, lost, context);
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
    dci_revive_cancel(world, self, DC_REASON_DEAD);
    self->info.state = DC_STATE_DEAD;
    dci_deadlines_update(world, self);
    dc_event *event = dci_events_emit(world, DC_EVENT_KILLED, self, context);
    event->flags = DC_EVENT_WAS_DOWNED;
    event->reason = reason;
}
