/* Decides what is an offence, and whether its victim forgives it or turns hostile.
 *
 * excuse_for() gives every reason for which a hit is no offence. A victim lists the times at which
 * each player hit it. An offence drops the expired times, adds its own, and compares the count with
 * the allowance. Past the allowance, the victim takes a grudge against the player's team.
 *
 * Rules: "Tolerance" in docs/rules.md. */
#include "tolerance.h"

#include "events.h"
#include "reserve.h"
#include "teams.h"

/* The setting that says how many hits the victim forgives now; DC_NONE for a neutral. */
static int32_t allowance_of(const dc_world *world, const actor_record *victim, dc_relation relation)
{
    bool fighting = victim->combat_ends > world->now;
    if (relation == DC_RELATION_ALLY)
        return fighting ? DC_SETTING_ALLY_HITS_IN_COMBAT : DC_SETTING_ALLY_HITS_OUT_OF_COMBAT;
    if (relation == DC_RELATION_FRIEND)
        return fighting ? DC_SETTING_FRIEND_HITS_IN_COMBAT : DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT;
    return DC_NONE;
}

static int32_t hits_allowed(const dc_world *world, int32_t allowance)
{
    return allowance == DC_NONE ? 0 : (int32_t)world->settings[allowance];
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

/* Works out how the victim takes an offence now, and changes nothing but the outcome. */
static void weigh_offence(const dc_world *world, const actor_record *victim,
                          const event_context *context, dc_outcome *outcome)
{
    outcome->allowance = allowance_of(world, victim, context->relation);
    outcome->allowed = hits_allowed(world, outcome->allowance);
    bool unlimited = outcome->allowed >= DC_UNLIMITED_HITS;
    dc_time newest = 0;
    int32_t held = is_friendly(context->relation) && !unlimited
                       ? count_hits(world, victim, context->cause->instigator, &newest)
                       : 0;
    bool too_soon = held > 0 && world->now - newest < world->settings[DC_SETTING_FRIEND_HIT_GAP];
    outcome->offence = unlimited  ? DC_OFFENCE_UNLIMITED
                       : too_soon ? DC_OFFENCE_TOO_SOON
                                  : DC_OFFENCE_COUNTED;
    outcome->hits = held + !too_soon;
    outcome->reaction =
        outcome->hits > outcome->allowed ? DC_REACTION_TURNS_HOSTILE : DC_REACTION_FORGIVES;
}

/* Adds a hit to the list, unless it came too soon. Under no limit it replaces the player's others.
 */
static void list_hit(const dc_world *world, actor_record *victim, dc_actor player,
                     dc_offence offence)
{
    forget_hits(world, victim, offence == DC_OFFENCE_UNLIMITED ? player : DC_NOBODY);
    if (offence != DC_OFFENCE_TOO_SOON)
        APPEND(victim->lists.offences, (entry){player, world->now});
}

static bool has_offended(const dc_world *world, const actor_record *victim, uint64_t action)
{
    for (int i = 0; i < REMEMBERED_ACTIONS && action != 0; i++)
        if (victim->offending_actions[i] == action)
            return true;
    return dci_teams_was_turned_by(world, victim, action);
}

static void remember_action(actor_record *victim, uint64_t action)
{
    uint64_t *actions = victim->offending_actions;
    if (action == 0)
        return;
    memmove(actions + 1, actions, (REMEMBERED_ACTIONS - 1) * sizeof *actions);
    actions[0] = action;
}

static void turn_hostile(const dc_world *world, actor_record *victim, const event_context *context)
{
    const dc_cause *cause = context->cause;
    int32_t team = team_behind(context);
    victim->turning_action = cause->action;
    forget_hits(world, victim, cause->instigator);
    APPEND(victim->lists.grudges, (entry){(uint64_t)team, (int64_t)cause->instigator});
    victim->info.grudge_count = victim->lists.grudges.count;
}

/* Why something harmful is no offence; DC_OFFENCE_NONE if it is one. */
static dc_offence excuse_for(const dc_world *world, const actor_record *victim,
                             const event_context *context, bool meant_well)
{
    bool friendly = is_friendly(context->relation);
    if (!friendly && context->relation != DC_RELATION_NEUTRAL)
        return DC_OFFENCE_NO_TRUST;
    if (!(context->cause->flags & DC_CAUSE_PLAYER))
        return DC_OFFENCE_BY_NPC;
    if (context->cause->flags & DC_CAUSE_BLAMELESS)
        return DC_OFFENCE_BLAMELESS;
    if (context->kind == DC_KIND_DOT)
        return DC_OFFENCE_DOT;
    if (meant_well)
        return DC_OFFENCE_MEANT_WELL;
    if (victim->info.flags & DC_ACTOR_PLAYER)
        return DC_OFFENCE_ON_PLAYER;
    if (victim->info.state == DC_STATE_DEAD)
        return DC_OFFENCE_ON_DEAD;
    if (friendly && (victim->info.flags & DC_ACTOR_IGNORES_FRIENDLY_HITS))
        return DC_OFFENCE_IGNORED;
    return has_offended(world, victim, context->cause->action) ? DC_OFFENCE_SAME_ACTION
                                                               : DC_OFFENCE_NONE;
}

/* Counts an offence, and has the victim forgive it or turn hostile. */
static void offend(dc_world *world, actor_record *victim, const event_context *context,
                   uint32_t event_flags)
{
    dc_outcome *outcome = context->outcome;
    remember_action(victim, context->cause->action);
    note_change(world, victim);
    weigh_offence(world, victim, context, outcome);
    if (is_friendly(context->relation))
        list_hit(world, victim, context->cause->instigator, outcome->offence);
    if (outcome->offence == DC_OFFENCE_UNLIMITED)
        return;
    bool turns = outcome->reaction == DC_REACTION_TURNS_HOSTILE;
    if (turns)
        turn_hostile(world, victim, context);
    dc_event *event = dci_events_emit(world, turns ? DC_EVENT_TURNED_HOSTILE : DC_EVENT_FORGIVEN,
                                      victim, context);
    event->flags = event_flags;
    event->hits = outcome->hits;
    event->allowed = outcome->allowed;
    event->offence = outcome->offence;
    event->allowance = outcome->allowance;
}

void dci_tolerance_judge_hit(dc_world *world, actor_record *victim, const event_context *context,
                             bool meant_well)
{
    context->outcome->offence = excuse_for(world, victim, context, meant_well);
    if (context->outcome->offence == DC_OFFENCE_NONE)
        offend(world, victim, context, 0);
}

dc_reaction dc_reaction_to(const dc_world *world, const dc_cause *cause, dc_actor victim)
{
    const actor_record *self = find_actor(world, victim);
    if (!self || check_cause(cause) != DC_OK)
        return DC_REACTION_NONE;
    event_context context = dci_teams_context(world, cause, self);
    if (excuse_for(world, self, &context, false) != DC_OFFENCE_NONE)
        return DC_REACTION_NONE;
    dc_outcome outcome;
    weigh_offence(world, self, &context, &outcome);
    return outcome.reaction;
}

dc_error dc_witness(dc_world *world, dc_actor witness, const dc_cause *cause)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, witness);
    dc_error error = self ? check_cause(cause) : DC_ERROR_ACTOR;
    if (error != DC_OK)
        return error;
    dc_outcome outcome = {0};
    event_context context = dci_teams_context(world, cause, self);
    context.outcome = &outcome;
    if (excuse_for(world, self, &context, false) != DC_OFFENCE_NONE ||
        context.relation == DC_RELATION_ALLY || self->info.state != DC_STATE_UP)
        return DC_OK;
    if (!reserve_offence(world, self, &context) || !reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    offend(world, self, &context, DC_EVENT_WITNESSED);
    return DC_OK;
}

dc_error dc_set_combat(dc_world *world, dc_actor actor, bool fighting)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (fighting != (self->combat_ends == DC_FOREVER)) {
        self->combat_ends =
            fighting ? DC_FOREVER : world->now + world->settings[DC_SETTING_COMBAT_GRACE];
        note_change(world, self);
    }
    return DC_OK;
}

int32_t dc_friend_hits(const dc_world *world, dc_actor victim, dc_actor player, int32_t *allowed)
{
    const actor_record *self = find_actor(world, victim);
    dc_time newest;
    if (allowed)
        *allowed = self ? hits_allowed(world, allowance_of(world, self,
                                                           dc_relation_of(world, player, victim)))
                        : 0;
    return self ? count_hits(world, self, player, &newest) : 0;
}

dc_time dc_forgets_in(const dc_world *world, dc_actor victim, dc_actor player)
{
    const actor_record *self = find_actor(world, victim);
    for (int32_t i = 0; self && i < self->lists.offences.count; i++) {
        entry hit = self->lists.offences.items[i];
        if (hit.key == player && still_counts(world, hit))
            return hit.value + world->settings[DC_SETTING_FRIEND_HIT_TIMER] + 1 - world->now;
    }
    return 0;
}

/* A forecast has backed up the target's owners too. */
static void drop_grudge(dc_world *world, actor_record *self, int32_t team,
                        const event_context *context)
{
    for (actor_record *holder = self; holder; holder = find_actor(world, holder->info.owner)) {
        entries *grudges = &holder->lists.grudges;
        for (int32_t i = grudges->count - 1; i >= 0; i--)
            if (grudges->items[i].key == (uint64_t)team)
                REMOVE(*grudges, i);
        holder->info.grudge_count = holder->lists.grudges.count;
        note_change(world, holder);
    }
    dci_events_emit(world, DC_EVENT_AMENDS, self, context)->amount = team;
}

dc_error dc_make_amends(dc_world *world, dc_actor actor, int32_t team)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (team < 0)
        return DC_ERROR_ARGUMENT;
    if (!dci_teams_find_grudge(world, self, team))
        return DC_ERROR_STATE;
    if (!reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    dc_cause none = dc_cause_of(world, DC_NOBODY, NULL);
    event_context nobody = dci_teams_context(world, &none, self);
    drop_grudge(world, self, team, &nobody);
    return DC_OK;
}

/* Whether the actor is unforgiving, or shares this grudge with an owner who is. */
static bool refuses_amends(const dc_world *world, const actor_record *self, int32_t team)
{
    for (const actor_record *each = self; each; each = find_actor(world, each->info.owner))
        if ((each->info.flags & DC_ACTOR_UNFORGIVING) &&
            (each == self || find_entry(&each->lists.grudges, (uint64_t)team)))
            return true;
    return false;
}

bool dci_tolerance_accept_aid(dc_world *world, actor_record *target, const event_context *context)
{
    int32_t team = team_behind(context);
    bool amends =
        world->settings[DC_SETTING_AID_MAKES_AMENDS] && (context->cause->flags & DC_CAUSE_PLAYER) &&
        dci_teams_find_grudge(world, target, team) && !refuses_amends(world, target, team);
    if (amends)
        drop_grudge(world, target, team, context);
    return amends;
}
