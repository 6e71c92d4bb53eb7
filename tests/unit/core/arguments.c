/* A bad call returns an error and changes nothing. */
#include "arena.h"

#define BAD(call) IS(call, DC_ERROR_ARGUMENT)
#define STALE(call) IS(call, DC_ERROR_ACTOR)

/* Spoils one member of a copy of `good`, which `call` must then refuse. */
#define SPOIL(member, value)                                                                       \
    do {                                                                                           \
        spoilt = good;                                                                             \
        spoilt.member = (value);                                                                   \
        arena_is(call(&spoilt), DC_ERROR_ARGUMENT, #member " = " #value, __FILE__, __LINE__);      \
    } while (0)

#define SPOIL_RANGE(member, least, most)                                                           \
    SPOIL(member, (least)-1);                                                                      \
    SPOIL(member, (most) + 1)

static uint64_t before;

static void begin_watching(void)
{
    forget();
    before = dc_world_hash(world);
}

static void check_unchanged(void)
{
    HOLDS(dc_world_hash(world) == before && !dc_next_event(world));
}

static dc_error try_hit(const dc_hit *hit)
{
    dc_error error = dc_forecast(world, hit, NULL);
    IS(dc_resolve(world, hit, NULL), error);
    return error;
}

TEST("a hit's numbers and ids are checked")
{
    begin("siege");
    begin_watching();
    dc_error (*call)(const dc_hit *) = try_hit;
    dc_hit good = MAKE_HIT(you, you, .amount = 5, .status = "blind");
    dc_hit spoilt;
    SPOIL(size, 8);
    SPOIL(flags, 1U << 31);
    SPOIL(statuses, NULL);
    SPOIL(cause.team, -2);
    SPOIL(cause.flags, 1U << 31);
    SPOIL_RANGE(kind, 0, DC_KINDS - 1);
    SPOIL_RANGE(amount, 0, DC_MAX_AMOUNT);
    SPOIL_RANGE(push, 0, DC_MAX_AMOUNT);
    SPOIL_RANGE(distance, 0, DC_MAX_DISTANCE);
    SPOIL_RANGE(radius, 0, DC_MAX_DISTANCE);
    SPOIL_RANGE(element, 0, DC_ELEMENT_LIGHTNING);
    SPOIL_RANGE(self_percent, DC_NONE, DC_MAX_PERCENT);
    SPOIL_RANGE(status_count, 0, DC_MAX_HIT_STATUSES);
    BAD(try_hit(NULL));
    BAD(dc_forecast_action(world, &good, 0, NULL));
    BAD(dc_forecast_action(world, (dc_hit[]){good, spoilt}, 2, NULL));
    STALE(try_hit((dc_hit[]){MAKE_HIT(DC_NOBODY, you, .amount = 1)}));
    STALE(try_hit((dc_hit[]){MAKE_HIT(you, DC_ENVIRONMENT, .amount = 1)}));
    check_unchanged();
}

static dc_error try_affliction(const dc_affliction *affliction)
{
    dc_hit hit = MAKE_HIT(you, you, .amount = 5);
    hit.statuses = affliction;
    hit.status_count = 1;
    dc_error error = try_hit(&hit);
    IS(dc_afflict(world, you, &hit.cause, affliction, NULL), error);
    return error;
}

TEST("an affliction's numbers are checked")
{
    begin("siege");
    begin_watching();
    dc_error (*call)(const dc_affliction *) = try_affliction;
    dc_affliction good = {.status = status_id("poison"), .chance = 100};
    dc_affliction spoilt;
    SPOIL_RANGE(status, 0, 33);
    SPOIL(chance, -1);
    SPOIL_RANGE(duration, 0, DC_MAX_SPAN);
    SPOIL_RANGE(every, 0, DC_MAX_SPAN);
    SPOIL_RANGE(amount, 0, DC_MAX_AMOUNT);
    SPOIL_RANGE(step, 0, DC_MAX_AMOUNT);
    SPOIL(key[0], '\033');
    BAD(try_affliction(NULL));
    BAD(dc_afflict(world, you, NULL, &good, NULL));
    check_unchanged();
}

static dc_error try_status(const dc_status_def *def)
{
    return dc_define_status(world, def, NULL);
}

TEST("a status's definition is checked")
{
    begin("siege");
    begin_watching();
    dc_error (*call)(const dc_status_def *) = try_status;
    dc_status_def good = definition("poison");
    dc_status_def spoilt;
    SPOIL(size, 8);
    SPOIL(name[0], '\0');
    SPOIL(name[1], '\n');
    SPOIL(description[0], '\033');
    SPOIL(overlay[0], '\177');
    SPOIL(look[0], '\t');
    SPOIL(flags, 1U << 31);
    SPOIL(forbids, 1U << 31);
    SPOIL(stumble_after, -1);
    SPOIL(raise_hp, -1);
    SPOIL_RANGE(alias_count, 0, DC_MAX_ALIASES);
    SPOIL_RANGE(type, 0, DC_TYPE_OUTFIT);
    SPOIL_RANGE(stacking, 0, DC_STACKING_STRONGEST);
    SPOIL_RANGE(shield, 0, DC_MAX_AMOUNT);
    SPOIL(tags, 1);
    SPOIL_RANGE(cap, 1, DC_MAX_INSTANCES);
    SPOIL_RANGE(every, 1, DC_MAX_SPAN);
    SPOIL_RANGE(amount, 1, DC_MAX_AMOUNT);
    SPOIL_RANGE(step, 1, DC_MAX_AMOUNT);
    SPOIL_RANGE(element, 0, DC_ELEMENT_LIGHTNING);
    SPOIL_RANGE(effect_count, 0, DC_MAX_EFFECTS);
    good = definition("blind");
    SPOIL(aliases[0][0], '\0');
    SPOIL_RANGE(duration, 1, DC_MAX_SPAN);
    SPOIL_RANGE(effects[0].type, 0, DC_EFFECT_PREVENTS_TAG);
    SPOIL_RANGE(effects[0].id, 0, DC_ATTACK_TIME);
    SPOIL_RANGE(effects[0].value, -DC_MAX_PERCENT, DC_MAX_PERCENT);
    memset(spoilt.name, 'x', sizeof spoilt.name);
    BAD(try_status(&spoilt));
    BAD(try_status(NULL));
    BAD(dc_get_status_def(world, 34, &good, sizeof good));
    BAD(dc_get_status_def(world, 0, &good, 8));
    check_unchanged();
}

static dc_error try_mode(const dc_mode_def *def)
{
    return dc_define_mode(world, def, NULL);
}

TEST("a mode's definition is checked")
{
    begin("roles");
    begin_watching();
    dc_error (*call)(const dc_mode_def *) = try_mode;
    dc_mode_def good;
    dc_mode_def spoilt;
    OK(dc_get_mode_def(world, dc_get_mode(world), &good, sizeof good));
    SPOIL(size, 8);
    SPOIL(name[0], '\0');
    SPOIL(description[0], '\n');
    SPOIL(roles[2].rows[3].damage, -1);
    SPOIL_RANGE(rows[2][3].damage, 0, DC_MAX_PERCENT);
    SPOIL_RANGE(rows[1][0].status, 0, DC_MAX_PERCENT);
    SPOIL_RANGE(rows[0][1].knockback, 0, DC_MAX_PERCENT);
    SPOIL_RANGE(rows[0][0].edge, DC_NONE, 100);
    SPOIL_RANGE(role_count, 0, DC_MAX_ROLE_ROWS);
    SPOIL_RANGE(roles[0].role, 0, DC_ROLE_SUMMON);
    BAD(try_mode(NULL));
    BAD(dc_get_mode_def(world, 6, &good, sizeof good));
    BAD(dc_get_mode_def(world, 0, &good, 8));
    BAD(dc_set_mode(world, 6));
    IS(dc_check_mode(world, 6), 0);
    IS(dc_policy(world, 6, DC_RELATION_HOSTILE, DC_KIND_DOT, 0).damage, 0);
    IS(dc_policy(world, 1, DC_RELATION_NONE + 1, DC_KIND_DOT, 0).damage, 0);
    IS(dc_policy(world, 1, DC_RELATION_ALLY, DC_KINDS, 0).damage, 0);
    IS(dc_policy(world, 1, DC_RELATION_ALLY, DC_KIND_DOT, 4).damage, 0);
    check_unchanged();
}

static dc_error try_actor(const dc_actor_def *def)
{
    return dc_add_actor(world, def, NULL);
}

TEST("an actor's definition, and each change to it, is checked")
{
    begin("siege");
    begin_watching();
    dc_error (*call)(const dc_actor_def *) = try_actor;
    dc_actor_def good = {.size = sizeof good};
    dc_actor_def spoilt;
    SPOIL(size, 0);
    SPOIL(team, -1);
    SPOIL(flags, 1U << 31);
    SPOIL_RANGE(role, 0, DC_ROLE_SUMMON);
    SPOIL_RANGE(max_hp, 0, DC_MAX_AMOUNT);
    SPOIL_RANGE(hp, 0, DC_MAX_AMOUNT);
    SPOIL_RANGE(shield, 0, DC_MAX_AMOUNT);
    BAD(try_actor(NULL));
    BAD(dc_set_flags(world, you, 1U << 31, true));
    BAD(dc_set_role(world, you, 4));
    BAD(dc_set_vitals(world, you, 0, 0));
    BAD(dc_set_vitals(world, you, 1, -2));
    BAD(dc_set_trait(world, you, DC_TRAIT_STATUS_ATTACK + 1, 0, 0));
    BAD(dc_set_trait(world, you, DC_TRAIT_ELEMENT, 4, 0));
    BAD(dc_set_trait(world, you, DC_TRAIT_ELEMENT, 1, DC_MAX_AMOUNT + 1));
    BAD(dc_set_invulnerable(world, you, -1));
    BAD(dc_set_team(world, you, -1));
    BAD(dc_set_team_relation(world, 1, 1, DC_RELATION_FRIEND));
    BAD(dc_set_team_relation(world, -1, 1, DC_RELATION_FRIEND));
    BAD(dc_set_team_relation(world, 0, 1, DC_RELATION_ALLY));
    BAD(dc_cure(world, you, 34, 0));
    BAD(dc_cure(world, you, 0, -1));
    BAD(dc_witness(world, you, NULL));
    BAD(dc_add_name(world, DC_NAMES_STATUS, "new", NULL));
    BAD(dc_add_name(world, DC_NAMES_EVENT, "new", NULL));
    BAD(dc_add_name(world, DC_NAMES_ROLE, NULL, NULL));
    BAD(dc_add_name(world, DC_NAMES_ROLE, "01234567890123456789012345678901", NULL));
    HOLDS(!dc_world_new(&(dc_world_def){.size = 1}));
    HOLDS(!dc_attempt(world, you, DC_ACT_SPECIAL + 1, NULL));
    HOLDS(!dc_roll(world, 2, 6, 0, you) && !dc_roll(world, 0, 0, 0, you));
    HOLDS(!dc_attribute(world, you, 9) && !dc_element_factor(world, you, 4));
    HOLDS(!dc_resistance(world, you, 34) && !dc_time_left(world, you, DC_TIMER_NEXT_BLEEDOUT + 1));
    IS(dc_team_relation(world, -1, 0), DC_RELATION_NONE);
    IS(dc_cause_relation(world, NULL, you), DC_RELATION_NONE);
    check_unchanged();
}

TEST("every call refuses a stale handle")
{
    begin("siege");
    dc_actor gone = join(ALLIES);
    OK(dc_remove_actor(world, gone));
    dc_actor patient = join_downed(ALLIES);
    begin_watching();
    dc_cause cause = dc_cause_of(world, you, NULL);
    dc_cause lost = dc_cause_of(world, gone, NULL);
    dc_affliction blind = {.status = status_id("blind")};
    STALE(try_actor(&(dc_actor_def){.size = sizeof(dc_actor_def), .owner = gone}));
    STALE(dc_remove_actor(world, gone));
    STALE(dc_set_flags(world, gone, 0, true));
    STALE(dc_set_role(world, gone, 0));
    STALE(dc_set_user(world, gone, 0));
    STALE(dc_set_vitals(world, gone, 1, 1));
    STALE(dc_set_trait(world, gone, DC_TRAIT_ATTRIBUTE, 0, 0));
    STALE(dc_add_trait(world, gone, DC_TRAIT_ATTRIBUTE, 0, 0));
    STALE(dc_set_invulnerable(world, gone, 1));
    STALE(dc_set_team(world, gone, 0));
    STALE(dc_set_owner(world, gone, you));
    STALE(dc_set_owner(world, you, gone));
    STALE(dc_afflict(world, gone, &cause, &blind, NULL));
    STALE(dc_afflict(world, you, &lost, &blind, NULL));
    STALE(dc_cure(world, gone, 0, 0));
    STALE(dc_set_combat(world, gone, true));
    STALE(dc_make_amends(world, gone, 0));
    STALE(dc_witness(world, gone, &cause));
    STALE(dc_witness(world, you, &lost));
    STALE(dc_start_revive(world, gone, patient));
    STALE(dc_start_revive(world, you, gone));
    STALE(dc_cancel_revive(world, gone));
    STALE(dc_revive(world, gone, patient));
    STALE(dc_revive(world, you, gone));
    STALE(dc_clear_strikes(world, gone));
    HOLDS(!dc_get_trait(world, gone, DC_TRAIT_ATTRIBUTE, 0) && !dc_attribute(world, gone, 0));
    HOLDS(!dc_resistance(world, gone, 0) && !dc_element_factor(world, gone, 0));
    HOLDS(!dc_time_left(world, gone, DC_TIMER_BLEEDOUT) && !dc_recap(world, gone, 0));
    HOLDS(!dc_has_status(world, gone, 0) && !dc_immunity_left(world, gone, 0));
    HOLDS(!dc_view_status(world, gone, 0, NULL, 0) && !dc_inspect_status(world, gone, 0, NULL, 0));
    HOLDS(!dc_attempt(world, gone, DC_ACT_MOVE, NULL) && !dc_ask(world, gone, DC_ACT_MOVE, NULL));
    HOLDS(!dc_hit_chance(world, 100, gone) && !dc_roll_hit(world, you, 100, gone));
    HOLDS(!dc_may_strike(world, &cause, gone) && !dc_may_strike(world, &lost, you));
    HOLDS(!dc_friend_hits(world, gone, you, NULL));
    IS(dc_relation_of(world, you, gone), DC_RELATION_NONE);
    check_unchanged();
}
