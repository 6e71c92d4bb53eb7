/* The pipeline that every hit and every tick goes through. Start at run_stages(), near the end. */
#include "core/room.h"

enum {
    HIT_FLAGS = DC_HIT_HELPFUL | DC_HIT_MAGIC | DC_HIT_LETHAL | DC_HIT_BARE,
    MOST_STATUSES = 2 * DC_MAX_HIT_STATUSES,
};

/* A hit on its way through the stages. Its parts are the amount, the push and the statuses. */
typedef struct blow {
    const dc_hit *hit;
    actor *target;
    origin origin;
    bool follows; /* a tick or a reflection: room was made for it, and it is never reflected */
    bool helpful, shielded, lethal, blameless;
    int32_t amount, push;
    int32_t status_count;
    dc_affliction statuses[MOST_STATUSES];
} blow;

void dc_hit_init(dc_hit *hit, size_t size)
{
    static const dc_hit blank = {.cause.team = DC_NONE, .self_percent = DC_NONE};
    if (!hit)
        return;
    if (size == sizeof *hit) /* the usual case, made quick */
        *hit = blank;
    else if (!dci_give_struct(GROWING_HIT, &blank, hit, size))
        return;
    hit->size = size;
}

static void trace(const blow *blow, dc_stage stage)
{
    blow->origin.outcome->trace.amounts[stage] = blow->amount;
}

static bool strikes_hard(const blow *blow)
{
    return blow->hit->kind == DC_KIND_DIRECT || blow->hit->kind == DC_KIND_SPLASH;
}

/* A status attack adds to the hit's own chance of the same status. */
static void add_status_attack(const dc_world *world, blow *blow, int32_t status, int32_t chance)
{
    for (int32_t i = 0; i < blow->status_count; i++)
        if (blow->statuses[i].status == status) {
            blow->statuses[i].chance += chance;
            return;
        }
    blow->statuses[blow->status_count++] =
        dci_filled_in(world, &(dc_affliction){.status = status, .chance = chance});
}

static void gather_statuses(const dc_world *world, blow *blow)
{
    const dc_hit *hit = blow->hit;
    blow->status_count = 0;
    for (int32_t i = 0; i < hit->status_count; i++)
        if (hit->statuses[i].chance > 0)
            blow->statuses[blow->status_count++] = dci_filled_in(world, &hit->statuses[i]);
    const actor *attacker = blow->origin.instigator;
    if (!attacker || hit->kind != DC_KIND_DIRECT ||
        (hit->flags & (DC_HIT_HELPFUL | DC_HIT_MAGIC | DC_HIT_BARE)))
        return;
    for (int32_t i = 0; i < attacker->lists.traits.count; i++) {
        entry trait = attacker->lists.traits.items[i];
        if (trait.key >= trait_key(DC_TRAIT_STATUS_ATTACK, 0) && trait.value > 0)
            add_status_attack(world, blow, (int32_t)(trait.key % DC_MAX_NAMES),
                              (int32_t)trait.value);
    }
}

static void choose_row(const dc_world *world, blow *blow)
{
    const dc_hit *hit = blow->hit;
    dc_outcome *outcome = blow->origin.outcome;
    dc_row *row = &outcome->trace.row;
    *row = (dc_row){100, 100, 100, (int32_t)world->settings[DC_SETTING_SPLASH_EDGE]};
    blow->shielded = blow->origin.relation < DC_SHIELDED_RELATIONS && !blow->helpful;
    if (!blow->shielded)
        return;
    outcome->trace.role = blow->target->info.role;
    *row = dci_row(world, world->mode, outcome->relation, hit->kind, &outcome->trace.role);
    if (outcome->relation == DC_RELATION_SELF && hit->self_percent != DC_NONE)
        row->damage = row->status = row->knockback = hit->self_percent;
}

static void begin(const dc_world *world, blow *blow, int32_t status, dc_outcome *outcome)
{
    static const dc_outcome blank = {.trace.element_factor = 100};
    const dc_hit *hit = blow->hit;
    const actor *target = blow->target;
    blow->origin = dci_origin(world, &hit->cause, target);
    blow->origin.kind = hit->kind;
    blow->origin.element = hit->element;
    blow->origin.status = status;
    blow->origin.outcome = outcome;
    memcpy(outcome, &blank, offsetof(dc_outcome, statuses));
    outcome->target = target->info.id;
    outcome->relation = blow->origin.relation;
    blow->helpful = blow->blameless = false;
    blow->lethal = hit->flags & DC_HIT_LETHAL;
    blow->amount = hit->amount;
    blow->push = hit->push;
    if (hit->flags & DC_HIT_HELPFUL) {
        bool inverted = hit->amount > 0 && status == DC_NONE &&
                        (target->status_flags & DC_STATUS_INVERTS_HEALING);
        blow->helpful = !inverted;
        blow->blameless = true;
        blow->push = 0;
    }
    trace(blow, DC_STAGE_BASE);
    gather_statuses(world, blow);
    choose_row(world, blow);
}

static bool make_room(dc_world *world, const blow *blow)
{
    return blow->follows || (reserve_statuses(world, blow->target, blow->status_count) &&
                             reserve_offence(world, blow->target, &blow->origin) &&
                             reserve_harm(world, blow->target, blow->status_count));
}

/* Stage 1. */
static dc_error validate(const dc_world *world, const dc_hit *hit, actor **target)
{
    *target = find_actor(world, hit->target);
    if (!*target)
        return DC_ERROR_ACTOR;
    if (!within(hit->kind, 0, DC_KINDS - 1) || hit->flags > HIT_FLAGS ||
        ((hit->flags & DC_HIT_HELPFUL) && (hit->flags & DC_HIT_LETHAL)) ||
        !within(hit->amount, 0, DC_MAX_AMOUNT) || !within(hit->push, 0, DC_MAX_AMOUNT) ||
        !within(hit->distance, 0, DC_MAX_DISTANCE) || !within(hit->radius, 0, DC_MAX_DISTANCE) ||
        !within(hit->element, 0, world->tables.elements.count - 1) ||
        !within(hit->self_percent, DC_NONE, DC_MAX_PERCENT) ||
        !within(hit->status_count, 0, DC_MAX_HIT_STATUSES) ||
        (hit->status_count > 0 && !hit->statuses))
        return DC_ERROR_ARGUMENT;
    for (int32_t i = 0; i < hit->status_count; i++)
        if (!dci_is_sound_affliction(world, &hit->statuses[i]))
            return DC_ERROR_ARGUMENT;
    return check_cause(&hit->cause);
}

/* Stage 2. This and the next two answer with what stopped the hit, if anything did. */
static dc_reason fall_off(blow *blow)
{
    const dc_hit *hit = blow->hit;
    if (blow->target->info.state == DC_STATE_DEAD)
        return DC_REASON_DEAD;
    if (hit->radius > 0) {
        if (hit->distance > hit->radius)
            return DC_REASON_OUT_OF_RANGE;
        int64_t whole = 100 * (int64_t)hit->radius;
        int64_t left =
            whole - (100 - blow->origin.outcome->trace.row.edge) * (int64_t)hit->distance;
        blow->amount = (int32_t)scaled(blow->amount, left, whole);
        blow->push = (int32_t)rounded(blow->push, left, whole);
    }
    trace(blow, DC_STAGE_FALLOFF);
    return DC_REASON_NONE;
}

/* A dose is scaled tick by tick instead. */
static void scale_duration(const dc_world *world, dc_affliction *status, int32_t percent)
{
    if (status->every == 0 && status->duration != DC_FOREVER &&
        !(def_of(world, status->status)->flags & DC_STATUS_UNSCALED))
        status->duration = least(scaled(status->duration, percent, 100), DC_MAX_SPAN);
}

/* Stage 3. */
static dc_reason filter_by_team(const dc_world *world, blow *blow)
{
    if (!blow->shielded) {
        trace(blow, DC_STAGE_POLICY);
        return DC_REASON_NONE;
    }
    dc_row row = blow->origin.outcome->trace.row;
    bool damages = blow->hit->amount > 0 || blow->lethal;
    bool pushes = blow->hit->push > 0;
    bool afflicts = blow->status_count > 0;
    bool is_left = (damages && row.damage) || (pushes && row.knockback) || (afflicts && row.status);
    if (!is_left && (damages || pushes || afflicts || !(row.damage | row.knockback | row.status)))
        return DC_REASON_POLICY;
    blow->amount = percent_of(blow->amount, row.damage);
    blow->lethal = blow->lethal && row.damage > 0;
    blow->push = saturated(rounded(blow->push, row.knockback, 100));
    blow->status_count = row.status > 0 ? blow->status_count : 0;
    for (int32_t i = 0; i < blow->status_count; i++)
        scale_duration(world, &blow->statuses[i], row.status);
    trace(blow, DC_STAGE_POLICY);
    return DC_REASON_NONE;
}

static bool may_break_revive(const dc_world *world, const blow *blow)
{
    return !is_friendly(blow->origin.relation) ||
           world->tables.modes.items[world->mode].friendlies_break_revives;
}

static void strip_push(blow *blow, dc_reason gate)
{
    if (blow->push > 0)
        blow->origin.outcome->trace.gate = gate;
    blow->push = 0;
}

/* Stage 4. */
static dc_reason pass_gates(const dc_world *world, blow *blow)
{
    const actor *target = blow->target;
    bool friendly = is_friendly(blow->origin.relation);
    if (target->info.state == DC_STATE_DOWNED &&
        (friendly || blow->origin.relation == DC_RELATION_SELF))
        return DC_REASON_DOWNED;
    if (friendly && dci_in_bubble(world, target)) {
        if (blow->hit->kind == DC_KIND_SPLASH || blow->hit->kind == DC_KIND_DISPLACEMENT)
            return DC_REASON_REVIVE_BUBBLE;
        strip_push(blow, DC_REASON_REVIVE_BUBBLE);
    }
    if (target->invulnerability_ends > world->now)
        return DC_REASON_INVULNERABLE;
    if (target->info.patient && !may_break_revive(world, blow))
        strip_push(blow, DC_REASON_POLICY);
    trace(blow, DC_STAGE_GATES);
    return DC_REASON_NONE;
}

/* Stage 5. */
static void mitigate(const dc_world *world, blow *blow)
{
    actor *target = blow->target;
    dc_outcome *outcome = blow->origin.outcome;
    if (target->lists.traits.count > 0 || target->lists.instances.count > 0) {
        outcome->trace.element_factor = dci_element_factor(world, target, blow->hit->element);
        blow->amount = percent_of(blow->amount, outcome->trace.element_factor);
    }
    trace(blow, DC_STAGE_ELEMENT);

    int32_t armour = blow->hit->flags & DC_HIT_MAGIC ? DC_MAGIC_DEFENSE : DC_DEFENSE;
    if (blow->amount > 0 && strikes_hard(blow))
        blow->amount = (int32_t)most(1, blow->amount - target->attributes[armour]);
    trace(blow, DC_STAGE_DEFENSE);

    if (target->info.shield > 0 && !blow->lethal) {
        outcome->absorbed = (int32_t)least(blow->amount, target->info.shield);
        target->info.shield -= outcome->absorbed;
        blow->amount -= outcome->absorbed;
    }
    trace(blow, DC_STAGE_SHIELD);
}

static void damage(dc_world *world, const blow *blow)
{
    actor *target = blow->target;
    bool was_downed = target->info.state == DC_STATE_DOWNED;
    dci_wound(world, target, blow->lethal ? target->info.hp : blow->amount, &blow->origin);
    if (was_downed)
        dci_hasten_bleeding(world, target, &blow->origin);
    else if ((target->status_flags & DC_STATUS_ENDS_ON_BLOW) && strikes_hard(blow))
        dci_end_flagged(world, target, DC_STATUS_ENDS_ON_BLOW, DC_REASON_DAMAGE);
}

static dc_status_result try_status(dc_world *world, const blow *blow, dc_affliction *status)
{
    actor *target = blow->target;
    dc_reason refusal = dci_refusal(world, target, status);
    int64_t open = refusal ? 0 : 100 - dci_resistance(world, target, status->status);
    status->chance = (int32_t)least(100, status->chance * open / 100);
    dc_roll_info roll = {
        DC_PURPOSE_STATUS, 100, status->chance, status->status, blow->hit->cause.instigator,
        target->info.id};
    if (!refusal && !dci_succeeds(world, &roll))
        refusal = DC_REASON_RESISTED;
    dci_inflict(world, target, status, refusal, &blow->origin);
    return (dc_status_result){status->status, status->chance, refusal};
}

/* Whether any landed. */
static bool try_statuses(dc_world *world, blow *blow)
{
    dc_outcome *outcome = blow->origin.outcome;
    bool landed = false;
    for (int32_t i = 0; i < blow->status_count; i++) {
        outcome->statuses[outcome->status_count++] = try_status(world, blow, &blow->statuses[i]);
        landed |= outcome->statuses[i].refusal == DC_REASON_NONE;
    }
    return landed;
}

static bool is_in_revive(const actor *self)
{
    return (self->info.patient | self->info.reviver) != DC_NOBODY;
}

/* A fall or a death has ended the revive already. */
static void interrupt_revive(dc_world *world, const blow *blow, bool damages)
{
    bool jolts = damages && strikes_hard(blow);
    if (blow->target->info.patient && (jolts || blow->push > 0) && may_break_revive(world, blow))
        dci_cancel_revive(world, blow->target, jolts ? DC_REASON_DAMAGE : DC_REASON_PUSH);
    blow->origin.outcome->cancels_revive = !is_in_revive(blow->target);
}

/* Stage 6. The scoreboard and the recap are kept where the HP is lost, in wounds.c. */
static void apply(dc_world *world, blow *blow)
{
    actor *target = blow->target;
    dc_outcome *outcome = blow->origin.outcome;
    bool was_in_revive = is_in_revive(target);
    bool damages = blow->amount > 0 || outcome->absorbed > 0 || blow->lethal;
    if (damages)
        damage(world, blow);
    outcome->push = blow->push;
    if (blow->push > 0)
        dci_emit(world, DC_EVENT_KNOCKBACK, target, &blow->origin)->amount = blow->push;
    bool afflicts = blow->status_count > 0 && try_statuses(world, blow);
    if (was_in_revive)
        interrupt_revive(world, blow, damages);
    if (may_offend(&blow->origin) && (damages || blow->push > 0 || afflicts) &&
        blow->hit->kind != DC_KIND_DOT && !blow->blameless)
        dci_offend(world, target, &blow->origin, 0);
}

/* A helpful hit's stage 6. */
static void help(dc_world *world, blow *blow)
{
    actor *target = blow->target;
    dc_outcome *outcome = blow->origin.outcome;
    for (int stage = DC_STAGE_POLICY; stage < DC_STAGE_APPLIED; stage++)
        trace(blow, (dc_stage)stage);
    if (target->info.state == DC_STATE_DOWNED)
        outcome->blocked = outcome->trace.gate = DC_REASON_DOWNED;
    else
        outcome->healed =
            (int32_t)least(blow->amount, target->attributes[DC_MAX_HP] - target->info.hp);
    target->info.hp += outcome->healed;
    outcome->trace.amounts[DC_STAGE_APPLIED] = outcome->healed;
    if (outcome->healed > 0)
        dci_emit(world, DC_EVENT_HEAL, target, &blow->origin)->amount = outcome->healed;
    try_statuses(world, blow);
}

static void stop(dc_world *world, const blow *blow, dc_reason reason)
{
    blow->origin.outcome->blocked = blow->origin.outcome->trace.gate = reason;
    if (reason == DC_REASON_DEAD || reason == DC_REASON_OUT_OF_RANGE)
        return;
    bool is_friendly_fire = reason != DC_REASON_INVULNERABLE;
    dc_event_type type = is_friendly_fire ? DC_EVENT_BLOCKED_FRIENDLY : DC_EVENT_BLOCKED;
    dci_emit(world, type, blow->target, &blow->origin)->reason = reason;
    dci_score_block(world, &blow->origin);
}

/* Magic from the environment, or from oneself, has nobody to return to. */
static bool is_reflected(const blow *blow)
{
    return (blow->target->status_flags & DC_STATUS_REFLECTS) && (blow->hit->flags & DC_HIT_MAGIC) &&
           !blow->follows && blow->hit->kind == DC_KIND_DIRECT &&
           blow->origin.relation != DC_RELATION_NONE && blow->origin.relation != DC_RELATION_SELF;
}

static dc_error run_stages(dc_world *world, const dc_hit *hit, bool follows, int32_t status,
                           dc_outcome *outcome);

/* The hit goes back as it came in, as the reflector's own. */
static dc_error reflect(dc_world *world, dc_hit hit, const origin *incoming)
{
    actor *caster = incoming->instigator;
    if (caster && !(reserve_statuses(world, caster, hit.status_count) &&
                    reserve_harm(world, caster, hit.status_count + 1)))
        return DC_ERROR_MEMORY;
    dci_emit(world, DC_EVENT_REFLECTED, find_actor(world, hit.target), incoming);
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
static dc_error run_stages(dc_world *world, const dc_hit *hit, bool follows, int32_t status,
                           dc_outcome *outcome)
{
    blow blow;
    blow.hit = hit;
    blow.follows = follows;
    dc_error error = validate(world, hit, &blow.target); /* 1 */
    if (error != DC_OK)
        return error;
    begin(world, &blow, status, outcome);
    if (!make_room(world, &blow))
        return DC_ERROR_MEMORY;

    dc_reason stopper = fall_off(&blow); /* 2 */
    if (!stopper && !blow.helpful)
        stopper = filter_by_team(world, &blow); /* 3 */
    if (!stopper && !blow.helpful)
        stopper = pass_gates(world, &blow); /* 4 */
    if (stopper) {
        stop(world, &blow, stopper);
    } else if (blow.helpful) {
        help(world, &blow);
    } else if (is_reflected(&blow)) {
        return reflect(world, *hit, &blow.origin);
    } else {
        mitigate(world, &blow); /* 5 */
        apply(world, &blow);    /* 6 */
    }
    outcome->state = blow.target->info.state;
    return DC_OK;
}

void dci_resolve_tick(dc_world *world, const actor *target, const instance *from, int32_t amount,
                      uint32_t flags)
{
    dc_hit hit = {.cause = from->cause,
                  .target = target->info.id,
                  .kind = DC_KIND_DOT,
                  .flags = flags,
                  .amount = amount,
                  .element = def_of(world, from->status)->element,
                  .self_percent = DC_NONE};
    dc_outcome outcome;
    run_stages(world, &hit, true, from->status, &outcome);
}

dc_error dc_resolve(dc_world *world, const dc_hit *hit, const dc_outcome **outcome)
{
    dc_hit own;
    if (!hit || hit->size != sizeof *hit) { /* only another release's needs a copy */
        if (!dci_take_struct(GROWING_HIT, &own, hit))
            return DC_ERROR_ARGUMENT;
        hit = &own;
    }
    dc_outcome *result = world->forecasting ? world->forecasting : &world->outcome;
    dc_error error = run_stages(world, hit, false, DC_NONE, result);
    if (outcome && error == DC_OK)
        *outcome = result;
    return error;
}
