/* Decides what is an offence, and whether its victim forgives it or turns hostile.
 *
 * A victim lists the times at which each player hit it. An offence drops the expired times, adds
 * its own, and compares the count with the allowance. Past the allowance, the victim takes a
 * grudge against the player's team.
 *
 * Rules: "Tolerance" in docs/rules.md. */
#include "tolerance.h"

#include "events.h"
#include "reserve.h"
#include "teams.h"

/* How many hits the victim forgives now. */
static int32_t allowance(const dc_world *world, const actor_record *victim, dc_relation relation)
{
    bool fighting = victim->combat_ends > world->now;
    if (relation == DC_RELATION_ALLY)
        return (int32_t)world->settings[fighting ? DC_SETTING_ALLY_HITS_IN_COMBAT
                                                 : DC_SETTING_ALLY_HITS_OUT_OF_COMBAT];
    if (relation == DC_RELATION_FRIEND)
        return (int32_t)world->settings[fighting ? DC_SETTING_FRIEND_HITS_IN_COMBAT
                                                 : DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT];
    return 0;
}

static bool still_counts(const dc_world *world, entry hit)
{
    return world->now - hit.value <= world->settings[DC_SETTING_FRIEND_HIT_TIMER];
}

/* Drops the hits that have expired, and all of `player`'s. With DC_NOBODY, only the expired. */
static void forget_hits(const dc_world *world, actor_record *victim, dc_actor player)
{
    entries *hits = &victim->lists.offences;
    int32_t kept = 0;
    for (int32_t i = 0; i < hits->count; i++)
        if (hits->items[i].key != player && still_counts(world, hits->items[i]))
            hits->items[kept++] = hits->items[i];
    hits->count = kept;
}

static int32_t count_hits(const dc_world *world, const actor_record *victim, dc_actor player,
                          dc_time *newest)
{
    int32_t count = 0;
    for (int32_t i = 0; i < victim->lists.offences.count; i++) {
        entry hit = victim->lists.offences.items[i];
        if (hit.key == player && still_counts(world, hit)) {
            *newest = hit.value;
            count++;
        }
    }
    return count;
}

/* Adds a hit to the list, unless it comes too soon after the last. Returns the count. */
static int32_t list_hit(const dc_world *world, actor_record *victim, dc_actor player,
                        bool unlimited)
{
    dc_time newest = 0;
    forget_hits(world, victim, unlimited ? player : DC_NOBODY);
    int32_t count = count_hits(world, victim, player, &newest);
    if (count > 0 && world->now - newest < world->settings[DC_SETTING_FRIEND_HIT_GAP])
        return count;
    APPEND(victim->lists.offences, (entry){player, world->now});
    return count + 1;
}

/* Remembers the action. False if it has offended the victim already. */
static bool note_action(actor_record *victim, uint64_t action)
{
    uint64_t *actions = victim->offending_actions;
    if (action == 0)
        return true;
    for (int i = 0; i < REMEMBERED_ACTIONS; i++)
        if (actions[i] == action)
            return false;
    memmove(actions + 1, actions, (REMEMBERED_ACTIONS - 1) * sizeof *actions);
    actions[0] = action;
    return true;
}

static void turn_hostile(const dc_world *world, actor_record *victim, const event_context *context)
{
    const dc_cause *cause = context->cause;
    int32_t team = context->instigator ? context->instigator->info.team : cause->team;
    forget_hits(world, victim, cause->instigator);
    APPEND(victim->lists.grudges, (entry){(uint64_t)team, (int64_t)cause->instigator});
    victim->info.grudge_count = victim->lists.grudges.count;
}

void dci_tolerance_offend(dc_world *world, actor_record *victim, const event_context *context,
                          uint32_t event_flags)
{
    bool friendly = is_friendly(context->relation);
    if (victim->info.state == DC_STATE_DEAD ||
        (friendly && (victim->info.flags & DC_ACTOR_IGNORES_FRIENDLY_HITS)) ||
        !note_action(victim, context->cause->action))
        return;
    dc_outcome *outcome = context->outcome;
    outcome->allowed = allowance(world, victim, context->relation);
    bool unlimited = outcome->allowed >= DC_UNLIMITED_HITS;
    outcome->hits = friendly ? list_hit(world, victim, context->cause->instigator, unlimited) : 1;
    bool turns = outcome->hits > outcome->allowed;
    outcome->reaction = turns ? DC_REACTION_TURNS_HOSTILE : DC_REACTION_FORGIVES;
    if (unlimited)
        return;
    if (turns)
        turn_hostile(world, victim, context);
    dc_event *event = dci_events_emit(world, turns ? DC_EVENT_TURNED_HOSTILE : DC_EVENT_FORGIVEN,
                                      victim, context);
    event->flags = event_flags;
    event->hits = outcome->hits;
    event->allowed = outcome->allowed;
}

dc_error dc_witness(dc_world *world, dc_actor witness, const dc_cause *cause)
{
    actor_record *self = find_actor(world, witness);
    dc_error error = self ? check_cause(cause) : DC_ERROR_ACTOR;
    if (error != DC_OK)
        return error;
    dc_outcome outcome = {0};
    event_context context = dci_teams_context(world, cause, self);
    context.outcome = &outcome;
    if (!dci_tolerance_may_offend(&context) || context.relation == DC_RELATION_ALLY ||
        self->info.state != DC_STATE_UP)
        return DC_OK;
    if (!reserve_offence(world, self, &context) || !reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    dci_tolerance_offend(world, self, &context, DC_EVENT_WITNESSED);
    return DC_OK;
}

dc_error dc_set_combat(dc_world *world, dc_actor actor, bool fighting)
{
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (fighting)
        self->combat_ends = DC_FOREVER;
    else if (self->combat_ends == DC_FOREVER)
        self->combat_ends = world->now + world->settings[DC_SETTING_COMBAT_GRACE];
    return DC_OK;
}

int32_t dc_friend_hits(const dc_world *world, dc_actor victim, dc_actor player, int32_t *allowed)
{
    const actor_record *self = find_actor(world, victim);
    dc_time newest;
    if (allowed)
        *allowed = self ? allowance(world, self, dc_relation_of(world, player, victim)) : 0;
    return self ? count_hits(world, self, player, &newest) : 0;
}

dc_error dc_make_amends(dc_world *world, dc_actor actor, int32_t team)
{
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (team < 0)
        return DC_ERROR_ARGUMENT;
    if (!dci_teams_find_grudge(world, self, team))
        return DC_ERROR_STATE;
    if (!reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    for (actor_record *holder = self; holder; holder = find_actor(world, holder->info.owner)) {
        entries *grudges = &holder->lists.grudges;
        for (int32_t i = grudges->count - 1; i >= 0; i--)
            if (grudges->items[i].key == (uint64_t)team)
                REMOVE(*grudges, i);
        holder->info.grudge_count = holder->lists.grudges.count;
    }
    dc_cause none = dc_cause_of(world, DC_NOBODY, NULL);
    event_context nobody = dci_teams_context(world, &none, self);
    dci_events_emit(world, DC_EVENT_AMENDS, self, &nobody)->amount = team;
    return DC_OK;
}
