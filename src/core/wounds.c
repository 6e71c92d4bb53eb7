/* Losing HP, and what happens at 0. */
#include "core/internal.h"

static const instance *find_raiser(const dc_world *world, const actor *self)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const instance *each = &self->lists.instances.items[i];
        if (def_of(world, each->status)->raise_hp > 0)
            return each;
    }
    return NULL;
}

static void stand_again(dc_world *world, actor *self, int32_t status, const origin *origin)
{
    self->info.hp = percent_of(self->attributes[DC_MAX_HP], def_of(world, status)->raise_hp);
    dc_event *event = dci_emit(world, DC_EVENT_RAISED, self, origin);
    event->status = status;
    event->amount = self->info.hp;
    origin->outcome->raised = true;
}

static void fall(dc_world *world, actor *self, int32_t lost, const origin *origin)
{
    bool revivable = self->info.flags & DC_ACTOR_REVIVABLE;
    uint32_t flags = (is_friendly(origin->relation) ? DC_EVENT_TEAM_KILL : 0U) |
                     (self->info.patient ? DC_EVENT_WAS_REVIVING : 0U);
    self->info.state = revivable ? DC_STATE_DOWNED : DC_STATE_DEAD;
    dci_emit(world, revivable ? DC_EVENT_DOWNED : DC_EVENT_KILLED, self, origin)->flags = flags;
    dci_cancel_revive(world, self, revivable ? DC_REASON_DOWNED : DC_REASON_DEAD);
    if (revivable) {
        describe_wound(&self->felling, world, lost, origin);
        dci_start_bleeding(world, self);
    }
    dci_score_felling(world, self, origin);
    origin->outcome->felled = true;
}

static void reach_zero(dc_world *world, actor *self, int32_t lost, const origin *origin)
{
    const instance *raiser = find_raiser(world, self);
    int32_t raising = raiser ? raiser->status : DC_NONE;
    if (raiser)
        dci_end_instance(world, self, (int32_t)(raiser - self->lists.instances.items),
                         DC_REASON_SPENT);
    while (self->lists.instances.count > 0)
        dci_end_instance(world, self, 0, DC_REASON_DOWNED);
    if (raising != DC_NONE)
        stand_again(world, self, raising, origin);
    else
        fall(world, self, lost, origin);
}

void dci_wound(dc_world *world, actor *target, int32_t amount, const origin *origin)
{
    int32_t lost = (int32_t)least(amount, target->info.hp);
    target->info.hp -= lost;
    origin->outcome->hp_lost += lost;
    origin->outcome->trace.amounts[DC_STAGE_APPLIED] = lost;
    dci_emit(world, DC_EVENT_DAMAGE, target, origin)->amount = lost;
    if (lost == 0)
        return;
    dci_score_wound(world, target, lost, origin);
    if (target->info.hp == 0)
        reach_zero(world, target, lost, origin);
}

/* It was scored when it was downed. */
void dci_kill_downed(dc_world *world, actor *self, const origin *origin, dc_reason reason)
{
    dci_cancel_revive(world, self, DC_REASON_DEAD);
    self->info.state = DC_STATE_DEAD;
    dci_schedule(world, self);
    dc_event *event = dci_emit(world, DC_EVENT_KILLED, self, origin);
    event->flags = DC_EVENT_WAS_DOWNED;
    event->reason = reason;
}
