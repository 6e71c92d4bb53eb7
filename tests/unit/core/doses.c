/* Doses: poison, burn, eat and regen, and the order of things at one instant. */
#include "arena.h"

#define DOSE(target, status, total, period, each)                                                  \
    AFFLICT(DC_ENVIRONMENT, target, status, .dose = (total), .every = (period), .step = (each))

static dc_actor hungry(void)
{
    return ADD(.team = ALLIES, .max_hp = 1000, .hp = 100);
}

TEST_EACH("a dose ticks a period after its start, and ends on the remainder", index, 4)
{
    static const char *const names[] = {"poison", "burn", "eat", "regen"};
    int32_t sign = index < 2 ? -1 : 1;
    begin("siege");
    dc_actor actor = hungry();
    advance(300);
    DOSE(actor, names[index], 10, 1000, 4);
    IS(instance(actor, 0).time_left, 3000);
    IS(dc_next_deadline(world), 1300);
    advance(999);
    IS(hp(actor), 100);
    advance(1);
    IS(hp(actor), 100 + sign * 4);
    advance(1999);
    IS(hp(actor), 100 + sign * 8);
    advance(1);
    IS(hp(actor), 100 + sign * 10);
    SAME_TEXT(story(), sign < 0 ? "damage status_off" : "heal status_off");
    IS(dc_next_deadline(world), DC_FOREVER);
}

TEST("the carrying hit only gates a dose, and the dot row scales its ticks")
{
    begin("scaled");
    dc_actor ally = join(ALLIES);
    HIT(you, ally, SPLASH, .status = "poison", .dose = 40, .every = 1000, .step = 10);
    HOLDS(instance(ally, 0).amount == 40 && instance(ally, 0).time_left == 4000);
    advance(4000);
    IS(hp(ally), 80);
    IS(about(you)->team_damage, 20);
}

TEST("a blocked tick still spends its step")
{
    begin("off");
    dc_actor ally = join(ALLIES);
    AFFLICT(you, ally, "poison", .dose = 30, .every = 1000, .step = 10);
    advance(1000);
    SAME_TEXT(story(), "blocked_friendly");
    use_mode("full");
    OK(dc_set_invulnerable(world, ally, 2000));
    advance(2000);
    SAME_TEXT(story(), "blocked damage status_off");
    IS(hp(ally), 90);
}

TEST("a tick passes defense and resistance, but not a shield")
{
    begin("siege");
    set_base(you, DC_DEFENSE, 50);
    OK(dc_set_vitals(world, you, DC_NONE, 3));
    OK(dc_set_trait(world, you, DC_TRAIT_RESISTANCE, status_id("poison"), 90));
    DOSE(you, "poison", 10, 1000, 10);
    advance(1000);
    IS(hp(you), 93);
}

TEST("burn's ticks are fire, so oil doubles them")
{
    begin("siege");
    give(you, "oil");
    DOSE(you, "burn", 10, 1000, 10);
    DOSE(you, "poison", 3, 1000, 3);
    advance(1000);
    IS(hp(you), 77);
}

TEST("at one instant expiries come first, then ticks in the order applied")
{
    begin("siege");
    dc_actor other = join(ALLIES);
    DOSE(other, "poison", 1, 2000, 1);
    DOSE(you, "burn", 4, 1000, 2);
    advance(1000);
    DOSE(other, "poison", 3, 1000, 3);
    AFFLICT(you, you, "oil", .duration = 1000);
    advance(1000);
    SAME_TEXT(story(), "status_off damage status_off damage status_off damage status_off");
    IS(event_at(0)->status, status_id("oil"));
    HOLDS(event_at(1)->amount == 1 && event_at(3)->amount == 2 && event_at(5)->amount == 3);
}

TEST("a duration cuts a dose short, and the tick at its very end is lost")
{
    begin("siege");
    AFFLICT(DC_ENVIRONMENT, you, "poison", .duration = 2000, .dose = 50, .every = 1000, .step = 5);
    IS(instance(you, 0).time_left, 2000);
    advance(5000);
    IS(hp(you), 95);
}

TEST("a tick that fells ends the doses behind it")
{
    begin("siege");
    DOSE(you, "poison", 200, 1000, 100);
    DOSE(you, "regen", 200, 1000, 100);
    DOSE(you, "poison", 200, 1000, 100);
    advance(1000);
    IS(seen(DC_EVENT_DAMAGE), 1);
    HOLDS(hp(you) == 0 && !seen(DC_EVENT_HEAL));
    IS(dc_next_deadline(world), 21000);
}

TEST("a refreshed dose keeps the pending tick's time, and takes the new source")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    DOSE(grunt, "burn", 4, 1000, 2);
    advance(900);
    IS(AFFLICT(you, grunt, "burn", .dose = 15, .every = 2000, .step = 5), DC_REASON_NONE);
    advance(99);
    IS(hp(grunt), 100);
    advance(1);
    IS(hp(grunt), 95);
    advance(4000);
    IS(about(you)->damage, 15);
    IS(has(grunt, "burn"), 0);
}

TEST("a dose that would end sooner does not refresh")
{
    begin("siege");
    DOSE(you, "burn", 5, 1000, 1);
    IS(DOSE(you, "burn", 80, 1000, 20), DC_REASON_DUPLICATE);
    advance(5000);
    IS(hp(you), 95);
}

TEST("the fastest meal is active, and one that resumes waits a full period")
{
    begin("siege");
    dc_actor actor = hungry();
    DOSE(actor, "eat", 20, 3000, 10);
    advance(2900);
    DOSE(actor, "eat", 4, 500, 2);
    HOLDS(instance(actor, 0).inactive && !instance(actor, 1).inactive);
    IS(instance(actor, 0).next_tick, DC_FOREVER);
    advance(1000);
    IS(hp(actor), 104);
    reload();
    advance(2999);
    IS(hp(actor), 104);
    advance(1);
    IS(hp(actor), 114);
}

TEST("meals of one speed go in the order eaten, and a slower one disturbs nothing")
{
    begin("siege");
    dc_actor actor = hungry();
    DOSE(actor, "eat", 2, 2000, 2);
    advance(1000);
    DOSE(actor, "eat", 7, 8000, 7);
    DOSE(actor, "eat", 3, 3000, 3);
    DOSE(actor, "eat", 1, 1000, 1);
    advance(1000);
    IS(hp(actor), 102);
    advance(3000);
    IS(hp(actor), 105);
    advance(1000);
    IS(hp(actor), 106);
    advance(8000);
    IS(hp(actor), 113);
}

TEST("speeds are compared exactly, however large")
{
    begin("siege");
    DOSE(you, "eat", 1, DC_MAX_SPAN, DC_MAX_AMOUNT - 1);
    DOSE(you, "eat", 1, DC_MAX_SPAN - 1000, DC_MAX_AMOUNT - 2);
    HOLDS(!instance(you, 0).inactive);
    DOSE(you, "eat", 1, DC_MAX_SPAN - 1001, DC_MAX_AMOUNT - 2);
    HOLDS(!instance(you, 2).inactive);
}

TEST("a tick of eat that heals nothing ends every meal, but regen goes on")
{
    begin("siege");
    OK(dc_set_vitals(world, you, 97, DC_NONE));
    DOSE(you, "eat", 50, 1000, 5);
    DOSE(you, "eat", 50, 1000, 5);
    advance(1000);
    DOSE(you, "regen", 50, 500, 5);
    advance(999);
    HOLDS(hp(you) == 100 && has(you, "eat") == 2);
    advance(1);
    HOLDS(has(you, "eat") == 0 && has(you, "regen") == 1);
    IS(instance(you, 0).amount, 40);
}

TEST("apply, cure, apply equals a first application")
{
    begin("siege");
    DOSE(you, "poison", 90, 1000, 30);
    advance(900);
    cure(you, "poison", 0);
    DOSE(you, "poison", 4, 1000, 2);
    advance(999);
    IS(hp(you), 100);
    advance(9000);
    IS(hp(you), 96);
}

TEST("what a dose leaves out comes from its definition")
{
    begin("siege");
    dc_status_def poison = definition("poison");
    AFFLICT(you, you, "poison");
    AFFLICT(you, you, "poison", .dose = 77);
    dc_status_state first = instance(you, 0);
    HOLDS(first.amount == poison.amount && first.step == poison.step &&
          first.every == poison.every);
    HOLDS(instance(you, 1).amount == 77 && instance(you, 1).step == poison.step);
}

TEST("a dose or a step of the clock with too many ticks is refused")
{
    begin("siege");
    dc_cause cause = dc_cause_of(world, you, NULL);
    dc_affliction endless = {status_id("regen"), .amount = DC_MAX_TICKS + 1, .every = 1, .step = 1};
    HOLDS(dc_afflict(world, you, &cause, &endless, NULL) != DC_OK);
    DOSE(you, "regen", DC_MAX_TICKS, 1, 1);
    DOSE(join(ALLIES), "regen", DC_MAX_TICKS, 1, 1);
    IS(dc_advance(world, DC_MAX_TICKS), DC_ERROR_LIMIT);
    IS(dc_now(world), 0);
    advance(1000);
    IS(instance(you, 0).amount, DC_MAX_TICKS - 1000);
}

TEST("the policy leaves alone the time that a dose is given")
{
    begin("scaled");
    dc_actor ally = join(ALLIES);
    HIT(you, ally, .status = "poison", .duration = 4000, .dose = 40, .every = 1000, .step = 2);
    IS(instance(ally, 0).time_left, 4000);
}

TEST("a refresh that ends at the same time wins, and keeps its place among the ticks")
{
    begin("siege");
    DOSE(you, "burn", 4, 1000, 2);
    DOSE(you, "poison", 1, 1000, 1);
    IS(DOSE(you, "burn", 10, 1000, 5), DC_REASON_NONE);
    advance(1000);
    HOLDS(event_at(0)->amount == 5 && event_at(1)->amount == 1);
}
