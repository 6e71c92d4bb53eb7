/* Asking before an act, and the chance to hit. */
#include "arena.h"

static dc_answer step(dc_actor actor)
{
    return attempt(actor, DC_ACT_MOVE).answer;
}

static dc_answer ask_by_name(dc_act act, const char *ability)
{
    return dc_ask(world, you, act, ability)->answer;
}

TEST("a verdict says what forbids the act")
{
    begin("siege");
    IS(attempt(you, DC_ACT_CAST).status, DC_NONE);
    give(you, "blind");
    give(you, "silence");
    dc_verdict verdict = attempt(you, DC_ACT_CAST);
    HOLDS(verdict.answer == DC_ANSWER_FORBIDDEN && verdict.status == status_id("silence"));
}

TEST("a frozen actor can still be pushed")
{
    begin("siege");
    give(you, "freeze");
    IS(HIT(DC_ENVIRONMENT, you, .push = 2)->push, 2);
}

TEST("confusion reverses a player's steps and makes an NPC act at random")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(you, "confuse");
    give(grunt, "confuse");
    IS(step(you), DC_ANSWER_REVERSED);
    IS(ask(you, DC_ACT_ATTACK), DC_ANSWER_ALLOWED);
    IS(step(grunt), DC_ANSWER_RANDOM);
    IS(ask(grunt, DC_ACT_ATTACK), DC_ANSWER_RANDOM);
    give(you, "freeze");
    IS(step(you), DC_ANSWER_FORBIDDEN);
}

TEST("berserk forces an actor's hand, player or not")
{
    begin("siege");
    dc_actor ally = join(ALLIES);
    give(you, "berserk");
    give(ally, "berserk");
    IS(step(you), DC_ANSWER_FORCED);
    IS(ask(you, DC_ACT_WAIT), DC_ANSWER_FORCED);
    dc_verdict verdict = attempt(ally, DC_ACT_ATTACK);
    HOLDS(verdict.answer == DC_ANSWER_FORCED && verdict.attack_percent == 200);
}

TEST("shock loses every fourth step, and asking counts none")
{
    begin("siege");
    step(you);
    give(you, "shock");
    for (int i = 1; i <= 12; i++) {
        dc_answer expected = i % 4 ? DC_ANSWER_ALLOWED : DC_ANSWER_LOST;
        IS(ask(you, DC_ACT_MOVE), expected);
        IS(step(you), expected);
        reload();
    }
}

TEST("any other action resets shock's count, but a forbidden one does not")
{
    static const dc_act others[] = {DC_ACT_WAIT, DC_ACT_ATTACK, DC_ACT_ABILITY, DC_ACT_OTHER};
    begin("siege");
    give(you, "shock");
    give(you, "silence");
    for (int i = 0; i <= COUNT(others); i++) {
        for (int steps = 0; steps < 3; steps++)
            IS(step(you), DC_ANSWER_ALLOWED);
        attempt(you, i < COUNT(others) ? others[i] : DC_ACT_CAST);
    }
    IS(step(you), DC_ANSWER_LOST);
}

TEST("focus is spent by the next attack, and by nothing else")
{
    begin("siege");
    give(you, "focus");
    step(you);
    attempt(you, DC_ACT_CAST);
    IS(dc_ask(world, you, DC_ACT_ATTACK, NULL)->attack_percent, 150);
    give(you, "paralysis");
    attempt(you, DC_ACT_ATTACK);
    IS(has(you, "focus"), 1);

    dc_verdict verdict = attempt(you, DC_ACT_SPELL_ATTACK);
    HOLDS(verdict.attack_percent == 150 && verdict.accuracy == 150);
    IS(event(DC_EVENT_STATUS_OFF)->reason, DC_REASON_SPENT);
    verdict = attempt(you, DC_ACT_SPELL_ATTACK);
    HOLDS(verdict.attack_percent == 100 && verdict.accuracy == 100);
}

TEST("concentrate costs a turn, doubles the next attack and cannot miss")
{
    begin("siege");
    HOLDS(definition("concentrate").flags & DC_STATUS_COSTS_TURN);
    dc_actor eel = join(HOSTILES);
    set_base(eel, DC_EVASION, 500);
    set(DC_SETTING_MAX_HIT_CHANCE, 95);
    give(you, "concentrate");
    give(you, "focus");
    dc_verdict verdict = attempt(you, DC_ACT_ATTACK);
    IS(verdict.attack_percent, 250);
    IS(dc_hit_chance(world, verdict.accuracy, eel), 100);
    force_rolls(100);
    HOLDS(dc_roll_hit(world, you, verdict.accuracy, eel));
    IS(about(you)->status_count, 0);
}

TEST("an aimed attack lands with accuracy less evasion, kept within 5 to 100")
{
    begin("siege");
    dc_actor eel = join(HOSTILES);
    set_base(eel, DC_EVASION, 30);
    IS(dc_hit_chance(world, 100, eel), 70);
    IS(dc_hit_chance(world, 34, eel), 5);
    IS(dc_hit_chance(world, 36, eel), 6);
    IS(dc_hit_chance(world, 131, eel), 100);
    give(eel, "dizzy");
    give(you, "blind");
    int32_t accuracy = attempt(you, DC_ACT_ATTACK).accuracy;
    force_rolls(35);
    HOLDS(dc_roll_hit(world, you, accuracy, eel));
    IS(last_roll.purpose, DC_PURPOSE_HIT);
    force_rolls(36);
    HOLDS(!dc_roll_hit(world, you, accuracy, eel));
}

TEST("a cooldown forbids one named ability, with an instance for each")
{
    begin("siege");
    AFFLICT(you, you, "cooldown", .key = "dash", .duration = 1000);
    AFFLICT(you, you, "cooldown", .key = "ward", .duration = 1000);
    AFFLICT(you, you, "cooldown", .key = "WARD", .duration = 2000);
    IS(has(you, "cooldown"), 2);
    advance(999);
    IS(ask_by_name(DC_ACT_ABILITY, "Dash"), DC_ANSWER_FORBIDDEN);
    IS(ask_by_name(DC_ACT_ABILITY, "leap"), DC_ANSWER_ALLOWED);
    advance(1);
    IS(ask_by_name(DC_ACT_ABILITY, "dash"), DC_ANSWER_ALLOWED);
    IS(ask_by_name(DC_ACT_CAST, "ward"), DC_ANSWER_FORBIDDEN);
}

TEST("a special allows the one act that it names")
{
    begin("siege");
    IS(ask_by_name(DC_ACT_SPECIAL, "swim"), DC_ANSWER_FORBIDDEN);
    AFFLICT(you, you, "special", .key = "swim");
    IS(ask_by_name(DC_ACT_SPECIAL, "swim"), DC_ANSWER_ALLOWED);
    IS(ask_by_name(DC_ACT_SPECIAL, "fly"), DC_ANSWER_FORBIDDEN);
    give(you, "sleep");
    IS(ask_by_name(DC_ACT_SPECIAL, "swim"), DC_ANSWER_FORBIDDEN);
}

TEST("when statuses disagree, the answer that leaves least say wins")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(grunt, "confuse");
    give(grunt, "berserk");
    give(grunt, "shock");
    for (int i = 0; i < 3; i++)
        IS(step(grunt), DC_ANSWER_FORCED);
    IS(ask(grunt, DC_ACT_MOVE), DC_ANSWER_LOST);
    give(grunt, "freeze");
    IS(step(grunt), DC_ANSWER_FORBIDDEN);
}

TEST("neither setting out to travel nor a refresh resets the count of steps")
{
    begin("siege");
    dc_status_def shock = definition("shock");
    shock.stacking = DC_STACKING_REFRESH;
    define(&shock);
    for (int i = 0; i < 3; i++) {
        IS(give(you, "shock"), DC_REASON_NONE);
        attempt(you, DC_ACT_TRAVEL);
        step(you);
    }
    IS(step(you), DC_ANSWER_LOST);
}
