/* Why a hit is an offence or none, which kills are wrongful, and how aid makes amends. */
#include "arena.h"

/* A neutral who holds a grudge against you. */
static dc_actor provoke(uint32_t flags)
{
    dc_actor victim = ADD(.team = NEUTRALS, .flags = flags);
    IS(HIT(you, victim, .amount = 1)->reaction, DC_REACTION_TURNS_HOSTILE);
    return victim;
}

TEST("the outcome and every event of an offence name it and its allowance")
{
    begin("full");
    dc_actor friend = join_fighting(FRIENDS);
    const dc_outcome *outcome = HIT(you, friend, .amount = 1);
    IS(outcome->offence, DC_OFFENCE_COUNTED);
    IS(outcome->allowance, DC_SETTING_FRIEND_HITS_IN_COMBAT);
    SAME_TEXT(story(), "damage forgiven");
    for (int i = 0; event_at(i); i++) {
        IS(event_at(i)->offence, DC_OFFENCE_COUNTED);
        IS(event_at(i)->allowance, DC_SETTING_FRIEND_HITS_IN_COMBAT);
    }
    IS(HIT(you, friend, .amount = 1)->offence, DC_OFFENCE_TOO_SOON);
    IS(HIT(you, join(FRIENDS), .amount = 1)->allowance, DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT);
    IS(HIT(you, join(ALLIES), .amount = 1)->allowance, DC_SETTING_ALLY_HITS_OUT_OF_COMBAT);
    outcome = HIT(you, join_fighting(ALLIES), .amount = 1);
    IS(outcome->offence, DC_OFFENCE_UNLIMITED);
    IS(outcome->allowance, DC_SETTING_ALLY_HITS_IN_COMBAT);
    outcome = HIT(you, join(NEUTRALS), .amount = 1);
    HOLDS(outcome->offence == DC_OFFENCE_COUNTED && outcome->allowance == DC_NONE);
}

TEST("a hit that is no offence says why")
{
    begin("full");
    dc_actor ally = join(ALLIES);
    dc_actor stoic = ADD(.team = FRIENDS, .flags = DC_ACTOR_IGNORES_FRIENDLY_HITS);
    IS(HIT(you, ally, .amount = 0)->offence, DC_OFFENCE_NONE);
    IS(HIT(you, join(HOSTILES), .amount = 1)->offence, DC_OFFENCE_NO_TRUST);
    IS(HIT(you, you, .amount = 1)->offence, DC_OFFENCE_NO_TRUST);
    IS(HIT(stoic, ally, .amount = 1)->offence, DC_OFFENCE_BY_NPC);
    IS(HIT(you, ally, DOT, .amount = 1)->offence, DC_OFFENCE_DOT);
    IS(event(DC_EVENT_DAMAGE)->allowance, DC_NONE);
    IS(HIT(you, stoic, .amount = 1)->offence, DC_OFFENCE_IGNORED);
    IS(HIT(you, join(FRIENDS), .amount = 100)->offence, DC_OFFENCE_ON_DEAD);
    IS(HIT(you, ally, .amount = 1, .action = 7)->offence, DC_OFFENCE_COUNTED);
    IS(HIT(you, ally, .amount = 1, .action = 7)->offence, DC_OFFENCE_SAME_ACTION);
    give(ally, "zombie");
    IS(HEAL(you, ally, .amount = 1)->offence, DC_OFFENCE_MEANT_WELL);
    give(you, "confuse");
    IS(HIT(you, ally, .amount = 1)->offence, DC_OFFENCE_BLAMELESS);
}

TEST("the oldest counted hit is forgotten just after the timer runs out")
{
    begin("full");
    dc_actor friend = join_fighting(FRIENDS);
    IS(dc_forgets_in(world, friend, you), 0);
    HIT(you, friend, .amount = 1);
    advance(4000);
    HIT(you, friend, .amount = 1);
    IS(dc_forgets_in(world, friend, you), 6001); /* one exactly 10 s old still counts */
    advance(6001);
    HOLDS(held_against_you(friend) == 1 && dc_forgets_in(world, friend, you) == 4000);
}

TEST("a player takes no offence, as a victim or as a witness")
{
    begin("full");
    dc_actor mate = ADD(.team = ALLIES, .flags = DC_ACTOR_PLAYER);
    dc_actor stranger = ADD(.team = NEUTRALS, .flags = DC_ACTOR_PLAYER);
    for (int i = 0; i < 5; i++) {
        IS(HIT(you, mate, .amount = 1)->offence, DC_OFFENCE_ON_PLAYER);
        advance(500);
    }
    dc_cause cause = dc_cause_of(world, you, NULL);
    OK(dc_witness(world, stranger, &cause));
    HOLDS(!hates_you(mate) && !hates_you(stranger));
    IS(about(you)->team_damage, 5);
}

TEST("a kill is wrongful if the victim is no enemy, or is one whom the killer provoked")
{
    begin("full");
    for (int32_t team = ALLIES; team < TEAMS; team++) {
        IS(HIT(you, ADD(.team = team), .amount = 100)->wrongful, team != HOSTILES);
        IS(event(DC_EVENT_KILLED)->wrongful, team != HOSTILES);
    }
    HOLDS(HIT(you, provoke(0), .amount = 100)->wrongful);
    HOLDS(!HIT(join(ALLIES), provoke(0), .amount = 100)->wrongful);
    HOLDS(!HIT(DC_ENVIRONMENT, join(NEUTRALS), .amount = 100)->wrongful);
    IS(about(you)->strikes, 4);
}

TEST("to the action that turned it hostile, a victim stays what it was")
{
    begin("full");
    dc_actor friend = join(FRIENDS);
    IS(HIT(you, friend, SPLASH, .amount = 1, .action = 4)->reaction, DC_REACTION_TURNS_HOSTILE);
    reload();
    IS(FORECAST(you, friend, .amount = 1, .action = 5)->relation, DC_RELATION_HOSTILE);
    IS(HIT(you, friend, DISPLACEMENT, .amount = 99, .action = 4)->relation, DC_RELATION_FRIEND);
    HOLDS(about(you)->team_kills == 1 && about(you)->kills == 0);
}

TEST("a grudge is against one team, and a pet shares its owner's")
{
    begin("full");
    dc_actor victim = provoke(0);
    dc_actor pet = ADD(.owner = victim);
    HOLDS(dc_has_grudge(world, victim, ALLIES) && dc_has_grudge(world, pet, ALLIES));
    HOLDS(!dc_has_grudge(world, victim, FRIENDS) && dc_has_grudge(world, pet, DC_NONE));
    HOLDS(!dc_has_grudge(world, you, DC_NONE) && !dc_has_grudge(world, DC_NOBODY, ALLIES));
}

TEST("aid makes amends only under its setting, even if it restores nothing")
{
    begin("full");
    dc_actor victim = provoke(0);
    HOLDS(!HEAL(you, victim, .amount = 50)->amends && hates_you(victim));
    set(DC_SETTING_AID_MAKES_AMENDS, 1);
    HOLDS(!HEAL(join(ALLIES), victim, .amount = 5)->amends);
    HOLDS(!HEAL(you, victim, DOT, .amount = 5)->amends);
    HOLDS(FORECAST(you, victim, .flags = DC_HIT_HELPFUL)->amends && hates_you(victim));
    HOLDS(HEAL(you, victim, .amount = 5)->amends && !hates_you(victim));
    SAME_TEXT(story(), "amends");
    IS(event(DC_EVENT_AMENDS)->amount, ALLIES);
}

TEST("a player's revive makes amends, and healing the downed does not")
{
    begin("full");
    set(DC_SETTING_AID_MAKES_AMENDS, 1);
    dc_actor victim = provoke(DC_ACTOR_REVIVABLE);
    fell(victim);
    HOLDS(!HEAL(you, victim, .amount = 5)->amends);
    OK(dc_start_revive(world, you, victim));
    advance(2000);
    SAME_TEXT(story(), "revived amends");
    HOLDS(!hates_you(victim));
}

TEST("the unforgiving keep a grudge, whether the aid goes to them or to their pets")
{
    begin("full");
    set(DC_SETTING_AID_MAKES_AMENDS, 1);
    dc_actor victim = provoke(DC_ACTOR_UNFORGIVING);
    HEAL(you, victim, .amount = 5);
    HEAL(you, ADD(.owner = victim), .amount = 5);
    HOLDS(hates_you(victim));
    OK(dc_make_amends(world, victim, ALLIES));
    HOLDS(!hates_you(victim));
}

TEST("under owners_answer a pet's wrongful kill is its topmost owner's, and no other kill is")
{
    begin("full");
    dc_actor pet = ADD(.owner = ADD(.owner = you));
    HIT(pet, join(FRIENDS), .amount = 100);
    HOLDS(about(pet)->strikes == 1 && about(you)->strikes == 0);
    set(DC_SETTING_OWNERS_ANSWER, 1);
    HIT(pet, join(FRIENDS), .amount = 100);
    HOLDS(event(DC_EVENT_STRIKE)->target == you);
    HOLDS(about(you)->team_kills == 1 && about(pet)->team_kills == 1);
    HIT(pet, join(HOSTILES), .amount = 100);
    HOLDS(about(pet)->kills == 1 && about(you)->kills == 0);
}

TEST("an owner answers for a pet that is gone, but not for its own downing")
{
    begin("full");
    set(DC_SETTING_OWNERS_ANSWER, 1);
    dc_actor pet = ADD(.owner = you);
    dc_hit late = MAKE_HIT(pet, join(FRIENDS), .amount = 100);
    HIT(pet, you, .amount = 100);
    HOLDS(about(you)->strikes == 0 && about(pet)->strikes == 1);
    OK(dc_remove_actor(world, pet));
    resolve(late);
    IS(about(you)->strikes, 1);
}
