/* Attribution: the scoreboard, the recap and strikes. */
#include "core/world.h"

/* Whose scoreboard a cause is written on, if anyone's. */
static actor *scorer(const dc_world *world, const dc_cause *cause)
{
    return world->forecasting ? NULL : find_actor(world, cause->instigator);
}

static void remember_wound(const dc_world *world, actor *target, const dc_wound *wound)
{
    int32_t kept =
        (int32_t)least(target->lists.wounds.count + 1, world->settings[DC_SETTING_RECAP_WOUNDS]);
    dc_wound *wounds = target->lists.wounds.items;
    target->lists.wounds.count = kept;
    if (kept == 0)
        return;
    memmove(wounds + 1, wounds, (size_t)(kept - 1) * sizeof *wounds);
    wounds[0] = *wound;
}

void dci_score_wound(dc_world *world, actor *target, const dc_wound *wound)
{
    if (!world->forecasting)
        remember_wound(world, target, wound);
    actor *source = scorer(world, &wound->cause);
    if (!source)
        return;
    if (wound->relation == DC_RELATION_SELF)
        source->info.self_damage += wound->amount;
    else if (is_friendly(wound->relation))
        source->info.team_damage += wound->amount;
    else if (wound->relation == DC_RELATION_NEUTRAL)
        source->info.neutral_damage += wound->amount;
    else
        source->info.damage += wound->amount;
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
    actor *killer = scorer(world, origin->cause);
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

void dci_score_block(dc_world *world, const dc_cause *cause)
{
    actor *source = scorer(world, cause);
    if (source)
        source->info.blocked_hits++;
}

const dc_wound *dc_recap(const dc_world *world, dc_actor actor, int32_t index)
{
    const struct actor *self = find_actor(world, actor);
    int64_t kept = self ? self->lists.wounds.count : 0;
    return within(index, 0, least(kept, world->settings[DC_SETTING_RECAP_WOUNDS]) - 1)
               ? &self->lists.wounds.items[index]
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
