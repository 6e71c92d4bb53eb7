/* The statuses with rules of their own: sleep, zombie, death, doom, autoraise and reflect, the
   lockout and the guard on risky statuses. */
#include "arena.h"

#define SPELL DIRECT, .flags = DC_HIT_MAGIC

TEST_EACH("direct or splash damage wakes a sleeper, even through a shield", kind, DC_KINDS)
{
    begin("siege");
    dc_actor grunt = ADD(.team = HOSTILES, .shield = 50);
    give(grunt, "sleep");
    HIT(you, grunt, .kind = kind, .push = 1, .status = "blind");
    IS(has(grunt, "sleep"), 1);
    HIT(you, grunt, .kind = kind, .amount = 1);
    IS(has(grunt, "sleep"), kind == DC_KIND_DOT || kind == DC_KIND_DISPLACEMENT);
}

TEST("waking comes before statuses: a dart puts to sleep, and a second only wakes")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    HIT(you, grunt, .amount = 1, .status = "sleep");
    IS(has(grunt, "sleep"), 1);
    HIT(you, grunt, .amount = 1, .push = 1, .status = "sleep");
    SAME_TEXT(story(), "damage status_off knockback status_refused");
    IS(event(DC_EVENT_STATUS_OFF)->reason, DC_REASON_DAMAGE);
}

TEST_EACH("when sleep, stone or berserk ends, all three are kept off for 3 s", index, 9)
{
    static const char *const names[] = {"sleep", "stone", "berserk"};
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(grunt, names[index / 3]);
    cure(grunt, names[index / 3], 0);
    advance(2999);
    IS(give(grunt, names[index % 3]), DC_REASON_IMMUNE);
    IS(give(grunt, "freeze"), DC_REASON_NONE);
    advance(1);
    IS(give(grunt, names[index % 3]), DC_REASON_NONE);
}

TEST("the lockout runs from the moment of expiry, and a cure of nothing starts none")
{
    begin("siege");
    cure(you, "sleep", 0);
    IS(give(you, "sleep"), DC_REASON_NONE);
    advance(12000);
    IS(dc_immunity_left(world, you, status_id("berserk")), 1000);
}

TEST("a player needs an ally standing to take a risky status")
{
    begin("siege");
    join(FRIENDS);
    dc_actor ally = join_downed(ALLIES);
    IS(give(you, "death"), DC_REASON_RISKY);
    OK(dc_revive(world, you, ally));
    IS(give(you, "tiny"), DC_REASON_NONE);
    OK(dc_set_team(world, ally, FRIENDS));
    IS(give(you, "doom"), DC_REASON_RISKY);
    OK(dc_set_team(world, ally, ALLIES));
    set(DC_SETTING_ALLY_HITS_OUT_OF_COMBAT, 0);
    advance(2000);
    HIT(you, ally, SPLASH, .amount = 1);
    IS(give(you, "doom"), DC_REASON_RISKY);
    OK(dc_make_amends(world, ally, ALLIES));
    IS(give(you, "doom"), DC_REASON_NONE);
    OK(dc_remove_actor(world, ally));
    IS(HIT(DC_ENVIRONMENT, you, .status = "stone")->statuses[0].refusal, DC_REASON_RISKY);
    set(DC_SETTING_RISKY_GUARD, 0);
    IS(give(you, "stone"), DC_REASON_NONE);
}

TEST("death knocks out at once, through a shield, and is credited")
{
    begin("siege");
    dc_actor grunt = ADD(.team = HOSTILES, .shield = 500);
    const dc_outcome *outcome = HIT(you, grunt, .amount = 5, .status = "death");
    HOLDS(outcome->felled && outcome->state == DC_STATE_DEAD);
    HOLDS(about(you)->kills == 1 && about(you)->damage == 100);
    dc_actor ally = join(ALLIES);
    give(ally, "death");
    HOLDS(about(ally)->state == DC_STATE_DOWNED && !has(ally, "death"));
}

TEST("doom knocks out on expiry, as a dot hit, unless it is cured")
{
    begin("siege");
    dc_actor doomed = ADD(.team = NEUTRALS, .shield = 500, .flags = DC_ACTOR_REVIVABLE);
    dc_actor saved = join(NEUTRALS);
    AFFLICT(you, doomed, "doom", .duration = 1000);
    AFFLICT(you, saved, "doom", .duration = 1000);
    advance(999);
    cure(saved, "doom", 0);
    IS(hp(doomed), 100);
    advance(1);
    IS(event(DC_EVENT_DOWNED)->kind, DC_KIND_DOT);
    HOLDS(hp(doomed) == 0 && hp(saved) == 100);
    HOLDS(about(you)->neutral_kills == 1 && !hates_you(doomed));
}

TEST("doom's hit meets the policy and the gates of its own moment")
{
    begin("full");
    dc_actor ally = join(ALLIES);
    dc_actor grunt = join(HOSTILES);
    AFFLICT(you, ally, "doom", .duration = 1000);
    AFFLICT(you, grunt, "doom", .duration = 1000);
    use_mode("off");
    OK(dc_set_invulnerable(world, grunt, 1001));
    advance(1000);
    HOLDS(seen(DC_EVENT_BLOCKED_FRIENDLY) == 1 && seen(DC_EVENT_BLOCKED) == 1);
    HOLDS(hp(ally) == 100 && hp(grunt) == 100 && !has(ally, "doom"));
}

TEST("autoraise stands an actor up once, at 30% HP and with no statuses")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(grunt, "weaken");
    give(grunt, "autoraise");
    give(grunt, "doom");
    const dc_outcome *outcome = HIT(you, grunt, .amount = 500);
    HOLDS(outcome->raised && !outcome->felled && outcome->state == DC_STATE_UP);
    IS(event(DC_EVENT_RAISED)->amount, 30);
    HOLDS(hp(grunt) == 30 && about(grunt)->status_count == 0);
    HOLDS(about(you)->kills == 0 && about(you)->damage == 75);
    IS(HIT(you, grunt, .amount = 30)->state, DC_STATE_DEAD);
}

TEST("autoraise answers death and drowning too")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(grunt, "autoraise");
    HOLDS(HIT(you, grunt, .status = "death")->raised);
    give(grunt, "autoraise");
    HOLDS(HIT(you, grunt, DISPLACEMENT, .flags = DC_HIT_LETHAL)->raised);
    IS(hp(grunt), 30);
}

TEST("instant healing hurts a zombie as a hit of its kind would, and is no offence")
{
    begin("siege");
    dc_actor ally = join(ALLIES);
    dc_actor neutral = join(NEUTRALS);
    give(ally, "zombie");
    give(neutral, "zombie");
    set_base(neutral, DC_DEFENSE, 3);
    IS(HEAL(you, ally, DIRECT, .amount = 20)->blocked, DC_REASON_POLICY);
    IS(HEAL(you, ally, SPLASH, .amount = 40, .distance = 1, .radius = 2)->hp_lost, 16);
    IS(HEAL(you, neutral, .amount = 20)->hp_lost, 17);
    HOLDS(about(you)->team_damage == 16 && !held_against_you(ally) && !hates_you(neutral));
}

TEST("a zombie takes no poison, but eats, regenerates, takes buffs and is controlled")
{
    begin("off");
    OK(dc_set_vitals(world, you, 50, DC_NONE));
    dc_actor ally = join(ALLIES);
    give(you, "zombie");
    IS(give(you, "poison"), DC_REASON_IMMUNE);
    HEAL(ally, you, .status = "regen", .dose = 5, .every = 1000, .step = 5);
    AFFLICT(you, you, "eat", .dose = 3, .every = 1000, .step = 3);
    advance(1000);
    IS(hp(you), 58);
    IS(ask(you, DC_ACT_MOVE), DC_ANSWER_ALLOWED);
}

TEST("poison that was there before the zombie goes on")
{
    begin("siege");
    AFFLICT(DC_ENVIRONMENT, you, "poison", .dose = 5, .every = 1000, .step = 5);
    give(you, "zombie");
    advance(1000);
    IS(hp(you), 95);
}

TEST("reflect returns direct magic as it came in, as the reflector's hit, and stays")
{
    begin("scaled");
    dc_actor ally = join(ALLIES);
    give(ally, "reflect");
    set_base(ally, DC_MAGIC_DEFENSE, 9);
    set_base(you, DC_MAGIC_DEFENSE, 2);
    const dc_outcome *outcome =
        HIT(you, ally, SPELL, .amount = 40, .push = 4, .status = "blind", .duration = 1000);
    HOLDS(outcome->reflected && outcome->target == you && outcome->push == 2);
    SAME_TEXT(story(), "reflected damage knockback status_on");
    HOLDS(event_at(0)->target == ally && event_at(1)->cause.instigator == ally);
    HOLDS(hp(you) == 82 && instance(you, 0).time_left == 500);
    HOLDS(hp(ally) == 100 && has(ally, "reflect") && !held_against_you(ally));
    IS(about(ally)->team_damage, 18);
}

TEST("a reflected hit never reflects, and is no offence")
{
    begin("siege");
    dc_actor neutral = join(NEUTRALS);
    give(you, "reflect");
    give(neutral, "reflect");
    HIT(neutral, you, SPELL, .amount = 12);
    SAME_TEXT(story(), "reflected damage");
    HOLDS(hp(neutral) == 88 && !hates_you(neutral) && about(you)->neutral_damage == 12);
}

TEST("reflect ignores blows, splash, healing, and what the policy or a gate stops")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(you, "reflect");
    IS(HIT(grunt, you, DIRECT, .amount = 5)->hp_lost, 5);
    IS(HIT(grunt, you, SPLASH, .flags = DC_HIT_MAGIC, .amount = 5)->hp_lost, 5);
    IS(HIT(grunt, you, .flags = DC_HIT_MAGIC | DC_HIT_HELPFUL, .amount = 3)->healed, 3);
    HIT(join(ALLIES), you, SPELL, .amount = 5);
    SAME_TEXT(story(), "blocked_friendly");
    OK(dc_set_invulnerable(world, you, 1));
    HIT(grunt, you, SPELL, .amount = 5);
    SAME_TEXT(story(), "blocked");
    HOLDS(hp(you) == 93 && hp(grunt) == 100);
}

TEST("magic from the environment or from oneself is not reflected")
{
    begin("full");
    give(you, "reflect");
    HOLDS(!HIT(DC_ENVIRONMENT, you, SPELL, .amount = 5)->reflected);
    HOLDS(!HIT(you, you, SPELL, .amount = 5)->reflected);
    IS(hp(you), 90);
}

TEST("a spell whose caster is gone is reflected into nothing")
{
    begin("siege");
    dc_actor witch = join(HOSTILES);
    dc_hit spell = MAKE_HIT(witch, you, SPELL, .amount = 5);
    give(you, "reflect");
    OK(dc_remove_actor(world, witch));
    resolve(spell);
    SAME_TEXT(story(), "reflected");
}

TEST("a zombie reflects healing magic as the harm that it would be, within the same action")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(grunt, "zombie");
    give(grunt, "reflect");
    HIT(you, grunt, .flags = DC_HIT_MAGIC | DC_HIT_HELPFUL, .amount = 5, .action = 7);
    HOLDS(hp(you) == 95 && event(DC_EVENT_DAMAGE)->cause.action == 7);
}
