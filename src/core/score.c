/* The scoreboard, the recap and strikes.
 *
 * Damage, kills and blocked hits are credited to the instigator, by its relation to the target
 * before the target reacted. The recap is the target's list of its latest wounds. A forecast
 * scores nothing.
 *
 * Rules: "Attribution" in docs/rules.md. */
#include "score.h"

#include "events.h"
#include "teams.h"

/* Whose scoreboard a change is written on, if anyone's. */
static actor_record *scorer(dc_world *world, const event_context *context)
{
    if (world->forecasting || !context->instigator)
        return NULL;
    note_change(world, context->instigator);
    return context->instigator;
}

/* Makes the wound the latest in the recap. If the recap is full, it takes the oldest one's place.
 * The recap is a ring because shifting a plain list would add a tenth to the cost of a hit. */
static void remember_wound(const dc_world *world, actor_record *self, int32_t lost,
                           const event_context *context)
{
    int32_t count = self->lists.wounds.count;
    if (count < world->settings[DC_SETTING_RECAP_WOUNDS])
        OPEN_GAP(self->lists.wounds, self->latest_wound);
    else if (count > 0)
        self->latest_wound = (self->latest_wound + count - 1) % count;
    else
        return;
    self->lists.wounds.items[self->latest_wound] = make_wound(world, lost, context);
}

static int64_t *damage_column(dc_actor_info *score, dc_relation relation)
{
    if (relation == DC_RELATION_HOSTILE)
        return &score->damage;
    if (relation == DC_RELATION_NEUTRAL)
        return &score->neutral_damage;
    return relation == DC_RELATION_SELF ? &score->self_damage : &score->team_damage;
}

void dci_score_wound(dc_world *world, actor_record *target, int32_t lost,
                     const event_context *context)
{
    if (world->forecasting)
        return;
    if (scorer(world, context))
        *damage_column(&context->instigator->info, context->relation) += lost;
    remember_wound(world, target, lost, context);
}

static void emit_strike_event(dc_world *world, dc_event_type type, actor_record *killer,
                              const event_context *context)
{
    dc_event *event = dci_events_emit(world, type, killer, context);
    event->hits = killer->info.strikes;
    event->allowed = (int32_t)world->settings[DC_SETTING_STRIKE_LIMIT];
}

static void add_strike(dc_world *world, actor_record *killer, const event_context *context)
{
    killer->info.strikes = saturated((int64_t)killer->info.strikes + 1);
    emit_strike_event(world, DC_EVENT_STRIKE, killer, context);
    if (killer->info.strikes == world->settings[DC_SETTING_STRIKE_LIMIT])
        emit_strike_event(world, DC_EVENT_STRIKE_LIMIT, killer, context);
}

bool dci_score_is_wrongful(const dc_world *world, const actor_record *target,
                           const event_context *context)
{
    if (context->relation != DC_RELATION_HOSTILE)
        return is_friendly(context->relation) || context->relation == DC_RELATION_NEUTRAL;
    const entry *grudge = dci_teams_find_grudge(world, target, team_behind(context));
    return grudge && (dc_actor)grudge->value == context->cause->instigator;
}

bool dc_is_wrongful(const dc_world *world, const dc_cause *cause, dc_actor target)
{
    const actor_record *self = find_actor(world, target);
    if (!self || check_cause(cause) != DC_OK)
        return false;
    event_context context = dci_teams_context(world, cause, self);
    return dci_score_is_wrongful(world, self, &context);
}

/* Who answers for a wrongful kill under owners_answer: the topmost owner, short of the victim
 * itself. The cause still names the owner of a pet that has been removed. */
static actor_record *answerer(const dc_world *world, const actor_record *victim,
                              const event_context *context)
{
    actor_record *found = context->instigator;
    actor_record *owner = find_actor(world, found ? found->info.owner : context->cause->owner);
    for (; owner && owner != victim; owner = find_actor(world, owner->info.owner))
        found = owner;
    return found;
}

void dci_score_kill(dc_world *world, const actor_record *target, const event_context *context)
{
    bool passes_up = context->outcome->wrongful && world->settings[DC_SETTING_OWNERS_ANSWER];
    actor_record *killer = passes_up ? answerer(world, target, context) : context->instigator;
    if (world->forecasting || !killer || killer == target)
        return;
    note_change(world, killer);
    if (is_friendly(context->relation))
        killer->info.team_kills++;
    else if (context->relation == DC_RELATION_NEUTRAL)
        killer->info.neutral_kills++;
    else
        killer->info.kills++;
    if (context->outcome->wrongful)
        add_strike(world, killer, context);
}

void dci_score_block(dc_world *world, const event_context *context)
{
    actor_record *source = scorer(world, context);
    if (source)
        source->info.blocked_hits++;
}

const dc_wound *dc_recap(const dc_world *world, dc_actor actor, int32_t index)
{
    const actor_record *self = find_actor(world, actor);
    int64_t kept = self ? self->lists.wounds.count : 0;
    if (!self || !within(index, 0, least(kept, world->settings[DC_SETTING_RECAP_WOUNDS]) - 1))
        return NULL;
    return &self->lists.wounds.items[(self->latest_wound + index) % kept];
}

dc_error dc_clear_strikes(dc_world *world, dc_actor actor)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    self->info.strikes = 0;
    note_change(world, self);
    return DC_OK;
}
