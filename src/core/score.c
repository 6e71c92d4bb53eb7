/* Attribution: the scoreboard, the recap and strikes. */
#include "core/internal.h"

/* Whose scoreboard a change is written on, if anyone's. */
static actor *scorer(const dc_world *world, const origin *origin)
{
    return world->forecasting ? NULL : origin->instigator;
}

static void lengthen_recap(actor *self)
{
    dc_wound *gap = self->lists.wounds.items + self->latest_wound;
    memmove(gap + 1, gap, (size_t)(self->lists.wounds.count++ - self->latest_wound) * sizeof *gap);
}

static void remember_wound(const dc_world *world, actor *self, int32_t lost, const origin *origin)
{
    int32_t count = self->lists.wounds.count;
    if (count < world->settings[DC_SETTING_RECAP_WOUNDS])
        lengthen_recap(self);
    else if (count > 0)
        self->latest_wound = (self->latest_wound > 0 ? self->latest_wound : count) - 1;
    else
        return;
    describe_wound(&self->lists.wounds.items[self->latest_wound], world, lost, origin);
}

static int64_t *damage_column(dc_actor_info *score, dc_relation relation)
{
    if (relation == DC_RELATION_HOSTILE)
        return &score->damage;
    if (relation == DC_RELATION_NEUTRAL)
        return &score->neutral_damage;
    return relation == DC_RELATION_SELF ? &score->self_damage : &score->team_damage;
}

void dci_score_wound(dc_world *world, actor *target, int32_t lost, const origin *origin)
{
    if (world->forecasting)
        return;
    if (origin->instigator)
        *damage_column(&origin->instigator->info, origin->relation) += lost;
    remember_wound(world, target, lost, origin);
}

static void announce(dc_world *world, dc_event_type type, const actor *killer, const origin *origin)
{
    dc_event *event = dci_emit(world, type, killer, origin);
    event->hits = killer->info.strikes;
    event->allowed = (int32_t)world->settings[DC_SETTING_STRIKE_LIMIT];
}

static void strike(dc_world *world, actor *killer, const origin *origin)
{
    killer->info.strikes = saturated((int64_t)killer->info.strikes + 1);
    announce(world, DC_EVENT_STRIKE, killer, origin);
    if (killer->info.strikes == world->settings[DC_SETTING_STRIKE_LIMIT])
        announce(world, DC_EVENT_STRIKE_LIMIT, killer, origin);
}

void dci_score_felling(dc_world *world, const actor *target, const origin *origin)
{
    actor *killer = scorer(world, origin);
    if (!killer || killer == target)
        return;
    if (is_friendly(origin->relation))
        killer->info.team_kills++;
    else if (origin->relation == DC_RELATION_NEUTRAL)
        killer->info.neutral_kills++;
    else
        killer->info.kills++;
    const entry *grudge = dci_find_grudge(world, target, killer->info.team);
    bool provoked = grudge && (dc_actor)grudge->value == killer->info.id;
    if (origin->relation != DC_RELATION_HOSTILE || provoked)
        strike(world, killer, origin);
}

void dci_score_block(dc_world *world, const origin *origin)
{
    actor *source = scorer(world, origin);
    if (source)
        source->info.blocked_hits++;
}

const dc_wound *dc_recap(const dc_world *world, dc_actor actor, int32_t index)
{
    const struct actor *self = find_actor(world, actor);
    int64_t kept = self ? self->lists.wounds.count : 0;
    return within(index, 0, least(kept, world->settings[DC_SETTING_RECAP_WOUNDS]) - 1)
               ? wound_at(self, index)
               : NULL;
}

dc_error dc_clear_strikes(dc_world *world, dc_actor actor)
{
    struct actor *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    self->info.strikes = 0;
    return DC_OK;
}
