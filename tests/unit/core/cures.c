/* Cures on hits, cures of single instances, and the strength of an application. */
#include "arena.h"

static dc_hit curing(dc_hit hit, const char *status)
{
    static int32_t cured;
    cured = status_id(status);
    hit.cures = &cured;
    hit.cure_count = 1;
    return hit;
}

static dc_error give_scaled(dc_actor target, const char *status, int32_t strength)
{
    dc_cause cause = dc_cause_of(world, DC_ENVIRONMENT, NULL);
    dc_affliction affliction = dc_affliction_of(status_id(status));
    return dc_afflict_scaled(world, target, &cause, &affliction, strength, NULL);
}

TEST("a helpful hit cures every instance and grants immunity, and its forecast does neither")
{
    begin("off");
    dc_actor ally = join(ALLIES);
    give(ally, "poison");
    give(ally, "poison");
    dc_hit hit = curing(MAKE_HIT(you, ally, .flags = DC_HIT_HELPFUL), "poison");
    hit.immunity = 3000;
    IS(forecast(hit)->cured, 2);
    HOLDS(has(ally, "poison") == 2 && !dc_immunity_left(world, ally, status_id("poison")));
    IS(resolve(hit)->cured, 2);
    IS(event(DC_EVENT_STATUS_OFF)->reason, DC_REASON_CURED);
    IS(dc_immunity_left(world, ally, status_id("poison")), 3000);
}

TEST("a cure comes first, so healing that cures a zombie heals it")
{
    begin("full");
    OK(dc_set_vitals(world, you, 50, DC_NONE));
    give(you, "zombie");
    IS(resolve(curing(MAKE_HIT(you, you, .flags = DC_HIT_HELPFUL, .amount = 9), "zombie"))->healed,
       9);
}

TEST("a harmful cure meets the policy and the gates, and is an offence")
{
    begin("off");
    dc_actor ally = join(ALLIES);
    give(ally, "haste");
    dc_hit dispel = curing(MAKE_HIT(you, ally, DIRECT), "haste");
    IS(resolve(dispel)->blocked, DC_REASON_POLICY);
    use_mode("full");
    OK(dc_set_invulnerable(world, ally, 1));
    IS(resolve(dispel)->blocked, DC_REASON_INVULNERABLE);
    advance(1);
    IS(resolve(dispel)->offence, DC_OFFENCE_COUNTED);
    HOLDS(!has(ally, "haste"));
    IS(resolve(dispel)->offence, DC_OFFENCE_NONE);
}

TEST("a hit with bad cures or strengths is refused")
{
    begin("full");
    const int32_t bad = -1;
    dc_hit hits[5];
    for (int i = 0; i < COUNT(hits); i++)
        hits[i] = curing(MAKE_HIT(you, you, .status = "fear"), "haste");
    hits[0].cures = NULL;
    hits[1].cures = &bad;
    hits[2].cure_count = -1;
    hits[3].immunity = -1;
    hits[4].strengths = &bad;
    for (int i = 0; i < COUNT(hits); i++)
        IS(dc_resolve(world, &hits[i], NULL), DC_ERROR_ARGUMENT);
}

TEST("instances can be cured by key, by source and by number")
{
    begin("siege");
    dc_actor snake = join(HOSTILES);
    AFFLICT(you, you, "cooldown", .key = "dash");
    AFFLICT(you, you, "cooldown", .key = "leap");
    AFFLICT(snake, you, "poison");
    AFFLICT(snake, you, "blind");
    give(you, "poison");
    OK(dc_cure_matching(world, you, status_id("cooldown"), "DASH", DC_NOBODY));
    SAME_TEXT(instance(you, 0).key, "leap");
    OK(dc_cure_matching(world, you, DC_NONE, NULL, snake));
    IS(about(you)->status_count, 2);
    OK(dc_cure_instance(world, you, 0));
    HOLDS(has(you, "poison") == 1 && about(you)->status_count == 1);

    IS(dc_cure_instance(world, you, 1), DC_ERROR_ARGUMENT);
    IS(dc_cure_instance(world, DC_NOBODY, 0), DC_ERROR_ACTOR);
    IS(dc_cure_matching(world, you, -2, NULL, DC_NOBODY), DC_ERROR_ARGUMENT);
    IS(dc_cure_matching(world, DC_NOBODY, DC_NONE, NULL, DC_NOBODY), DC_ERROR_ACTOR);
}

TEST("a strength scales a status's effects, is saved, and is replaced by a refresh")
{
    begin("siege");
    OK(give_scaled(you, "haste", 50)); /* move time -50 */
    OK(give_scaled(you, "oil", 250));  /* fire +100 */
    reload();
    IS(dc_attribute(world, you, DC_MOVE_TIME), 375);
    IS(dc_element_factor(world, you, DC_ELEMENT_FIRE), 350);
    IS(instance(you, 0).strength, 50);
    give(you, "haste");
    HOLDS(dc_attribute(world, you, DC_MOVE_TIME) == 250 && instance(you, 0).strength == 100);
    IS(give_scaled(you, "haste", 0), DC_ERROR_ARGUMENT);
    IS(give_scaled(you, "haste", DC_MAX_PERCENT + 1), DC_ERROR_ARGUMENT);
}

TEST("a hit gives each of its statuses its own strength")
{
    begin("siege");
    const dc_affliction statuses[] = {{.status = status_id("blind")},
                                      dc_affliction_of(status_id("slow"))};
    const int32_t strengths[] = {10, 30};
    dc_hit hit = MAKE_HIT(DC_ENVIRONMENT, you, DIRECT);
    hit.statuses = statuses;
    hit.strengths = strengths;
    hit.status_count = COUNT(statuses);
    resolve(hit);
    HOLDS(!has(you, "blind") && dc_attribute(world, you, DC_ATTACK_TIME) == 650);
}

TEST("the event of a status that costs a turn says so")
{
    begin("siege");
    give(you, "concentrate");
    HOLDS(event(DC_EVENT_STATUS_ON)->costs_turn);
    give(you, "focus");
    HOLDS(!event(DC_EVENT_STATUS_ON)->costs_turn);
}
