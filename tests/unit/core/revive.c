/* Going down, bleeding out and being revived. */
#include "arena.h"

static dc_actor reviver, patient, grunt;

static void begin_revive(const char *mode)
{
    begin(mode);
    reviver = join(ALLIES);
    grunt = join(HOSTILES);
    patient = join_downed(ALLIES);
    OK(dc_start_revive(world, reviver, patient));
}

static bool reviving(void)
{
    return about(reviver)->patient == patient && about(patient)->reviver == reviver;
}

TEST("at 0 HP an actor loses its statuses, and is downed if revivable or else killed")
{
    begin("siege");
    grunt = join(HOSTILES);
    give(you, "blind");
    give(grunt, "poison");
    IS(HIT(grunt, you, .amount = 99)->state, DC_STATE_UP);
    IS(HIT(grunt, you, .amount = 1, .status = "fear")->state, DC_STATE_DOWNED);
    IS(event(DC_EVENT_STATUS_OFF)->reason, DC_REASON_DOWNED);
    HOLDS(event(DC_EVENT_DOWNED)->cause.instigator == grunt);
    IS(about(you)->status_count, 0);
    IS(HIT(you, grunt, .amount = 500)->state, DC_STATE_DEAD);
    SAME_TEXT(story(), "damage status_off killed");
    HOLDS(hp(grunt) == 0 && about(grunt)->status_count == 0);
}

TEST("the downed take no status and no healing")
{
    begin("siege");
    fell(you);
    IS(give(you, "regen"), DC_REASON_DOWNED);
    IS(HEAL(join(ALLIES), you, .amount = 50, .status = "haste")->healed, 0);
    HIT(join(HOSTILES), you, .status = "poison");
    HOLDS(hp(you) == 0 && about(you)->status_count == 0);
    IS(dc_time_left(world, you, DC_TIMER_BLEEDOUT), 20000);
    IS(ask(you, DC_ACT_MOVE), DC_ANSWER_FORBIDDEN);
}

TEST("the downed take nothing from themselves or a friendly")
{
    begin("full");
    fell(you);
    dc_actor sources[] = {you, join(ALLIES), join(FRIENDS)};
    for (int i = 0; i < COUNT(sources); i++) {
        HIT(sources[i], you, .amount = 5, .push = 1);
        SAME_TEXT(story(), "blocked_friendly");
        IS(event_at(0)->reason, DC_REASON_DOWNED);
    }
    IS(HIT(join(NEUTRALS), you, .amount = 5)->blocked, DC_REASON_NONE);
}

TEST("the downed die after 20 s, in the name of whoever downed them")
{
    begin("siege");
    grunt = join(HOSTILES);
    HIT(grunt, you, .amount = 100);
    IS(dc_next_deadline(world), 20000);
    advance(19999);
    IS(about(you)->state, DC_STATE_DOWNED);
    reload();
    advance(1);
    SAME_TEXT(story(), "killed");
    HOLDS(event_at(0)->cause.instigator == grunt);
    IS(event_at(0)->reason, DC_REASON_EXPIRED);
    IS(event_at(0)->flags & DC_EVENT_WAS_DOWNED, DC_EVENT_WAS_DOWNED);
    IS(about(grunt)->kills, 1);
    IS(dc_time_left(world, you, DC_TIMER_BLEEDOUT), 0);
}

TEST_EACH("each damaging hit takes 5 s off the bleed-out", late, 2)
{
    begin("siege");
    grunt = join(HOSTILES);
    fell(you);
    HIT(grunt, you, .push = 2);
    HIT(grunt, you, .amount = 1);
    HIT(DC_ENVIRONMENT, you, DOT, .amount = 900);
    IS(dc_time_left(world, you, DC_TIMER_BLEEDOUT), 10000);
    advance(4999 + late);
    IS(HIT(grunt, you, .amount = 1)->state, late ? DC_STATE_DEAD : DC_STATE_DOWNED);
    advance(1);
    IS(about(you)->state, DC_STATE_DEAD);
}

TEST("a revive takes 2 s and gives 30% HP and 2 s of invulnerability")
{
    begin_revive("siege");
    HOLDS(event(DC_EVENT_REVIVE_STARTED)->cause.instigator == reviver);
    set_base(patient, DC_MAX_HP, 55);
    advance(1999);
    HOLDS(reviving());
    IS(dc_time_left(world, reviver, DC_TIMER_REVIVE), 1);
    advance(1);
    IS(event(DC_EVENT_REVIVED)->amount, 17);
    HOLDS(about(patient)->state == DC_STATE_UP && hp(patient) == 17);
    HOLDS(!about(reviver)->patient && !about(patient)->reviver);
    advance(1999);
    IS(HIT(grunt, patient, .amount = 1)->blocked, DC_REASON_INVULNERABLE);
    advance(1);
    IS(HIT(grunt, patient, .amount = 1)->hp_lost, 1);
}

TEST("the bleed-out stands still during a revive, and is fresh the next time")
{
    begin("siege");
    patient = join_downed(ALLIES);
    advance(19000);
    OK(dc_start_revive(world, you, patient));
    advance(1500);
    IS(dc_time_left(world, patient, DC_TIMER_BLEEDOUT), 1000);
    OK(dc_cancel_revive(world, patient));
    IS(event(DC_EVENT_REVIVE_CANCELLED)->reason, DC_REASON_CANCELLED);
    advance(999);
    IS(dc_time_left(world, patient, DC_TIMER_BLEEDOUT), 1);
    OK(dc_start_revive(world, you, patient));
    advance(4000);
    fell(patient);
    IS(dc_time_left(world, patient, DC_TIMER_BLEEDOUT), 20000);
}

TEST("hits on the patient shorten the stopped clock, and its death ends the revive")
{
    begin_revive("siege");
    for (int i = 0; i < 3; i++)
        HIT(grunt, patient, .amount = 1);
    HOLDS(reviving());
    IS(dc_time_left(world, patient, DC_TIMER_BLEEDOUT), 5000);
    HIT(grunt, patient, .amount = 1);
    IS(event(DC_EVENT_REVIVE_CANCELLED)->reason, DC_REASON_DEAD);
    HOLDS(about(patient)->state == DC_STATE_DEAD && !about(reviver)->patient);
    IS(dc_next_deadline(world), DC_FOREVER);
}

TEST("for 1.2 s the bubble stops a friendly's splash and displacement, and strips its other pushes")
{
    begin_revive("full");
    advance(1199);
    IS(dc_time_left(world, patient, DC_TIMER_BUBBLE), 1);
    IS(HIT(you, reviver, SPLASH, .status = "blind")->blocked, DC_REASON_REVIVE_BUBBLE);
    IS(HIT(join(FRIENDS), reviver, DISPLACEMENT, .amount = 5)->blocked, DC_REASON_REVIVE_BUBBLE);
    const dc_outcome *outcome = HIT(you, reviver, DOT, .amount = 5, .push = 2);
    HOLDS(outcome->hp_lost == 5 && outcome->push == 0 && !outcome->blocked);
    IS(outcome->trace.gate, DC_REASON_REVIVE_BUBBLE);
    IS(HIT(you, reviver, DIRECT, .push = 2)->push, 0);
    HOLDS(reviving());
    advance(1);
    IS(HIT(you, reviver, DIRECT, .push = 2)->push, 2);
    IS(event(DC_EVENT_REVIVE_CANCELLED)->reason, DC_REASON_PUSH);
}

TEST("the bubble never stops an enemy, a neutral, the environment or one's own grenade")
{
    for (int i = 0; i < 4; i++) {
        begin_revive("siege");
        dc_actor sources[] = {grunt, join(NEUTRALS), DC_ENVIRONMENT, reviver};
        IS(HIT(sources[i], reviver, SPLASH, .amount = 1)->hp_lost, 1);
        IS(event(DC_EVENT_REVIVE_CANCELLED)->reason, DC_REASON_DAMAGE);
        IS(dc_time_left(world, reviver, DC_TIMER_BUBBLE), 0);
    }
}

TEST_EACH("direct or splash damage cancels a revive, and so does any push", kind, DC_KINDS)
{
    begin_revive("siege");
    OK(dc_set_vitals(world, reviver, DC_NONE, 50));
    HIT(grunt, reviver, .kind = kind, .status = "blind");
    HOLDS(reviving());
    HIT(grunt, reviver, .kind = kind, .amount = 5);
    IS(reviving(), kind == DC_KIND_DOT || kind == DC_KIND_DISPLACEMENT);
    HIT(grunt, reviver, .kind = kind, .push = 1);
    HOLDS(!reviving());
}

TEST("a friendly's direct hit breaks a revive in its bubble only where the mode says so")
{
    begin_revive("full");
    HOLDS(HIT(you, reviver, DIRECT, .amount = 5)->cancels_revive);
    begin_revive("roles");
    IS(HIT(you, reviver, DIRECT, .amount = 5)->hp_lost, 5);
    HOLDS(reviving());
}

TEST("a revive ends when the reviver falls, even to a friendly")
{
    begin_revive("siege");
    HIT(you, reviver, DOT, .amount = 1000);
    IS(event(DC_EVENT_REVIVE_CANCELLED)->reason, DC_REASON_DOWNED);
    IS(event(DC_EVENT_DOWNED)->flags, DC_EVENT_TEAM_KILL | DC_EVENT_WAS_REVIVING);
    advance(2000);
    IS(about(patient)->state, DC_STATE_DOWNED);
}

TEST("a revive ends when the reviver moves, attacks or casts, but not when it waits")
{
    static const dc_act acts[] = {DC_ACT_MOVE, DC_ACT_ATTACK, DC_ACT_CAST, DC_ACT_SPELL_ATTACK};
    for (int i = 0; i < COUNT(acts); i++) {
        begin_revive("siege");
        attempt(reviver, DC_ACT_WAIT);
        ask(reviver, acts[i]);
        HOLDS(reviving());
        attempt(reviver, acts[i]);
        SAME_TEXT(story(), "revive_cancelled");
    }
}

TEST("a reviver who can no longer act stops at its next attempt")
{
    begin_revive("siege");
    give(reviver, "freeze");
    attempt(reviver, DC_ACT_WAIT);
    give(reviver, "sleep");
    HOLDS(reviving());
    attempt(reviver, DC_ACT_WAIT);
    HOLDS(!reviving());
    IS(dc_start_revive(world, reviver, patient), DC_ERROR_STATE);
}

TEST_EACH("removing either of the two cancels the revive", index, 2)
{
    begin_revive("siege");
    OK(dc_remove_actor(world, index ? patient : reviver));
    IS(seen(DC_EVENT_REVIVE_CANCELLED), 1);
    IS(dc_next_deadline(world), index ? DC_FOREVER : 20000);
    const dc_actor_info *left = about(index ? reviver : patient);
    HOLDS(!left->patient && !left->reviver);
}

TEST("a revive needs one free reviver who is up, and one who is down")
{
    begin_revive("siege");
    dc_actor second = join_downed(ALLIES);
    IS(dc_start_revive(world, you, patient), DC_ERROR_STATE);
    IS(dc_start_revive(world, reviver, second), DC_ERROR_STATE);
    IS(dc_start_revive(world, you, grunt), DC_ERROR_STATE);
    IS(dc_start_revive(world, second, second), DC_ERROR_STATE);
    IS(dc_cancel_revive(world, you), DC_ERROR_STATE);
    IS(dc_revive(world, you, grunt), DC_ERROR_STATE);
}

TEST("a revive by or of someone who is gone has a refusal too")
{
    begin_revive("siege");
    IS(dc_revive_refusal(world, you, DC_NOBODY), DC_REASON_NOT_DOWNED);
    IS(dc_revive_refusal(world, DC_NOBODY, patient), DC_REASON_UNABLE);
    IS(dc_revive_refusal(world, you, patient), DC_REASON_CAP);
}

TEST("the host can stand the downed up at once")
{
    begin_revive("siege");
    OK(dc_revive(world, DC_ENVIRONMENT, patient));
    HOLDS(hp(patient) == 30 && !about(reviver)->patient);
    IS(dc_time_left(world, patient, DC_TIMER_INVULNERABLE), 2000);
    IS(dc_next_deadline(world), DC_FOREVER);
}

TEST("the host can choose the share of HP that it stands the downed up with")
{
    begin_revive("siege");
    IS(dc_revive_with(world, you, patient, 0), DC_ERROR_ARGUMENT);
    IS(dc_revive_with(world, you, patient, 101), DC_ERROR_ARGUMENT);
    OK(dc_revive_with(world, you, patient, 1));
    IS(hp(patient), 1);
    begin_revive("siege");
    OK(dc_revive_with(world, you, patient, 100));
    IS(hp(patient), 100);
}

TEST("every number of a revive is a setting")
{
    begin("siege");
    set(DC_SETTING_BLEEDOUT, 900);
    set(DC_SETTING_BLEEDOUT_PER_HIT, 200);
    set(DC_SETTING_REVIVE_TIME, 70);
    set(DC_SETTING_REVIVE_BUBBLE, 30);
    set(DC_SETTING_REVIVE_HP, 80);
    set(DC_SETTING_REVIVE_INVULNERABILITY, 11);
    patient = join_downed(ALLIES);
    HIT(DC_ENVIRONMENT, patient, .amount = 1);
    OK(dc_start_revive(world, you, patient));
    IS(dc_time_left(world, patient, DC_TIMER_BLEEDOUT), 700);
    IS(dc_time_left(world, you, DC_TIMER_BUBBLE), 30);
    advance(70);
    IS(hp(patient), 80);
    IS(dc_time_left(world, patient, DC_TIMER_INVULNERABLE), 11);
}

TEST("a revive never shortens an invulnerability")
{
    begin_revive("siege");
    OK(dc_set_invulnerable(world, patient, 9000));
    advance(2000);
    IS(dc_time_left(world, patient, DC_TIMER_INVULNERABLE), 7000);
}

TEST("standing the downed up at once cancels another's revive, but completes one's own")
{
    begin_revive("siege");
    forget();
    OK(dc_revive(world, reviver, patient));
    SAME_TEXT(story(), "revived");
    begin_revive("siege");
    forget();
    OK(dc_revive(world, you, patient));
    SAME_TEXT(story(), "revive_cancelled revived");
}
