/* The pipeline that every hit and every tick goes through. Start reading at run_stages(), near
 * the end.
 *
 * A hit has four parts: an amount, a push, statuses and cures. The six stages are validate,
 * falloff, team filter, gates, mitigation and apply. Stages 2 to 5 shrink or remove parts and write
 * each amount into the trace; 2 to 4 may stop the hit. Stage 6 changes the target and emits the
 * events.
 *
 * Rules: "The pipeline" in docs/rules.md. */
#include "hit.h"

#include "attributes.h"
#include "cures.h"
#include "events.h"
#include "growth.h"
#include "policy.h"
#include "reserve.h"
#include "revive.h"
#include "rolls.h"
#include "score.h"
#include "statuses.h"
#include "teams.h"
#include "tolerance.h"
#include "wounds.h"

enum {
    HIT_FLAGS = DC_HIT_HELPFUL | DC_HIT_MAGIC | DC_HIT_LETHAL | DC_HIT_BARE,
    MOST_STATUSES = 2 * DC_MAX_HIT_STATUSES,
};

/* A hit on its way through the stages. */
typedef struct pending_hit {
    const dc_hit *hit; /* as it was handed in */
    actor_record *target;
    event_context context;
    bool secondary; /* a tick or a reflection: its memory is reserved, and it is never reflected */
    bool helpful;   /* it heals; false if the target inverts healing */
    bool lethal;    /* false once the policy has removed the damage */
    int32_t amount, push, status_count, cure_count; /* what is left of its parts */
    dc_affliction *statuses;                        /* with room for MOST_STATUSES */
    int32_t *strengths;                             /* of each of those */
    int32_t carried; /* the target's fraction of an HP, which it keeps if the hit gets through */
} pending_hit;

void dc_hit_init(dc_hit *hit, size_t size)
{
    dc_hit blank = {.size = size, .cause.team = DC_NONE, .self_percent = DC_NONE};
    dci_growth_give(GROWING_HIT, &blank, hit, size);
}

void dc_set_mitigation_hook(dc_world *world, dc_mitigation_hook *hook, void *context)
{
    if (world->in_hook)
        return;
    world->mitigation_hook = hook;
    world->mitigation_context = context;
}

static void trace_stage(const pending_hit *pending, dc_stage stage)
{
    pending->context.outcome->trace.amounts[stage] = pending->amount;
}

/* Only these kinds meet defense, wake a sleeper, and break a revive by their damage. */
static bool is_direct_or_splash(const pending_hit *pending)
{
    return pending->hit->kind == DC_KIND_DIRECT || pending->hit->kind == DC_KIND_SPLASH;
}

static void add_status(const dc_world *world, pending_hit *pending, const dc_affliction *status,
                       int32_t strength)
{
    pending->strengths[pending->status_count] = strength;
    pending->statuses[pending->status_count++] = dci_status_with_defaults(world, status);
}

/* A status attack adds to the hit's own chance of the same status. */
static void add_status_attack(const dc_world *world, pending_hit *pending, int32_t status,
                              int32_t chance)
{
    for (int32_t i = 0; i < pending->status_count; i++)
        if (pending->statuses[i].status == status) {
            pending->statuses[i].chance += chance;
            return;
        }
    add_status(world, pending, &(dc_affliction){.status = status, .chance = chance}, 100);
}

/* Collects the hit's own statuses and, for a direct physical hit, the instigator's status
 * attacks. */
static void gather_statuses(const dc_world *world, pending_hit *pending)
{
    const dc_hit *hit = pending->hit;
    for (int32_t i = 0; i < hit->status_count; i++)
        if (hit->statuses[i].chance > 0)
            add_status(world, pending, &hit->statuses[i], hit->strengths ? hit->strengths[i] : 100);
    const actor_record *attacker = pending->context.instigator;
    if (!attacker || hit->kind != DC_KIND_DIRECT ||
        (hit->flags & (DC_HIT_HELPFUL | DC_HIT_MAGIC | DC_HIT_BARE)))
        return;
    for (int32_t i = 0; i < attacker->lists.traits.count; i++) {
        entry trait = attacker->lists.traits.items[i];
        if (is_status_attack(trait) && trait.value > 0)
            add_status_attack(world, pending, (int32_t)(trait.key % DC_MAX_NAMES),
                              (int32_t)trait.value);
    }
}

/* Whether the policy has a say in this hit. */
static bool is_filtered(const pending_hit *pending)
{
    dc_relation relation = pending->context.relation;
    return !pending->helpful && (relation == DC_RELATION_SELF || is_friendly(relation));
}

/* The row is chosen before stage 2, which needs its edge. */
static void choose_row(const dc_world *world, const pending_hit *pending)
{
    const dc_hit *hit = pending->hit;
    dc_trace *trace = &pending->context.outcome->trace;
    if (!is_filtered(pending)) {
        trace->row = (dc_row){100, 100, 100, (int32_t)world->settings[DC_SETTING_SPLASH_EDGE]};
        return;
    }
    trace->role = pending->target->info.role;
    int32_t mode = dc_team_mode(world, team_behind(&pending->context));
    trace->row = dci_policy_row(world, mode, pending->context.relation, hit->kind, &trace->role);
    if (pending->context.relation == DC_RELATION_SELF && hit->self_percent != DC_NONE)
        trace->row.damage = trace->row.status = trace->row.knockback = hit->self_percent;
}

/* Whether a hit heals. A status that inverts healing makes it harm instead, unless it is a tick
 * or cures that status. */
static bool is_helpful(const dc_world *world, const dc_hit *hit, const actor_record *target,
                       int32_t status)
{
    if (!(hit->flags & DC_HIT_HELPFUL))
        return false;
    for (int32_t i = 0; hit->amount > 0 && status == DC_NONE && i < target->lists.instances.count;
         i++) {
        const status_instance *each = &target->lists.instances.items[i];
        if (has_flag(world, each, DC_STATUS_INVERTS_HEALING) && !dci_cures_name(hit, each->status))
            return false;
    }
    return true;
}

static bool reserve_for_hit(dc_world *world, const pending_hit *pending)
{
    actor_record *target = pending->target;
    if (pending->secondary)
        return true;
    if ((pending->status_count > 0 || pending->cure_count > 0) &&
        !(reserve_statuses(world, target, pending->status_count) &&
          reserve_immunities(world, target, pending->cure_count)))
        return false;
    return reserve_offence(world, target, &pending->context) &&
           reserve_harm(world, target, pending->status_count);
}

static bool are_valid_cures(const dc_world *world, const dc_hit *hit)
{
    if (!within(hit->cure_count, 1, DC_MAX_NAMES) || !hit->cures || !is_span(hit->immunity))
        return false;
    for (int32_t i = 0; i < hit->cure_count; i++)
        if (!is_status(world, hit->cures[i]))
            return false;
    return true;
}

/* Stage 1: validate. */
static dc_error validate(const dc_world *world, const dc_hit *hit)
{
    if (!within(hit->kind, 0, DC_KINDS - 1) || (hit->flags & ~(uint32_t)HIT_FLAGS) ||
        ((hit->flags & DC_HIT_HELPFUL) && (hit->flags & DC_HIT_LETHAL)) ||
        !within(hit->amount, 0, DC_MAX_AMOUNT) || !within(hit->push, 0, DC_MAX_AMOUNT) ||
        !within(hit->distance, 0, DC_MAX_DISTANCE) || !within(hit->radius, 0, DC_MAX_DISTANCE) ||
        !is_label(world, DC_NAMES_ELEMENT, hit->element) ||
        !within(hit->self_percent, DC_NONE, DC_MAX_PERCENT) ||
        !within(hit->status_count, 0, DC_MAX_HIT_STATUSES) ||
        (hit->status_count > 0 && !hit->statuses) ||
        (hit->cure_count != 0 && !are_valid_cures(world, hit)))
        return DC_ERROR_ARGUMENT;
    for (int32_t i = 0; i < hit->status_count; i++)
        if (!dci_status_is_valid_affliction(world, &hit->statuses[i]) ||
            (hit->strengths && !within(hit->strengths[i], 1, DC_MAX_PERCENT)))
            return DC_ERROR_ARGUMENT;
    return check_cause(&hit->cause);
}

/* Stage 2: falloff. Stages 2 to 4 return what stopped the hit, or DC_REASON_NONE. */
static dc_reason fall_off(pending_hit *pending)
{
    const dc_hit *hit = pending->hit;
    if (pending->target->info.state == DC_STATE_DEAD)
        return DC_REASON_DEAD;
    if (hit->radius > 0) {
        if (hit->distance > hit->radius)
            return DC_REASON_OUT_OF_RANGE;
        int64_t whole = 100 * (int64_t)hit->radius;
        int64_t left =
            whole - (100 - pending->context.outcome->trace.row.edge) * (int64_t)hit->distance;
        pending->amount = (int32_t)scaled(pending->amount, left, whole);
        pending->push = (int32_t)rounded(pending->push, left, whole);
    }
    trace_stage(pending, DC_STAGE_FALLOFF);
    return DC_REASON_NONE;
}

/* A dose's duration is not scaled, because each of its ticks goes through the policy. */
static void scale_duration(const dc_world *world, dc_affliction *status, int32_t percent)
{
    if (status->every == 0 && status->duration != DC_FOREVER &&
        !(def_of(world, status->status)->flags & DC_STATUS_UNSCALED))
        status->duration = least(scaled(status->duration, percent, 100), DC_MAX_SPAN);
}

/* The row's share of the amount. Under carry_fractions it is rounded down, and the rest is kept for
 * the target's next hit. */
static int32_t policy_share(const dc_world *world, pending_hit *pending, int32_t percent)
{
    if (!world->settings[DC_SETTING_CARRY_FRACTIONS])
        return percent_of(pending->amount, percent);
    int64_t hundredths = (int64_t)pending->amount * percent + pending->carried;
    pending->carried = (int32_t)(hundredths % 100);
    return saturated(hundredths / 100);
}

/* Stage 3: the team filter. It stops a hit when the row removes every part that the hit has. A
 * hit with no parts is stopped only by a row of zeros. */
static dc_reason filter_by_team(const dc_world *world, pending_hit *pending)
{
    if (!is_filtered(pending)) {
        trace_stage(pending, DC_STAGE_POLICY);
        return DC_REASON_NONE;
    }
    dc_row row = pending->context.outcome->trace.row;
    bool damages = pending->hit->amount > 0 || pending->lethal;
    bool pushes = pending->hit->push > 0;
    bool afflicts = pending->status_count > 0 || pending->cure_count > 0;
    bool has_part_left =
        (damages && row.damage) || (pushes && row.knockback) || (afflicts && row.status);
    if (!has_part_left &&
        (damages || pushes || afflicts || !(row.damage | row.knockback | row.status)))
        return DC_REASON_POLICY;
    pending->amount = policy_share(world, pending, row.damage);
    pending->lethal = pending->lethal && row.damage > 0;
    pending->push = saturated(rounded(pending->push, row.knockback, 100));
    if (row.status == 0)
        pending->status_count = pending->cure_count = 0;
    for (int32_t i = 0; i < pending->status_count; i++)
        scale_duration(world, &pending->statuses[i], row.status);
    trace_stage(pending, DC_STAGE_POLICY);
    return DC_REASON_NONE;
}

static bool may_break_revive(const dc_world *world, const pending_hit *pending)
{
    return !is_friendly(pending->context.relation) ||
           dci_policy_breaks_revives(world, team_behind(&pending->context));
}

static void strip_push(pending_hit *pending, dc_reason gate)
{
    if (pending->push > 0)
        pending->context.outcome->trace.gate = gate;
    pending->push = 0;
}

/* Stage 4: the gates. */
static dc_reason pass_gates(const dc_world *world, pending_hit *pending)
{
    const actor_record *target = pending->target;
    bool friendly = is_friendly(pending->context.relation);
    if (target->info.state == DC_STATE_DOWNED &&
        ((friendly && world->settings[DC_SETTING_SPARE_DOWNED]) ||
         pending->context.relation == DC_RELATION_SELF))
        return DC_REASON_DOWNED;
    if (friendly && dci_revive_in_bubble(world, target)) {
        if (pending->hit->kind == DC_KIND_SPLASH || pending->hit->kind == DC_KIND_DISPLACEMENT)
            return DC_REASON_REVIVE_BUBBLE;
        strip_push(pending, DC_REASON_REVIVE_BUBBLE);
    }
    if (target->invulnerability_ends > world->now)
        return DC_REASON_INVULNERABLE;
    if (target->info.patient && !may_break_revive(world, pending))
        strip_push(pending, DC_REASON_POLICY);
    trace_stage(pending, DC_STAGE_GATES);
    return DC_REASON_NONE;
}

static void ask_host_to_mitigate(dc_world *world, pending_hit *pending)
{
    world->in_hook = true;
    int64_t left = world->mitigation_hook(world->mitigation_context, pending->hit,
                                          pending->context.status, pending->amount);
    world->in_hook = false;
    left = saturated(most(0, left));
    pending->context.outcome->mitigated = pending->amount - (int32_t)left;
    pending->amount = (int32_t)left;
}

static void keep_fraction(dc_world *world, const pending_hit *pending)
{
    if (pending->target->carried == pending->carried)
        return;
    pending->target->carried = pending->carried;
    note_change(world, pending->target);
}

static void apply_cures(dc_world *world, const pending_hit *pending)
{
    for (int32_t i = 0; i < pending->cure_count; i++)
        pending->context.outcome->cured +=
            dci_cures_apply(world, pending->target, pending->hit->cures[i], pending->hit->immunity);
}

/* Stage 5: mitigation, by element, defense, the host's hook and the shields. */
static void mitigate(dc_world *world, pending_hit *pending)
{
    actor_record *target = pending->target;
    dc_outcome *outcome = pending->context.outcome;
    if (target->lists.traits.count > 0 || target->lists.instances.count > 0) {
        outcome->trace.element_factor =
            dci_attributes_element_factor(world, target, pending->hit->element);
        pending->amount = percent_of(pending->amount, outcome->trace.element_factor);
    }
    trace_stage(pending, DC_STAGE_ELEMENT);

    int32_t armour = pending->hit->flags & DC_HIT_MAGIC ? DC_MAGIC_DEFENSE : DC_DEFENSE;
    if (pending->amount > 0 && is_direct_or_splash(pending))
        pending->amount = (int32_t)most(1, pending->amount - target->attributes[armour]);
    trace_stage(pending, DC_STAGE_DEFENSE);

    if (world->mitigation_hook && pending->amount > 0 && !pending->lethal)
        ask_host_to_mitigate(world, pending);

    if ((target->info.shield | target->info.status_shield) > 0 && !pending->lethal) {
        int32_t by_statuses = dci_status_absorb(world, target, pending->amount);
        int32_t by_own = (int32_t)least(pending->amount - by_statuses, target->info.shield);
        target->info.shield -= by_own;
        outcome->absorbed = by_statuses + by_own;
        pending->amount -= outcome->absorbed;
    }
    trace_stage(pending, DC_STAGE_SHIELD);
}

/* Ends the statuses that a blow ends, and has their events say whose it was. */
static void wake(dc_world *world, const pending_hit *pending)
{
    int32_t first_event = world->events.count;
    dci_status_end_flagged(world, pending->target, DC_STATUS_ENDS_ON_BLOW, DC_REASON_DAMAGE);
    for (int32_t i = first_event; i < world->events.count; i++) {
        world->events.items[i].breaker = pending->hit->cause.instigator;
        world->events.items[i].breaker_relation = pending->context.relation;
    }
}

static void apply_damage(dc_world *world, const pending_hit *pending)
{
    actor_record *target = pending->target;
    bool was_downed = target->info.state == DC_STATE_DOWNED;
    dci_wounds_inflict(world, target, pending->lethal ? target->info.hp : pending->amount,
                       &pending->context);
    if (was_downed)
        dci_revive_shorten_bleedout(
            world, target, pending->lethal ? target->attributes[DC_MAX_HP] : pending->amount,
            &pending->context);
    else if ((target->status_flags & DC_STATUS_ENDS_ON_BLOW) && is_direct_or_splash(pending))
        wake(world, pending);
}

/* Decides whether one status lands: first the refusals, then the roll against resistance. */
static dc_status_result try_status(dc_world *world, const pending_hit *pending, int32_t index)
{
    actor_record *target = pending->target;
    dc_affliction *status = &pending->statuses[index];
    dc_reason refusal = dci_status_refusal(world, target, status, pending->strengths[index]);
    int64_t unresisted =
        refusal ? 0 : 100 - dci_attributes_resistance(world, target, status->status);
    status->chance = (int32_t)least(100, status->chance * unresisted / 100);
    dc_roll_info roll = {
        DC_PURPOSE_STATUS, 100, status->chance, status->status, pending->hit->cause.instigator,
        target->info.id};
    if (!refusal && !dci_rolls_succeed(world, &roll, &pending->context))
        refusal = DC_REASON_RESISTED;
    dci_status_inflict(world, target, status, pending->strengths[index], refusal,
                       &pending->context);
    return (dc_status_result){status->status, status->chance, refusal};
}

/* Returns whether any landed. */
static bool try_statuses(dc_world *world, pending_hit *pending)
{
    dc_outcome *outcome = pending->context.outcome;
    bool landed = false;
    for (int32_t i = 0; i < pending->status_count; i++) {
        outcome->statuses[outcome->status_count++] = try_status(world, pending, i);
        landed |= outcome->statuses[i].refusal == DC_REASON_NONE;
    }
    return landed;
}

/* Takes the target out of the revive that it is giving, if this hit breaks it. If the hit downed or
 * killed the target, wounds.c has cancelled the revive already. */
static void interrupt_revive(dc_world *world, const pending_hit *pending, bool damages)
{
    bool by_damage = damages && is_direct_or_splash(pending);
    bool breaks = pending->target->info.patient && (by_damage || pending->push > 0) &&
                  may_break_revive(world, pending);
    if (breaks)
        dci_revive_leave(world, pending->target, by_damage ? DC_REASON_DAMAGE : DC_REASON_PUSH,
                         &pending->context);
    pending->context.outcome->cancels_revive = breaks || !is_in_revive(pending->target);
}

/* Stage 6: apply. The scoreboard and the recap are updated where the HP is lost, in wounds.c. */
static void apply_harm(dc_world *world, pending_hit *pending)
{
    actor_record *target = pending->target;
    dc_outcome *outcome = pending->context.outcome;
    bool was_in_revive = is_in_revive(target);
    bool damages = pending->amount > 0 || outcome->absorbed > 0 || pending->lethal;
    if (damages)
        apply_damage(world, pending);
    outcome->push = pending->push;
    if (pending->push > 0)
        dci_events_emit(world, DC_EVENT_KNOCKBACK, target, &pending->context)->amount =
            pending->push;
    bool afflicts = pending->status_count > 0 && try_statuses(world, pending);
    if (was_in_revive)
        interrupt_revive(world, pending, damages);
    outcome->harmed = damages || pending->push > 0 || afflicts || outcome->cured > 0;
    if (!outcome->harmed)
        return;
    if (pending->context.relation == DC_RELATION_HOSTILE)
        outcome->offence = DC_OFFENCE_NO_TRUST;
    else
        dci_tolerance_judge_hit(world, target, &pending->context,
                                pending->hit->flags & DC_HIT_HELPFUL);
}

/* Stage 6 of a helpful hit, which skips stages 3 to 5. */
static void apply_help(dc_world *world, pending_hit *pending)
{
    actor_record *target = pending->target;
    dc_outcome *outcome = pending->context.outcome;
    for (int stage = DC_STAGE_POLICY; stage < DC_STAGE_APPLIED; stage++)
        trace_stage(pending, (dc_stage)stage);
    if (target->info.state == DC_STATE_DOWNED) {
        outcome->blocked = outcome->trace.gate = DC_REASON_DOWNED;
    } else {
        apply_cures(world, pending);
        outcome->healed =
            (int32_t)least(pending->amount, target->attributes[DC_MAX_HP] - target->info.hp);
    }
    target->info.hp += outcome->healed;
    outcome->trace.amounts[DC_STAGE_APPLIED] = outcome->healed;
    if (outcome->healed > 0)
        dci_events_emit(world, DC_EVENT_HEAL, target, &pending->context)->amount = outcome->healed;
    try_statuses(world, pending);
    if (!outcome->blocked && is_direct_or_splash(pending))
        outcome->amends = dci_tolerance_accept_aid(world, target, &pending->context);
}

/* Records why the hit was stopped. A hit on the dead or out of range emits nothing. */
static void stop_hit(dc_world *world, const pending_hit *pending, dc_reason reason)
{
    pending->context.outcome->blocked = pending->context.outcome->trace.gate = reason;
    if (reason == DC_REASON_DEAD || reason == DC_REASON_OUT_OF_RANGE)
        return;
    bool is_friendly_fire = reason != DC_REASON_INVULNERABLE;
    dc_event_type type = is_friendly_fire ? DC_EVENT_BLOCKED_FRIENDLY : DC_EVENT_BLOCKED;
    dci_events_emit(world, type, pending->target, &pending->context)->reason = reason;
    dci_score_block(world, &pending->context);
}

/* Marks the events from index `first` on as one hit's, and copies what the outcome says of it. */
static void explain_events(dc_world *world, int32_t first, dc_outcome *outcome)
{
    for (int32_t i = first, count = world->events.count; i < count; i++) {
        dc_event *event = &world->events.items[i];
        event->hit = outcome->hit = world->events.items[first].id;
        event->harmed = outcome->harmed;
        event->offence = outcome->offence;
        event->allowance = outcome->allowance;
        event->mitigated = outcome->mitigated;
    }
}

/* Clears all but the results of statuses, which are over half of an outcome and seldom used. */
static void start_outcome(dc_outcome *outcome, const dc_hit *hit, dc_relation relation)
{
    memset(outcome, 0, offsetof(dc_outcome, statuses));
    memset(&outcome->offence, 0, sizeof *outcome - offsetof(dc_outcome, offence));
    outcome->target = hit->target;
    outcome->relation = relation;
    outcome->trace.amounts[DC_STAGE_BASE] = hit->amount;
    outcome->trace.element_factor = 100;
    outcome->allowance = DC_NONE;
}

/* Magic from the environment, or from oneself, has nobody to return to. */
static bool is_reflected(const pending_hit *pending)
{
    return (pending->target->status_flags & DC_STATUS_REFLECTS) &&
           (pending->hit->flags & DC_HIT_MAGIC) && !pending->secondary &&
           pending->hit->kind == DC_KIND_DIRECT && pending->context.relation != DC_RELATION_NONE &&
           pending->context.relation != DC_RELATION_SELF;
}

static dc_error run_stages(dc_world *world, const dc_hit *hit, bool secondary, int32_t status,
                           dc_outcome *outcome);

/* Sends the hit back to its caster at its original strength, with the reflector as its
 * instigator. */
static dc_error reflect(dc_world *world, dc_hit hit, const event_context *incoming)
{
    actor_record *caster = incoming->instigator;
    if (caster && !(reserve_statuses(world, caster, hit.status_count) &&
                    reserve_immunities(world, caster, hit.cure_count) &&
                    reserve_harm(world, caster, hit.status_count + 1)))
        return DC_ERROR_MEMORY;
    int32_t first_event = world->events.count;
    dci_events_emit(world, DC_EVENT_REFLECTED, find_actor(world, hit.target), incoming);
    explain_events(world, first_event, incoming->outcome);
    hit.cause = dc_cause_of(world, hit.target, incoming->cause->source);
    hit.cause.action = incoming->cause->action;
    hit.cause.flags |= DC_CAUSE_BLAMELESS;
    hit.flags &= ~(uint32_t)DC_HIT_HELPFUL;
    hit.target = incoming->cause->instigator;
    if (caster)
        run_stages(world, &hit, true, DC_NONE, incoming->outcome);
    incoming->outcome->reflected = true;
    return DC_OK;
}

/* The six stages. `status` is the one whose tick this is, or DC_NONE. */
static dc_error run_stages(dc_world *world, const dc_hit *hit, bool secondary, int32_t status,
                           dc_outcome *outcome)
{
    actor_record *target = find_actor(world, hit->target);
    dc_error error = target ? validate(world, hit) : DC_ERROR_ACTOR; /* 1 */
    if (error != DC_OK)
        return error;
    actor_record *instigator = find_actor(world, hit->cause.instigator);
    dc_relation relation = dci_teams_relation(world, &hit->cause, instigator, target);
    start_outcome(outcome, hit, relation);
    dc_affliction statuses[MOST_STATUSES];
    int32_t strengths[MOST_STATUSES];
    pending_hit pending = {
        .hit = hit,
        .target = target,
        .context = {&hit->cause, relation, hit->kind, hit->element, status, outcome, instigator},
        .secondary = secondary,
        .helpful = is_helpful(world, hit, target, status),
        .lethal = hit->flags & DC_HIT_LETHAL,
        .amount = hit->amount,
        .push = hit->flags & DC_HIT_HELPFUL ? 0 : hit->push,
        .cure_count = hit->cure_count,
        .statuses = statuses,
        .strengths = strengths,
        .carried = target->carried};
    gather_statuses(world, &pending);
    choose_row(world, &pending);
    if (!reserve_for_hit(world, &pending))
        return DC_ERROR_MEMORY;

    int32_t first_event = world->events.count;
    dc_reason stopper = fall_off(&pending); /* 2 */
    if (!stopper && !pending.helpful)
        stopper = filter_by_team(world, &pending); /* 3 */
    if (!stopper && !pending.helpful)
        stopper = pass_gates(world, &pending); /* 4 */
    if (stopper) {
        stop_hit(world, &pending, stopper);
    } else if (pending.helpful) {
        apply_help(world, &pending);
    } else if (is_reflected(&pending)) {
        return reflect(world, *hit, &pending.context);
    } else {
        keep_fraction(world, &pending);
        if (pending.cure_count > 0)
            apply_cures(world, &pending);
        mitigate(world, &pending);   /* 5 */
        apply_harm(world, &pending); /* 6 */
    }
    explain_events(world, first_event, outcome);
    outcome->state = target->info.state;
    return DC_OK;
}

void dci_hit_resolve_tick(dc_world *world, const actor_record *target, const status_instance *from,
                          int32_t amount, uint32_t flags)
{
    dc_hit hit = {.size = sizeof hit,
                  .cause = from->cause,
                  .target = target->info.id,
                  .kind = DC_KIND_DOT,
                  .flags = flags,
                  .amount = amount,
                  .element = def_of(world, from->status)->element,
                  .self_percent = DC_NONE};
    dc_outcome outcome;
    run_stages(world, &hit, true, from->status, world->forecasting ? world->forecasting : &outcome);
}

/* Resolves a hit that cures by tag as one that names each such status. */
static dc_error run_tagged(dc_world *world, dc_hit hit, dc_outcome *outcome)
{
    if (!are_tags(world, hit.cure_tags) || (hit.cure_count != 0 && !are_valid_cures(world, &hit)))
        return DC_ERROR_ARGUMENT;
    int32_t cures[DC_MAX_NAMES];
    hit.cure_count = dci_cures_list(world, &hit, cures);
    hit.cures = cures;
    return run_stages(world, &hit, false, DC_NONE, outcome);
}

dc_error dc_resolve(dc_world *world, const dc_hit *hit, const dc_outcome **outcome)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    dc_hit own;
    if (!hit || hit->size != sizeof own) { /* only another release's hit needs converting */
        if (!dci_growth_take(GROWING_HIT, &own, hit))
            return DC_ERROR_ARGUMENT;
        hit = &own;
    }
    dc_outcome *result = world->forecasting ? world->forecasting : &world->outcome;
    if (result->status_count > 0)
        memset(result->statuses, 0, sizeof result->statuses);
    dc_error error = hit->cure_tags ? run_tagged(world, *hit, result)
                                    : run_stages(world, hit, false, DC_NONE, result);
    if (outcome && error == DC_OK)
        *outcome = result;
    return error;
}
