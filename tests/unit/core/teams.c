/* Teams, pets, grudges, and causes that outlive their instigator. */
#include "arena.h"

static dc_actor provoke(int32_t team)
{
    dc_actor victim = join(team);
    HIT(you, victim, .amount = 1);
    HOLDS(hates_you(victim));
    return victim;
}

TEST("the five relations follow the teams, both ways")
{
    begin("siege");
    IS(dc_relation_of(world, you, you), DC_RELATION_SELF);
    for (int32_t team = 0; team < TEAMS; team++) {
        dc_actor other = join(team);
        IS(dc_relation_of(world, you, other), DC_RELATION_ALLY + team);
        IS(dc_relation_of(world, other, you), DC_RELATION_ALLY + team);
        IS(dc_team_relation(world, team, ALLIES), DC_RELATION_ALLY + team);
    }
    IS(dc_relation_of(world, DC_ENVIRONMENT, you), DC_RELATION_NONE);
}

TEST("any number of teams may exist, and their relations may change")
{
    enum { MANY = 3000, STRIDE = 7919 };
    static const dc_relation cycle[] = {DC_RELATION_FRIEND, DC_RELATION_NEUTRAL,
                                        DC_RELATION_HOSTILE};
    begin("off");
    for (int shift = 0; shift < 2; shift++) {
        for (int32_t i = 0; i < MANY; i++)
            OK(dc_set_team_relation(world, INT32_MAX - i * STRIDE, i, cycle[(i + shift) % 3]));
        reload();
        for (int32_t i = 0; i < MANY; i++) {
            IS(dc_team_relation(world, i, INT32_MAX - i * STRIDE), cycle[(i + shift) % 3]);
            IS(dc_team_relation(world, i + 1, INT32_MAX - i * STRIDE), DC_RELATION_HOSTILE);
        }
    }
}

TEST("the next hit sees a change of team")
{
    begin("off");
    dc_actor other = join(ALLIES);
    OK(dc_set_team(world, other, HOSTILES));
    IS(HIT(you, other, .amount = 5)->hp_lost, 5);
    OK(dc_set_team(world, you, HOSTILES));
    IS(HIT(you, other, .amount = 5)->blocked, DC_REASON_POLICY);
}

TEST("a pet, and its own summon, are always on the owner's present team")
{
    begin("siege");
    dc_actor witch = join(HOSTILES);
    dc_actor pet = ADD(.owner = witch, .team = NEUTRALS);
    dc_actor summon = ADD(.owner = pet);
    IS(about(summon)->team, HOSTILES);
    reload();
    OK(dc_set_team(world, witch, ALLIES));
    IS(about(pet)->team, ALLIES);
    IS(HIT(summon, you, DIRECT, .amount = 5)->blocked, DC_REASON_POLICY);
    IS(dc_relation_of(world, pet, witch), DC_RELATION_ALLY);
}

TEST("a pet's hits also name its owner")
{
    begin("siege");
    dc_actor pet = ADD(.owner = you);
    HIT(pet, join(HOSTILES), .amount = 5);
    HOLDS(event(DC_EVENT_DAMAGE)->cause.instigator == pet);
    HOLDS(event(DC_EVENT_DAMAGE)->cause.owner == you);
}

TEST("a pet can change hands, be released, or be moved to a team of its own")
{
    begin("siege");
    dc_actor witch = join(HOSTILES);
    dc_actor pets[] = {ADD(.owner = witch), ADD(.owner = witch), ADD(.owner = witch),
                       ADD(.owner = witch)};
    OK(dc_set_owner(world, pets[1], you));
    OK(dc_set_owner(world, pets[3], DC_NOBODY));
    OK(dc_set_team(world, pets[0], FRIENDS));
    OK(dc_set_team(world, witch, NEUTRALS));
    HOLDS(about(pets[0])->team == FRIENDS && about(pets[0])->owner == DC_NOBODY);
    HOLDS(about(pets[1])->team == ALLIES && about(pets[1])->owner == you);
    HOLDS(about(pets[2])->team == NEUTRALS && about(pets[2])->owner == witch);
    HOLDS(about(pets[3])->team == HOSTILES && about(pets[3])->owner == DC_NOBODY);
}

TEST("owners form no circle and no endless chain")
{
    begin("siege");
    dc_actor last = you;
    for (int i = 0; i < DC_MAX_OWNERS; i++)
        last = ADD(.owner = last);
    dc_actor_def def = {.size = sizeof def, .owner = last};
    IS(dc_add_actor(world, &def, NULL), DC_ERROR_LIMIT);
    IS(dc_set_owner(world, join(ALLIES), last), DC_ERROR_LIMIT);
    IS(dc_set_owner(world, you, join(ALLIES)), DC_ERROR_LIMIT);
    IS(dc_set_owner(world, you, last), DC_ERROR_ARGUMENT);
    IS(dc_set_owner(world, you, you), DC_ERROR_ARGUMENT);
    reload();
}

TEST("a grudge is against the player's whole team, works both ways, and changes no team")
{
    begin("siege");
    dc_actor ally = join(ALLIES);
    dc_actor comrade = join(FRIENDS);
    dc_actor angry = provoke(FRIENDS);
    IS(about(angry)->team, FRIENDS);
    IS(dc_relation_of(world, angry, ally), DC_RELATION_HOSTILE);
    IS(dc_relation_of(world, ally, angry), DC_RELATION_HOSTILE);
    IS(dc_relation_of(world, angry, comrade), DC_RELATION_ALLY);
    IS(dc_relation_of(world, you, comrade), DC_RELATION_FRIEND);
}

TEST("a grudge is checked before teams, but never against oneself")
{
    begin("full");
    set(DC_SETTING_ALLY_HITS_OUT_OF_COMBAT, 0);
    dc_actor angry = provoke(ALLIES);
    IS(dc_relation_of(world, join(ALLIES), angry), DC_RELATION_HOSTILE);
    IS(dc_relation_of(world, angry, angry), DC_RELATION_SELF);

    dc_actor recruit = provoke(NEUTRALS);
    OK(dc_set_team(world, recruit, ALLIES));
    HOLDS(hates_you(recruit));
}

TEST("a pet shares its owner's grudge, and the two stay on one side")
{
    begin("full");
    set(DC_SETTING_ALLY_HITS_OUT_OF_COMBAT, 0);
    dc_actor owner = join(ALLIES);
    dc_actor pet = ADD(.owner = owner);
    HIT(you, owner, .amount = 1);
    HOLDS(hates_you(pet));
    HOLDS(hates_you(ADD(.owner = owner)));
    IS(dc_relation_of(world, owner, pet), DC_RELATION_ALLY);
    OK(dc_make_amends(world, pet, ALLIES));
    HOLDS(!hates_you(pet) && !hates_you(owner));
}

TEST("the pets of a removed owner keep its team and grudges")
{
    begin("siege");
    dc_actor owner = provoke(NEUTRALS);
    dc_actor pet = ADD(.owner = owner);
    dc_actor summon = ADD(.owner = pet);
    OK(dc_remove_actor(world, owner));
    HOLDS(about(pet)->owner == DC_NOBODY && about(pet)->team == NEUTRALS);
    HOLDS(hates_you(pet) && hates_you(summon));
    HOLDS(about(pet)->grudge_count == 1 && about(summon)->grudge_count == 0);
    OK(dc_make_amends(world, pet, ALLIES));
    IS(dc_relation_of(world, you, summon), DC_RELATION_NEUTRAL);
}

TEST("an actor can hold grudges against many teams")
{
    enum { FIRST = 10, LAST = 30 };
    begin("siege");
    dc_actor victim = join(NEUTRALS);
    for (int32_t team = FIRST; team <= LAST; team++) {
        OK(dc_set_team_relation(world, team, NEUTRALS, DC_RELATION_NEUTRAL));
        HIT(ADD(.team = team, .flags = DC_ACTOR_PLAYER), victim, .amount = 1);
    }
    IS(about(victim)->grudge_count, LAST - FIRST + 1);
    OK(dc_make_amends(world, victim, FIRST + 1));
    IS(about(victim)->grudge_count, LAST - FIRST);
    reload();
    IS(about(victim)->grudge_count, LAST - FIRST);
    for (int32_t team = FIRST; team <= LAST; team++)
        IS(dc_relation_of(world, join(team), victim),
           team == FIRST + 1 ? DC_RELATION_NEUTRAL : DC_RELATION_HOSTILE);
}

TEST("a cause follows its instigator's present team, then its team at launch")
{
    begin("siege");
    dc_actor thrower = join(ALLIES);
    dc_hit fuse = MAKE_HIT(thrower, you, SPLASH, .amount = 20);
    OK(dc_set_team(world, thrower, HOSTILES));
    IS(resolve(fuse)->hp_lost, 20);
    fell(thrower);
    IS(dc_cause_relation(world, &fuse.cause, you), DC_RELATION_HOSTILE);

    OK(dc_remove_actor(world, thrower));
    dc_actor heir = join(HOSTILES);
    IS(resolve(fuse)->hp_lost, 13);
    HOLDS(event(DC_EVENT_DAMAGE)->cause.instigator == thrower);
    IS(about(heir)->team_damage, 0);
}

TEST("a removed instigator's cause still meets the target's grudge")
{
    begin("siege");
    dc_actor angry = provoke(FRIENDS);
    dc_cause cause = dc_cause_of(world, you, NULL);
    OK(dc_remove_actor(world, you));
    IS(dc_cause_relation(world, &cause, angry), DC_RELATION_HOSTILE);
}

TEST("no policy restrains the environment, and it angers nobody")
{
    begin("off");
    for (int32_t team = 0; team < TEAMS; team++) {
        HIT(DC_ENVIRONMENT, join(team), SPLASH, .amount = 5);
        SAME_TEXT(story(), "damage");
        IS(event_at(0)->amount, 5);
        IS(event_at(0)->relation, DC_RELATION_NONE);
    }
}

TEST("a source's name is cut to fit, and never inside a letter")
{
    begin("siege");
    SAME_TEXT(dc_cause_of(world, you, NULL).source, "");
    SAME_TEXT(dc_cause_of(world, you, "0123456789012345678901234567890123").source,
              "0123456789012345678901234567890");
    SAME_TEXT(dc_cause_of(world, you, "012345678901234567890123456789\303\251").source,
              "012345678901234567890123456789");
}

TEST("actions count from 1, across a save")
{
    begin("siege");
    HOLDS(dc_new_action(world) == 1);
    reload();
    HOLDS(dc_new_action(world) == 2);
}
