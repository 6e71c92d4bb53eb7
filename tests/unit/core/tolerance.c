/* Offences, the Creation Kit's six settings, and the rulings on blame. */
#include "arena.h"

static dc_reaction graze(dc_actor victim)
{
    return HIT(you, victim, SPLASH, .amount = 1)->reaction;
}

TEST("a neutral turns at once, in or out of combat")
{
    begin("off");
    IS(graze(join(NEUTRALS)), DC_REACTION_TURNS_HOSTILE);
    IS(graze(join_fighting(NEUTRALS)), DC_REACTION_TURNS_HOSTILE);
    SAME_TEXT(story(), "damage turned_hostile");
    IS(event(DC_EVENT_TURNED_HOSTILE)->relation, DC_RELATION_NEUTRAL);
}

TEST("the hostile and oneself take no offence")
{
    begin("full");
    IS(graze(join(HOSTILES)), DC_REACTION_NONE);
    IS(graze(you), DC_REACTION_NONE);
}

TEST("the allowance comes from the relation and the victim's combat state")
{
    static const struct {
        int32_t team;
        bool fighting;
        int32_t allowed;
    } cases[] = {{FRIENDS, false, 0}, {FRIENDS, true, 3}, {ALLIES, false, 3}};
    for (int i = 0; i < COUNT(cases); i++) {
        begin("siege");
        dc_actor victim = join(cases[i].team);
        OK(dc_set_combat(world, victim, cases[i].fighting));
        OK(dc_set_combat(world, you, !cases[i].fighting));
        for (int32_t count = 1; count <= cases[i].allowed; count++) {
            IS(graze(victim), DC_REACTION_FORGIVES);
            IS(event(DC_EVENT_FORGIVEN)->hits, count);
            IS(event(DC_EVENT_FORGIVEN)->allowed, cases[i].allowed);
            advance(500);
        }
        IS(graze(victim), DC_REACTION_TURNS_HOSTILE);
        SAME_TEXT(story(), "damage turned_hostile");
        IS(event_at(1)->hits, cases[i].allowed + 1);
        HOLDS(hates_you(victim));
        IS(held_against_you(victim), 0);
    }
}

TEST("an unlimited allowance keeps only the latest hit, whatever the gap")
{
    begin("siege");
    dc_actor ally = join(ALLIES);
    graze(ally);
    advance(500);
    graze(ally);
    IS(held_against_you(ally), 2);
    OK(dc_set_combat(world, ally, true));
    advance(100);
    graze(ally);
    SAME_TEXT(story(), "damage");
    int32_t allowed;
    IS(dc_friend_hits(world, ally, you, &allowed), 1);
    IS(allowed, 1000);
    advance(10000);
    IS(held_against_you(ally), 1);
    advance(1);
    IS(held_against_you(ally), 0);
}

TEST("999 is a limit like any other")
{
    begin("siege");
    set(DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT, 999);
    set(DC_SETTING_FRIEND_HIT_GAP, 0);
    dc_actor friend = ADD(.team = FRIENDS, .max_hp = 2000);
    for (int i = 0; i < 999; i++)
        IS(graze(friend), DC_REACTION_FORGIVES);
    reload();
    IS(held_against_you(friend), 999);
    IS(graze(friend), DC_REACTION_TURNS_HOSTILE);
}

TEST_EACH("a hit exactly 10 s old still counts", late, 2)
{
    begin("siege");
    set(DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT, 1);
    dc_actor friend = join(FRIENDS);
    graze(friend);
    advance(10000 + late);
    IS(held_against_you(friend), !late);
    IS(graze(friend), late ? DC_REACTION_FORGIVES : DC_REACTION_TURNS_HOSTILE);
}

TEST("a hit counts from exactly 0.5 s after the last one counted")
{
    begin("siege");
    dc_actor friend = join_fighting(FRIENDS);
    graze(friend);
    advance(499);
    IS(graze(friend), DC_REACTION_FORGIVES);
    IS(event(DC_EVENT_FORGIVEN)->hits, 1);
    advance(1);
    graze(friend);
    IS(held_against_you(friend), 2);
}

TEST("a hit inside the gap still angers when the allowance has shrunk")
{
    begin("siege");
    set(DC_SETTING_COMBAT_GRACE, 0);
    dc_actor friend = join_fighting(FRIENDS);
    graze(friend);
    OK(dc_set_combat(world, friend, false));
    IS(graze(friend), DC_REACTION_TURNS_HOSTILE);
}

TEST("reading the count changes nothing")
{
    begin("siege");
    dc_actor friend = join_fighting(FRIENDS);
    graze(friend);
    advance(20000);
    uint64_t before = dc_world_hash(world);
    IS(held_against_you(friend), 0);
    HOLDS(dc_world_hash(world) == before);
    int32_t allowed = -1;
    IS(dc_friend_hits(world, join(NEUTRALS), you, &allowed), 0);
    IS(allowed, 0);
}

TEST("each player has a list of its own, and the whole team suffers the grudge")
{
    begin("siege");
    dc_actor second = ADD(.team = ALLIES, .flags = DC_ACTOR_PLAYER);
    dc_actor friend = join_fighting(FRIENDS);
    for (int i = 0; i < 3; i++) {
        graze(friend);
        HIT(second, friend, .amount = 1);
        advance(500);
    }
    IS(held_against_you(friend), 3);
    IS(dc_friend_hits(world, friend, second, NULL), 3);
    HIT(second, friend, .amount = 1);
    HOLDS(hates_you(friend));
}

TEST("damage that a shield took, a push and a status each offend")
{
    begin("siege");
    IS(graze(ADD(.team = FRIENDS, .shield = 9)), DC_REACTION_TURNS_HOSTILE);
    IS(HIT(you, join(FRIENDS), .push = 1)->reaction, DC_REACTION_TURNS_HOSTILE);
    IS(HIT(you, join(FRIENDS), SPLASH, .status = "poison")->reaction, DC_REACTION_TURNS_HOSTILE);
    IS(HIT(you, join(FRIENDS), DISPLACEMENT, .amount = 1)->reaction, DC_REACTION_TURNS_HOSTILE);
}

TEST("a hit that lands nothing is no offence")
{
    begin("siege");
    dc_actor neutral = join(NEUTRALS);
    OK(dc_set_trait(world, neutral, DC_TRAIT_ELEMENT, DC_ELEMENT_ICE, -100));
    give(neutral, "heavy");
    force_rolls(100);
    HIT(you, neutral, .amount = 0);
    HIT(you, neutral, .amount = 9, .element = DC_ELEMENT_ICE);
    HIT(you, neutral, .status = "blind", .chance = 99);
    HIT(you, neutral, .status = "heavy");
    HIT(you, neutral, SPLASH, .push = 1, .distance = 1, .radius = 1);
    HEAL(you, neutral, .amount = 5, .status = "haste");
    AFFLICT(you, neutral, "fear");
    HOLDS(!hates_you(neutral));
}

TEST("credit is not blame: ticks, NPCs and pets anger nobody")
{
    begin("siege");
    dc_actor neutral = join(NEUTRALS);
    dc_actor ally = join(ALLIES);
    dc_actor pet = ADD(.owner = you, .flags = DC_ACTOR_PLAYER);
    HIT(you, neutral, DOT, .amount = 2, .status = "blind");
    HIT(ally, neutral, .amount = 3);
    HIT(pet, neutral, .amount = 4);
    HOLDS(!hates_you(neutral));
    IS(about(you)->neutral_damage, 2);
    IS(about(ally)->neutral_damage, 3);
    IS(about(pet)->neutral_damage, 4);
}

TEST("whoever pushes owns the collision")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    dc_actor friend = join(FRIENDS);
    HIT(grunt, friend, .push = 3);
    dc_hit wall = MAKE_HIT(DC_NOBODY, friend, DISPLACEMENT, .amount = 6);
    wall.cause = event(DC_EVENT_KNOCKBACK)->cause;
    resolve(wall);
    HOLDS(!hates_you(friend));
    IS(held_against_you(friend), 0);
    IS(about(grunt)->damage, 6);
}

TEST("an action offends a victim once, and the victim remembers its last 8")
{
    begin("siege");
    set(DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT, 99);
    dc_actor friend = join(FRIENDS);
    for (uint64_t action = 1; action <= 20; action++) {
        IS(HIT(you, friend, .push = 1, .action = action)->reaction, DC_REACTION_FORGIVES);
        advance(500);
        reload();
        for (uint64_t past = action > 8 ? action - 7 : 1; past <= action; past++)
            IS(HIT(you, friend, .push = 1, .action = past)->reaction, DC_REACTION_NONE);
    }
    IS(HIT(you, join(FRIENDS), .push = 1, .action = 20)->reaction, DC_REACTION_FORGIVES);
}

TEST("an action that was blocked has not yet offended")
{
    begin("siege");
    dc_actor ally = join(ALLIES);
    HIT(you, ally, DIRECT, .amount = 5, .action = 7);
    IS(HIT(you, ally, SPLASH, .amount = 5, .action = 7)->reaction, DC_REACTION_FORGIVES);
}

TEST_EACH("confusion and berserk excuse a hit only when they are another's doing", index, 2)
{
    const char *status = index ? "berserk" : "confuse";
    begin("siege");
    set(DC_SETTING_RISKY_GUARD, 0);
    set(DC_SETTING_LOCKOUT_IMMUNITY, 0);
    dc_actor neutral = join(NEUTRALS);
    AFFLICT(join(HOSTILES), you, status, .duration = 1000);
    IS(graze(neutral), DC_REACTION_NONE);
    IS(about(you)->neutral_damage, 1);
    dc_hit thrown = MAKE_HIT(you, neutral, SPLASH, .amount = 1);
    advance(1000);
    IS(resolve(thrown)->reaction, DC_REACTION_NONE);
    AFFLICT(you, you, status);
    IS(graze(neutral), DC_REACTION_TURNS_HOSTILE);
}

TEST("combat lasts for the grace after it ends")
{
    begin("siege");
    dc_actor early = join_fighting(FRIENDS);
    dc_actor late = join_fighting(FRIENDS);
    IS(dc_time_left(world, late, DC_TIMER_COMBAT), DC_FOREVER);
    OK(dc_set_combat(world, early, false));
    OK(dc_set_combat(world, late, false));
    advance(2999);
    IS(graze(early), DC_REACTION_FORGIVES);
    OK(dc_set_combat(world, late, false));
    IS(dc_time_left(world, late, DC_TIMER_COMBAT), 1);
    advance(1);
    IS(graze(late), DC_REACTION_TURNS_HOSTILE);
}

TEST("ending combat for an actor who is not in it does nothing")
{
    begin("siege");
    dc_actor friend = join(FRIENDS);
    OK(dc_set_combat(world, friend, false));
    IS(graze(friend), DC_REACTION_TURNS_HOSTILE);
}

TEST("one who turned loses the policy's shield, and amends restore it")
{
    begin("siege");
    set(DC_SETTING_ALLY_HITS_OUT_OF_COMBAT, 0);
    dc_actor ally = join(ALLIES);
    IS(dc_make_amends(world, ally, ALLIES), DC_ERROR_STATE);
    graze(ally);
    IS(HIT(you, ally, DIRECT, .amount = 9)->hp_lost, 9);
    OK(dc_make_amends(world, ally, ALLIES));
    IS(event(DC_EVENT_AMENDS)->amount, ALLIES);
    IS(HIT(you, ally, DIRECT, .amount = 9)->blocked, DC_REASON_POLICY);
}

TEST("an actor can be flagged to ignore friendly hits")
{
    begin("siege");
    dc_actor friend = join(FRIENDS);
    OK(dc_set_flags(world, friend, DC_ACTOR_IGNORES_FRIENDLY_HITS, true));
    IS(graze(friend), DC_REACTION_NONE);
    IS(held_against_you(friend), 0);
    OK(dc_set_flags(world, friend, DC_ACTOR_IGNORES_FRIENDLY_HITS, false));
    IS(graze(friend), DC_REACTION_TURNS_HOSTILE);
    IS(graze(ADD(.team = NEUTRALS, .flags = DC_ACTOR_IGNORES_FRIENDLY_HITS)),
       DC_REACTION_TURNS_HOSTILE);
}

static const char *witness(dc_actor who, dc_cause cause)
{
    forget();
    OK(dc_witness(world, who, &cause));
    return story();
}

TEST("a killing that a neutral or friend witnessed is an offence against it")
{
    begin("siege");
    dc_cause murder = dc_cause_of(world, you, "sabre");
    murder.action = dc_new_action(world);
    SAME_TEXT(witness(join(NEUTRALS), murder), "turned_hostile");
    IS(event_at(0)->flags, DC_EVENT_WITNESSED);
    dc_actor friend = join_fighting(FRIENDS);
    SAME_TEXT(witness(friend, murder), "forgiven");
    advance(500);
    SAME_TEXT(witness(friend, murder), "");
    IS(held_against_you(friend), 1);

    SAME_TEXT(witness(join(ALLIES), murder), "");
    SAME_TEXT(witness(join(HOSTILES), murder), "");
    SAME_TEXT(witness(join_downed(NEUTRALS), murder), "");
    SAME_TEXT(witness(join(NEUTRALS), dc_cause_of(world, join(ALLIES), NULL)), "");
    murder.flags |= DC_CAUSE_BLAMELESS;
    SAME_TEXT(witness(join(NEUTRALS), murder), "");
}

TEST("a removed player's grenade still turns its victim against the launch team")
{
    begin("siege");
    dc_actor ally = join(ALLIES);
    dc_actor neutral = join(NEUTRALS);
    dc_hit fuse = MAKE_HIT(you, neutral, SPLASH, .amount = 1);
    OK(dc_remove_actor(world, you));
    resolve(fuse);
    IS(dc_relation_of(world, ally, neutral), DC_RELATION_HOSTILE);
}

TEST("the grudge is against the team that the player is on when the hit lands")
{
    begin("siege");
    dc_actor neutral = join(NEUTRALS);
    dc_hit fuse = MAKE_HIT(you, neutral, SPLASH, .amount = 1);
    OK(dc_set_team(world, you, FRIENDS));
    resolve(fuse);
    HOLDS(hates_you(neutral));
    IS(dc_relation_of(world, join(ALLIES), neutral), DC_RELATION_NEUTRAL);
}

TEST("the downed take offence, and the dead do not")
{
    begin("siege");
    IS(HIT(you, join(NEUTRALS), .amount = 100)->reaction, DC_REACTION_NONE);
    IS(HIT(you, join_downed(NEUTRALS), .amount = 1)->reaction, DC_REACTION_TURNS_HOSTILE);
}

TEST("emptying one player's list leaves another's")
{
    begin("siege");
    dc_actor second = ADD(.team = FRIENDS, .flags = DC_ACTOR_PLAYER);
    dc_actor ally = join_fighting(ALLIES);
    HIT(second, ally, .amount = 1);
    graze(ally);
    IS(dc_friend_hits(world, ally, second, NULL), 1);
}
