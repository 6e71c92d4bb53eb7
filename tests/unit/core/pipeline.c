/* Scaling, and the stages of a hit in their order. */
#include "arena.h"

TEST("scaling rounds halves up and keeps a positive amount positive")
{
    IS(dc_scale(10, 65), 7);
    IS(dc_scale(7, 49), 3);
    IS(dc_scale(7, 50), 4);
    IS(dc_scale(1, 1), 1);
    IS(dc_scale(1000, 0), 0);
    IS(dc_scale(0, 100), 0);
    IS(dc_scale(-5, 100), 0);
    IS(dc_scale(5, -100), 0);
    IS(dc_scale(INT32_MAX, INT32_MAX), DC_MAX_AMOUNT);
}

TEST("falloff is one exact fraction, rounded once")
{
    static const struct {
        int32_t amount, distance, radius, expected;
    } cases[] = {{40, 0, 3, 40},
                 {40, 1, 3, 30},
                 {40, 3, 3, 10},
                 {1000, 1, 7, 893},
                 {1000, 1, 2, 625},
                 {4, 1, 2, 3},
                 {1, 9, 9, 1},
                 {40, 5, 0, 40},
                 {DC_MAX_AMOUNT, DC_MAX_DISTANCE, DC_MAX_DISTANCE, DC_MAX_AMOUNT / 4}};
    begin("siege");
    for (int i = 0; i < COUNT(cases); i++)
        IS(HIT(you, join(HOSTILES), SPLASH, .amount = cases[i].amount,
               .distance = cases[i].distance, .radius = cases[i].radius)
               ->trace.amounts[DC_STAGE_FALLOFF],
           cases[i].expected);
}

TEST("falloff weakens a push, which may round to 0, and leaves a status whole")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    IS(HIT(you, grunt, SPLASH, .push = 2, .distance = 3, .radius = 3)->push, 1);
    HIT(you, grunt, SPLASH, .push = 1, .distance = 3, .radius = 3, .status = "blind",
        .duration = 1000);
    SAME_TEXT(story(), "status_on");
    IS(instance(grunt, 0).time_left, 1000);
}

TEST("the policy may round a push to 0, but no damage or duration")
{
    begin("siege");
    dc_hit hit = MAKE_HIT(you, you, .amount = 1, .push = 4, .status = "blind", .duration = 1);
    hit.self_percent = 12;
    IS(resolve(hit)->push, 0);
    IS(hp(you), 99);
    IS(instance(you, 0).time_left, 1);
}

TEST("beyond the radius, and on the dead, nothing is hit")
{
    begin("off");
    dc_actor ally = join(ALLIES);
    dc_actor corpse = join(HOSTILES);
    fell(corpse);
    uint64_t before = dc_world_hash(world);
    IS(HIT(you, ally, SPLASH, .amount = 9, .distance = 4, .radius = 3)->blocked,
       DC_REASON_OUT_OF_RANGE);
    SAME_TEXT(story(), "");
    IS(HIT(you, corpse, .amount = 9, .push = 1, .status = "blind")->blocked, DC_REASON_DEAD);
    SAME_TEXT(story(), "");
    IS(HEAL(you, corpse, .amount = 9)->healed, 0);
    HOLDS(dc_world_hash(world) == before);
}

TEST("the trace holds the amount after each stage, and the row")
{
    static const int32_t expected[DC_STAGES] = {40, 25, 16, 16, 24, 21, 16, 12};
    begin("siege");
    dc_actor ally = ADD(.team = ALLIES, .hp = 12, .shield = 5);
    set_base(ally, DC_DEFENSE, 3);
    OK(dc_set_trait(world, ally, DC_TRAIT_ELEMENT, DC_ELEMENT_FIRE, 50));
    const dc_outcome *outcome = HIT(you, ally, SPLASH, .amount = 40, .distance = 1, .radius = 2,
                                    .element = DC_ELEMENT_FIRE);
    for (int stage = 0; stage < DC_STAGES; stage++) {
        IS(outcome->trace.amounts[stage], expected[stage]);
        IS(event(DC_EVENT_DAMAGE)->trace.amounts[stage], expected[stage]);
    }
    IS(outcome->trace.row.damage, 65);
    IS(outcome->trace.row.edge, 25);
    IS(outcome->trace.element_factor, 150);
    IS(outcome->absorbed, 5);
    IS(event(DC_EVENT_DAMAGE)->amount, 12);
    IS(event(DC_EVENT_DAMAGE)->element, DC_ELEMENT_FIRE);
}

TEST("the policy comes before the gates, and the gates come in order")
{
    begin("siege");
    dc_actor reviver = join(ALLIES);
    dc_actor patient = join_downed(ALLIES);
    OK(dc_start_revive(world, reviver, patient));
    OK(dc_set_invulnerable(world, reviver, 1000));
    OK(dc_set_invulnerable(world, patient, 1000));
    IS(HIT(you, patient, DIRECT, .amount = 5)->blocked, DC_REASON_POLICY);
    IS(HIT(you, patient, SPLASH, .amount = 5)->blocked, DC_REASON_DOWNED);
    IS(HIT(you, reviver, SPLASH, .amount = 5)->blocked, DC_REASON_REVIVE_BUBBLE);
    const dc_outcome *outcome = HIT(you, reviver, DOT, .amount = 20);
    IS(outcome->trace.gate, DC_REASON_INVULNERABLE);
    IS(outcome->trace.amounts[DC_STAGE_POLICY], 13);
    IS(outcome->trace.amounts[DC_STAGE_GATES], 0);
    SAME_TEXT(story(), "blocked");
}

TEST("the invulnerable take nothing from anyone, until the span ends")
{
    begin("full");
    dc_actor sources[] = {you, join(ALLIES), join(HOSTILES), DC_ENVIRONMENT};
    OK(dc_set_invulnerable(world, you, 1000));
    advance(999);
    IS(dc_time_left(world, you, DC_TIMER_INVULNERABLE), 1);
    for (int i = 0; i < COUNT(sources); i++) {
        HIT(sources[i], you, .flags = DC_HIT_LETHAL, .push = 1, .status = "blind");
        SAME_TEXT(story(), "blocked");
        IS(event_at(0)->reason, DC_REASON_INVULNERABLE);
    }
    advance(1);
    IS(HIT(DC_ENVIRONMENT, you, .amount = 5)->hp_lost, 5);

    OK(dc_set_invulnerable(world, you, DC_FOREVER));
    advance(DC_MAX_SPAN);
    IS(dc_time_left(world, you, DC_TIMER_INVULNERABLE), DC_FOREVER);
    OK(dc_set_invulnerable(world, you, 0));
    IS(HIT(DC_ENVIRONMENT, you, .amount = 5)->hp_lost, 5);
}

TEST("a blocked hit changes nothing but the log and the count of blocked hits")
{
    begin("off");
    dc_actor friend = ADD(.team = FRIENDS, .shield = 5);
    give(friend, "sleep");
    force_rolls(0);
    HIT(you, friend, .flags = DC_HIT_MAGIC, .amount = 9, .push = 2, .status = "blind",
        .chance = 50);
    SAME_TEXT(story(), "blocked_friendly");
    HOLDS(hp(friend) == 100 && about(friend)->shield == 5 && about(friend)->status_count == 1);
    HOLDS(!hates_you(friend) && !dc_recap(world, friend, 0));
    IS(rolls, 0);
    IS(about(you)->blocked_hits, 1);
}

TEST_EACH("defense meets direct and splash hits only; a shield meets all", kind, DC_KINDS)
{
    bool guarded = kind == DC_KIND_DIRECT || kind == DC_KIND_SPLASH;
    begin("siege");
    dc_actor grunt = ADD(.team = HOSTILES, .shield = 2);
    set_base(grunt, DC_DEFENSE, 3);
    set_base(grunt, DC_MAGIC_DEFENSE, 7);
    IS(HIT(you, grunt, .kind = kind, .amount = 10)->hp_lost, guarded ? 5 : 8);
    IS(about(grunt)->shield, 0);
    IS(HIT(you, grunt, .kind = kind, .amount = 10, .flags = DC_HIT_MAGIC)->hp_lost,
       guarded ? 3 : 10);
    IS(HIT(you, grunt, .kind = kind, .amount = 2)->hp_lost, guarded ? 1 : 2);
    IS(HIT(you, grunt, .kind = kind, .push = 1)->hp_lost, 0);
}

TEST("a shield that takes it all leaves a damage event of 0")
{
    begin("siege");
    dc_actor grunt = ADD(.team = HOSTILES, .shield = 20);
    IS(HIT(you, grunt, .amount = 8)->absorbed, 8);
    IS(event(DC_EVENT_DAMAGE)->amount, 0);
    IS(about(grunt)->shield, 12);
    HOLDS(!dc_recap(world, grunt, 0));
}

TEST("an element's factor sums weaknesses and resistances, and is at least 0")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    OK(dc_set_trait(world, grunt, DC_TRAIT_ELEMENT, DC_ELEMENT_FIRE, -150));
    set_base(grunt, DC_DEFENSE, 1);
    IS(dc_element_factor(world, grunt, DC_ELEMENT_FIRE), 0);
    IS(HIT(you, grunt, .amount = 10, .element = DC_ELEMENT_FIRE)->hp_lost, 0);
    give(grunt, "oil");
    IS(dc_element_factor(world, grunt, DC_ELEMENT_FIRE), 50);
    IS(HIT(you, grunt, .amount = 10, .element = DC_ELEMENT_FIRE)->hp_lost, 4);
    IS(HIT(you, grunt, .amount = 10, .element = DC_ELEMENT_LIGHTNING)->hp_lost, 9);
}

TEST("a helpful hit skips the policy, the gates and mitigation, but not falloff")
{
    begin("off");
    for (int32_t team = 0; team < TEAMS; team++) {
        dc_actor target = ADD(.team = team, .hp = 50, .shield = 5);
        set_base(target, DC_DEFENSE, 5);
        OK(dc_set_trait(world, target, DC_TRAIT_ELEMENT, DC_ELEMENT_ICE, 100));
        OK(dc_set_invulnerable(world, target, 1000));
        HEAL(you, target, SPLASH, .amount = 40, .distance = 1, .radius = 2,
             .element = DC_ELEMENT_ICE, .status = "haste", .duration = 1000);
        SAME_TEXT(story(), "heal status_on");
        IS(hp(target), 75);
        IS(about(target)->shield, 5);
        IS(instance(target, 0).time_left, 1000);
        IS(HEAL(you, target, .amount = 40)->healed, 25);
        IS(event(DC_EVENT_HEAL)->amount, 25);
    }
}

TEST("a helpful hit never pushes, and healing nothing is no news")
{
    begin("full");
    dc_actor ally = join(ALLIES);
    HEAL(you, ally, .amount = 5, .push = 3);
    SAME_TEXT(story(), "");
    give(ally, "zombie");
    HEAL(you, ally, .amount = 5, .push = 3);
    SAME_TEXT(story(), "damage");
}
