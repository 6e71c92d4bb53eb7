/* Every mode by relation by kind by role, and the four classic trouble spots under every mode. */
#include "arena.h"

enum { ROLES = 4 };

typedef struct preset {
    const char *name;
    int32_t self, ally[DC_KINDS], friend[DC_KINDS];
    bool spares_roles, breaks_revives;
} preset;

static const preset presets[] = {
    {"off", 50, {0, 0, 0, 0}, {0, 0, 0, 0}, false, false},
    {"full", 100, {100, 100, 100, 100}, {100, 100, 100, 100}, false, true},
    {"scaled", 50, {50, 50, 50, 50}, {50, 50, 50, 50}, false, false},
    {"split", 50, {0, 100, 100, 100}, {0, 100, 100, 100}, false, true},
    {"roles", 50, {100, 100, 100, 100}, {100, 100, 100, 100}, true, false},
    {"siege", 50, {0, 65, 65, 65}, {100, 100, 100, 100}, false, false},
};

static int32_t percent_of(const preset *mode, dc_relation relation, dc_kind kind, int32_t role)
{
    if (relation == DC_RELATION_SELF)
        return mode->self;
    if (relation != DC_RELATION_ALLY && relation != DC_RELATION_FRIEND)
        return 100;
    if (mode->spares_roles && role != DC_ROLE_NONE)
        return 0;
    return relation == DC_RELATION_ALLY ? mode->ally[kind] : mode->friend[kind];
}

static void check_cell(const preset *mode, dc_relation relation, dc_kind kind, int32_t role)
{
    int32_t percent = percent_of(mode, relation, kind, role);
    begin(mode->name);
    dc_actor source = relation == DC_RELATION_NONE ? DC_ENVIRONMENT : you;
    bool has_team = relation != DC_RELATION_SELF && relation != DC_RELATION_NONE;
    dc_actor target = has_team ? join((int32_t)relation - DC_RELATION_ALLY) : you;
    OK(dc_set_role(world, target, role));
    set_base(target, DC_MAX_HP, 1000);
    OK(dc_set_vitals(world, target, 1000, DC_NONE));

    dc_row row = dc_policy(world, mode_id(mode->name), relation, kind, role);
    HOLDS(row.damage == percent && row.status == percent && row.knockback == percent);
    IS(row.edge, 25);

    const dc_outcome *outcome = HIT(source, target, .kind = kind, .amount = 200, .push = 100,
                                    .status = "blind", .duration = 1000);
    IS(outcome->relation, relation);
    IS(hp(target), 1000 - 2 * percent);
    IS(outcome->push, percent);
    IS(has(target, "blind"), percent > 0);
    if (percent) {
        IS(instance(target, 0).time_left, 10 * percent);
        IS(event(DC_EVENT_KNOCKBACK)->amount, percent);
        IS(event(DC_EVENT_DAMAGE)->kind, kind);
    } else {
        SAME_TEXT(story(), "blocked_friendly");
        IS(event_at(0)->reason, DC_REASON_POLICY);
    }
}

TEST_EACH("each preset scales damage, push and status as its table says", index, COUNT(presets))
{
    for (int relation = 0; relation <= DC_RELATION_NONE; relation++)
        for (int kind = 0; kind < DC_KINDS; kind++)
            for (int32_t role = 0; role < ROLES; role++)
                check_cell(&presets[index], (dc_relation)relation, (dc_kind)kind, role);
    IS(dc_count(world, DC_NAMES_MODE), COUNT(presets));
    IS(dc_count(world, DC_NAMES_ROLE), ROLES);
}

TEST_EACH("splash on a revive, under every mode", index, COUNT(presets))
{
    const preset *mode = &presets[index];
    int32_t percent = mode->ally[DC_KIND_SPLASH];
    begin(mode->name);
    dc_actor reviver = ADD(.team = ALLIES, .max_hp = 200);
    dc_actor patient = join_downed(ALLIES);
    OK(dc_start_revive(world, reviver, patient));

    advance(1199);
    IS(HIT(you, reviver, SPLASH, .amount = 100, .push = 4)->blocked,
       percent ? DC_REASON_REVIVE_BUBBLE : DC_REASON_POLICY);
    IS(HIT(you, patient, SPLASH, .amount = 100)->blocked,
       percent ? DC_REASON_DOWNED : DC_REASON_POLICY);

    advance(1);
    const dc_outcome *outcome = HIT(you, reviver, SPLASH, .amount = 100, .push = 4);
    IS(hp(reviver), 200 - percent);
    IS(outcome->push, mode->breaks_revives ? 4 : 0);
    IS(outcome->cancels_revive, mode->breaks_revives);
    advance(800);
    IS(about(patient)->state, mode->breaks_revives ? DC_STATE_DOWNED : DC_STATE_UP);
}

TEST_EACH("a pet's chain, under every mode", index, COUNT(presets))
{
    const preset *mode = &presets[index];
    begin(mode->name);
    dc_actor pet = ADD(.owner = you, .role = DC_ROLE_PET);
    dc_cause lightning = dc_cause_of(world, pet, "lightning");
    IS(dc_may_strike(world, &lightning, you), mode->ally[DC_KIND_DIRECT] > 0);
    for (int32_t team = 0; team < TEAMS; team++)
        for (int32_t role = 0; role < ROLES; role++) {
            dc_actor next = ADD(.team = team, .role = role);
            int32_t percent =
                percent_of(mode, (dc_relation)(DC_RELATION_ALLY + team), DC_KIND_DIRECT, role);
            IS(dc_may_strike(world, &lightning, next), percent > 0);
            IS(HIT(pet, next, DIRECT, .amount = 20)->hp_lost, percent / 5);
            IS(seen(DC_EVENT_TURNED_HOSTILE), 0);
        }
}

TEST_EACH("a late join, under every mode", index, COUNT(presets))
{
    const preset *mode = &presets[index];
    begin(mode->name);
    dc_hit thrown = MAKE_HIT(you, DC_NOBODY, SPLASH, .amount = 20);
    advance(500);
    dc_actor newcomer = join(ALLIES);
    dc_actor turncoat = join(HOSTILES);
    AFFLICT(you, turncoat, "poison", .dose = 40, .every = 1000, .step = 20);
    advance(1000);
    IS(hp(turncoat), 80);

    OK(dc_set_team(world, turncoat, ALLIES));
    advance(1000);
    IS(hp(turncoat), 80 - mode->ally[DC_KIND_DOT] / 5);
    thrown.target = newcomer;
    IS(resolve(thrown)->hp_lost, mode->ally[DC_KIND_SPLASH] / 5);
    IS(HIT(turncoat, you, DIRECT, .amount = 20)->hp_lost, mode->ally[DC_KIND_DIRECT] / 5);
}

TEST_EACH("a change of mode, from every mode to every mode", index, COUNT(presets))
{
    for (int next = 0; next < COUNT(presets); next++) {
        begin(presets[index].name);
        dc_actor ally = join(ALLIES);
        dc_hit thrown = MAKE_HIT(you, ally, SPLASH, .amount = 20);
        AFFLICT(you, ally, "poison", .dose = 40, .every = 1000, .step = 20);
        advance(1999);
        int32_t left = 100 - presets[index].ally[DC_KIND_DOT] / 5;
        IS(hp(ally), left);

        use_mode(presets[next].name);
        advance(1);
        IS(hp(ally), left - presets[next].ally[DC_KIND_DOT] / 5);
        IS(has(ally, "poison"), 0);
        IS(resolve(thrown)->hp_lost, presets[next].ally[DC_KIND_SPLASH] / 5);
    }
}
