#include "brawl.h"

#include "base/hash.h"

#include <stdio.h>

enum { CAST = 8, MOST_ACTORS = 12 };

static int below(brawl *fight, int limit)
{
    return random_below(&fight->dice, limit);
}

static bool goes_wild(brawl *fight)
{
    return fight->extreme && below(fight, 8) == 0;
}

static int32_t number(brawl *fight, int limit)
{
    static const int32_t wild[] = {INT32_MIN, -DC_MAX_AMOUNT,  -1,
                                   0,         DC_MAX_PERCENT,  DC_MAX_AMOUNT,
                                   INT32_MAX, DC_MAX_DISTANCE, DC_MAX_AMOUNT - 1};
    return goes_wild(fight) ? wild[below(fight, COUNT(wild))] : below(fight, limit);
}

/* Mostly whole quarters of a second, so that things often fall due together. */
static dc_time span(brawl *fight, int quarters)
{
    static const dc_time wild[] = {INT64_MIN, -1, 1, DC_MAX_SPAN, DC_MAX_SPAN + 1, DC_FOREVER};
    if (goes_wild(fight))
        return wild[below(fight, COUNT(wild))];
    dc_time whole = 250 * below(fight, quarters);
    return whole + (below(fight, 10) == 0);
}

static int32_t any_id(brawl *fight, const dc_world *in, dc_names names)
{
    return number(fight, dc_count(in, names));
}

static int cast_size(const dc_world *in)
{
    int count = 0;
    for (dc_actor actor = DC_NOBODY; (actor = dc_next_actor(in, actor));)
        count++;
    return count;
}

dc_actor brawl_anyone(brawl *fight, const dc_world *in)
{
    dc_actor actor = dc_next_actor(in, DC_NOBODY);
    for (int skip = below(fight, cast_size(in)); skip > 0; skip--)
        actor = dc_next_actor(in, actor);
    return goes_wild(fight) ? actor ^ UINT64_C(1) << below(fight, 64) : actor;
}

static dc_actor someone_in(brawl *fight, const dc_world *in, dc_state state)
{
    dc_actor actor = DC_NOBODY;
    for (int tries = 0; tries < CAST; tries++) {
        actor = brawl_anyone(fight, in);
        if (!dc_get_actor(in, actor) || dc_get_actor(in, actor)->state == state)
            break;
    }
    return actor;
}

static dc_cause any_cause(brawl *fight, const dc_world *in)
{
    dc_cause cause = dc_cause_of(in, below(fight, 8) ? brawl_anyone(fight, in) : DC_ENVIRONMENT,
                                 below(fight, 2) ? "frag grenade" : "sabre");
    cause.action = (uint64_t)below(fight, 30);
    if (goes_wild(fight))
        cause.team = number(fight, TEAMS);
    return cause;
}

static dc_affliction any_affliction(brawl *fight, const dc_world *in)
{
    static const char *const common[] = {"poison", "eat", "burn", "reflect", "zombie", "sleep"};
    dc_affliction affliction = {0};
    affliction.status = below(fight, 3)
                            ? any_id(fight, in, DC_NAMES_STATUS)
                            : dc_find(in, DC_NAMES_STATUS, common[below(fight, COUNT(common))]);
    affliction.chance = below(fight, 2) ? 100 : number(fight, 100);
    affliction.duration = below(fight, 2) ? span(fight, 30) : 0;
    affliction.every = span(fight, 6);
    affliction.amount = number(fight, 40);
    affliction.step = number(fight, 9);
    snprintf(affliction.key, sizeof affliction.key, "%s", below(fight, 2) ? "dash" : "swim");
    return affliction;
}

dc_hit brawl_hit(brawl *fight, const dc_world *in)
{
    static const uint32_t flags[] = {
        0, 0, 0, 0, DC_HIT_MAGIC, DC_HIT_MAGIC, DC_HIT_HELPFUL, DC_HIT_HELPFUL, DC_HIT_BARE};
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = any_cause(fight, in);
    hit.target = brawl_anyone(fight, in);
    hit.kind = below(fight, 2) ? DC_KIND_DIRECT : (dc_kind)any_id(fight, in, DC_NAMES_KIND);
    hit.flags = below(fight, 40) ? flags[below(fight, COUNT(flags))] : DC_HIT_LETHAL;
    hit.amount = below(fight, 5) ? number(fight, 45) : 0;
    hit.push = below(fight, 3) ? 0 : number(fight, 4);
    hit.radius = hit.kind == DC_KIND_SPLASH ? number(fight, 5) : 0;
    hit.distance = hit.radius ? number(fight, 4) : 0;
    hit.element = any_id(fight, in, DC_NAMES_ELEMENT);
    hit.self_percent = below(fight, 8) ? DC_NONE : number(fight, 100);
    fight->cured = any_affliction(fight, in).status;
    hit.cures = &fight->cured;
    hit.cure_count = below(fight, 6) == 0;
    hit.cure_tags = below(fight, 9) ? 0 : (uint64_t)dc_count(in, DC_NAMES_TAG);
    hit.immunity = hit.cure_count ? span(fight, 4) : 0;
    hit.statuses = fight->carried;
    hit.status_count = below(fight, 3);
    for (int i = 0; i < hit.status_count; i++)
        fight->carried[i] = any_affliction(fight, in);
    return hit;
}

static dc_error recruit(brawl *fight, dc_world *in)
{
    dc_actor_def def = {.size = sizeof def};
    def.team = below(fight, 3) ? number(fight, TEAMS) : ALLIES;
    def.owner = below(fight, 5) ? DC_NOBODY : brawl_anyone(fight, in);
    def.role = any_id(fight, in, DC_NAMES_ROLE);
    def.flags = (uint32_t)below(fight, DC_ACTOR_IGNORES_FRIENDLY_HITS + 1);
    def.max_hp = number(fight, 200);
    def.shield = number(fight, 10);
    return dc_add_actor(in, &def, NULL);
}

static dc_error change_setting(brawl *fight, dc_world *in)
{
    dc_setting setting = (dc_setting)below(fight, dc_count(in, DC_NAMES_SETTING));
    const dc_setting_info *info = dc_about_setting(setting);
    int64_t usual = info->unit == DC_UNIT_SWITCH ? 1 : info->initial;
    int64_t values[] = {usual, usual, info->least, info->most};
    return dc_set_setting(in, setting, values[below(fight, COUNT(values) - !fight->extreme)]);
}

static dc_error change_trait(brawl *fight, dc_world *in, dc_actor actor)
{
    static const dc_names keys[] = {DC_NAMES_ATTRIBUTE, DC_NAMES_ELEMENT, DC_NAMES_STATUS,
                                    DC_NAMES_STATUS};
    int trait = below(fight, COUNT(keys));
    int32_t id = any_id(fight, in, keys[trait]);
    int32_t change = number(fight, 30);
    return dc_add_trait(in, actor, (dc_trait)trait, id, below(fight, 9) ? change : -20);
}

/* Defines a status, old or new, as a copy of another's definition. */
static dc_error redefine(brawl *fight, dc_world *in)
{
    dc_status_def def;
    dc_error error = dc_get_status_def(in, any_id(fight, in, DC_NAMES_STATUS), &def, sizeof def);
    if (error)
        return error;
    const char *name = dc_name(in, DC_NAMES_STATUS, any_id(fight, in, DC_NAMES_STATUS));
    snprintf(def.name, sizeof def.name, "%s%s", name, below(fight, 3) ? "" : "x");
    def.alias_count = 0;
    def.flags |= below(fight, 2) ? DC_STATUS_OUTLASTS_DOWNING : 0U;
    return dc_define_status(in, &def, NULL);
}

static dc_error rare_move(brawl *fight, dc_world *in)
{
    dc_actor actor = brawl_anyone(fight, in);
    dc_actor other = brawl_anyone(fight, in);
    int32_t team = number(fight, TEAMS);
    dc_cause cause = any_cause(fight, in);
    switch (below(fight, 23)) {
    case 0:
        return dc_set_mode(in, any_id(fight, in, DC_NAMES_MODE));
    case 1:
        return dc_set_team(in, actor, team);
    case 2:
        return dc_set_owner(in, actor, below(fight, 3) ? other : DC_NOBODY);
    case 3:
        return dc_make_amends(in, actor, team);
    case 4:
        return dc_witness(in, actor, &cause);
    case 5:
        return dc_cancel_revive(in, actor);
    case 6:
        return dc_revive(in, other, someone_in(fight, in, DC_STATE_DOWNED));
    case 7:
        return dc_set_invulnerable(in, actor, span(fight, 8));
    case 8:
        return dc_set_vitals(in, actor, number(fight, 150), team);
    case 9:
        return change_setting(fight, in);
    case 10:
        return dc_set_team_relation(in, team, TEAMS - 1,
                                    (dc_relation)any_id(fight, in, DC_NAMES_RELATION));
    case 11:
        return redefine(fight, in);
    case 12:
        return dc_kill(in, actor, &cause);
    case 13:
        return dc_respawn(in, someone_in(fight, in, DC_STATE_DEAD));
    case 14:
        return dc_set_team_mode(in, team, any_id(fight, in, DC_NAMES_MODE));
    case 15:
        return dc_cure_matching(in, actor, DC_NONE, NULL, other);
    case 16:
        return dc_cure_instance(in, actor, team);
    case 17:
        return dc_cure_tagged(in, actor, (uint64_t)dc_count(in, DC_NAMES_TAG), span(fight, 4));
    case 18:
    case 19:
        return dc_start_timed_revive(in, actor, someone_in(fight, in, DC_STATE_DOWNED),
                                     span(fight, 30));
    case 20:
        return dc_forecast_statuses(in, actor, span(fight, 90), NULL);
    default:
        return change_trait(fight, in, actor);
    }
}

static dc_error make_move(brawl *fight, dc_world *in)
{
    dc_actor actor = someone_in(fight, in, DC_STATE_UP);
    dc_hit hit = brawl_hit(fight, in);
    dc_affliction affliction = any_affliction(fight, in);
    dc_act act = (dc_act)any_id(fight, in, DC_NAMES_ACT);
    switch (below(fight, 20)) {
    case 0:
        if (cast_size(in) < MOST_ACTORS)
            return recruit(fight, in);
        return dc_remove_actor(in, someone_in(fight, in, DC_STATE_DEAD));
    case 1:
        return dc_start_revive(in, actor, someone_in(fight, in, DC_STATE_DOWNED));
    case 2:
        return dc_set_combat(in, actor, below(fight, 3));
    case 3:
        return dc_cure(in, actor, affliction.status, affliction.duration);
    case 4:
        if (!dc_ask(in, actor, act, affliction.key))
            return DC_ERROR_ARGUMENT;
        return dc_attempt(in, actor, act, affliction.key) ? DC_OK : DC_ERROR_MEMORY;
    case 5:
    case 6:
    case 7:
        return dc_afflict(in, hit.target, &hit.cause, &affliction, NULL);
    case 8:
    case 9:
    case 10:
        return dc_advance(in, span(fight, 10));
    case 11:
    case 12:
    case 13:
        return rare_move(fight, in);
    default:
        return dc_resolve(in, &hit, NULL);
    }
}

static void check_invariants(const dc_world *of)
{
    const char *flaw = dc_check_world(of);
    if (flaw)
        ck_abort_msg("%s", flaw);
}

dc_error brawl_move(brawl *fight, dc_world *in)
{
    dc_error error = make_move(fight, in);
    check_invariants(in);
    return error;
}

/* Turns on what co-op games use, all of which is off by default. */
static void go_coop(brawl *fight)
{
    set(DC_SETTING_MAX_REVIVERS, DC_MAX_REVIVERS);
    set(DC_SETTING_SELF_REVIVE_TIME, 3000);
    set(DC_SETTING_FALL_LIMIT, 4);
    set(DC_SETTING_BLEEDOUT_PER_FALL, 3000);
    set(DC_SETTING_BLEEDOUT_PER_HIT, 0);
    set(DC_SETTING_BLEEDOUT_PER_DAMAGE, 50);
    set(DC_SETTING_DOWNED_MAY_MOVE, 1);
    OK(dc_add_name(world, DC_NAMES_TAG, "odd", NULL));
    for (int32_t id = 0; id < dc_count(world, DC_NAMES_STATUS); id++) {
        dc_status_def def = definition(dc_name(world, DC_NAMES_STATUS, id));
        def.tags = (uint64_t)id % 2;
        def.shield = below(fight, 4) ? 0 : 20;
        def.flags |= below(fight, 4) ? 0U : DC_STATUS_SHARE_OF_MAX_HP;
        if (!below(fight, 3))
            def.stacking = below(fight, 2) ? DC_STACKING_EXTEND : DC_STACKING_STRONGEST;
        dc_effect_type type = (dc_effect_type)(DC_EFFECT_ADDS + below(fight, 4));
        def.effects[def.effect_count++] =
            (dc_effect){type, type <= DC_EFFECT_SETS ? DC_MAX_HP : 0, 40};
        define(&def);
    }
}

brawl begin_brawl(const dc_world_def *def, int seed)
{
    brawl fight = {.dice = random_from((uint64_t)seed, 0)};
    begin_with(def, "siege");
    OK(dc_set_mode(world, any_id(&fight, world, DC_NAMES_MODE)));
    dc_seed(world, (uint64_t)seed);
    if (seed % 3 == 2)
        go_coop(&fight);
    while (cast_size(world) < CAST)
        OK(recruit(&fight, world));
    return fight;
}

uint64_t drain(dc_world *from)
{
    uint64_t hash = 0;
    for (const dc_event *each; (each = dc_next_event(from));) {
        const uint64_t words[] = {each->type,           each->flags,
                                  (uint64_t)each->time, each->target,
                                  each->cause.action,   each->cause.instigator,
                                  each->relation,       each->kind,
                                  each->reason,         (uint64_t)each->status,
                                  (uint64_t)each->hits, (uint64_t)each->amount};
        for (int i = 0; i < COUNT(words); i++)
            hash = hash_number(hash, words[i]);
    }
    return hash;
}

static void check_statuses(const dc_world *of, const dc_actor_info *info)
{
    for (int32_t i = 0; i < info->status_count; i++) {
        dc_status_state state;
        dc_status_view shown;
        HOLDS(dc_inspect_status(of, info->id, i, &state, sizeof state));
        HOLDS(dc_view_status(of, info->id, i, &shown, sizeof shown));
        HOLDS(state.time_left > 0 && state.next_tick > dc_now(of) && state.cause.instigator);
        HOLDS(state.next_tick >= dc_next_deadline(of));
        HOLDS(shown.status == state.status && strlen(shown.affects) < DC_NAME_SIZE);
    }
}

static void check_actor(const dc_world *of, const dc_actor_info *info)
{
    HOLDS((info->hp > 0) == (info->state == DC_STATE_UP) && info->hp >= 0 && info->shield >= 0);
    HOLDS(info->hp <= dc_attribute(of, info->id, DC_MAX_HP));
    HOLDS(info->state == DC_STATE_UP || !info->patient || info->patient == info->id);
    HOLDS(info->state != DC_STATE_DEAD || !info->status_count);
    IS(dc_time_left(of, info->id, DC_TIMER_BLEEDOUT) > 0, info->state == DC_STATE_DOWNED);
    IS(dc_time_left(of, info->id, DC_TIMER_REVIVE) > 0, info->patient || info->reviver_count);
    HOLDS(dc_revive_progress(of, info->id) >= 0 && dc_revive_progress(of, info->id) < 100);
    HOLDS(!info->patient || dc_get_actor(of, info->patient)->reviver);
    HOLDS(!info->reviver || dc_get_actor(of, info->reviver)->patient == info->id);
    HOLDS(!info->owner || dc_get_actor(of, info->owner)->team == info->team);
    for (int32_t i = 0; dc_recap(of, info->id, i); i++) {
        const dc_wound *wound = dc_recap(of, info->id, i);
        HOLDS(wound->cause.instigator && wound->amount > 0 && wound->time <= dc_now(of));
    }
    check_statuses(of, info);
}

void check_sanity(const dc_world *of)
{
    check_invariants(of);
    HOLDS(dc_next_deadline(of) > dc_now(of));
    int32_t pets_unclaimed = 0;
    for (dc_actor actor = DC_NOBODY; (actor = dc_next_actor(of, actor));) {
        const dc_actor_info *info = dc_get_actor(of, actor);
        check_actor(of, info);
        pets_unclaimed += (info->owner != DC_NOBODY) - info->pet_count;
        for (dc_actor other = actor; (other = dc_next_actor(of, other));)
            IS(dc_relation_of(of, actor, other), dc_relation_of(of, other, actor));
    }
    IS(pets_unclaimed, 0);
}
