/* Chances, resistances, cures, immunity and rolls. */
#include "arena.h"

static void resist(dc_actor actor, const char *status, int32_t change)
{
    OK(dc_add_trait(world, actor, DC_TRAIT_RESISTANCE, status_id(status), change));
}

TEST("the chance after resistance is rounded down, and a roll at it succeeds")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    resist(grunt, "blind", 25);
    force_rolls(27);
    IS(HIT(you, grunt, .status = "blind", .chance = 35)->statuses[0].chance, 26);
    IS(event(DC_EVENT_STATUS_REFUSED)->reason, DC_REASON_RESISTED);
    HOLDS(last_roll.purpose == DC_PURPOSE_STATUS && last_roll.status == status_id("blind"));
    HOLDS(last_roll.sides == 100 && last_roll.chance == 26);
    HOLDS(last_roll.source == you && last_roll.target == grunt);
    force_rolls(26);
    HIT(you, grunt, .status = "blind", .chance = 35, .duration = 1000);
    IS(event(DC_EVENT_STATUS_ON)->amount, 26);
    IS(instance(grunt, 0).time_left, 1000);
}

TEST("a chance of 0 always fails, and one of 100 always succeeds")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    resist(grunt, "blind", 100);
    force_rolls(1);
    HIT(you, grunt, .status = "blind");
    force_rolls(5000);
    HIT(you, grunt, .status = "fear");
    HOLDS(!has(grunt, "blind") && has(grunt, "fear"));
    IS(give(grunt, "blind"), DC_REASON_NONE);
}

TEST("resistances from nature, gear and statuses add up, and are capped only when read")
{
    begin("siege");
    int32_t poison = status_id("poison");
    dc_status_def def = blank_status("antidote");
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_RESISTANCE, poison, 20};
    define(&def);
    resist(you, "poison", 30);
    give(you, "antidote");
    IS(dc_resistance(world, you, poison), 50);
    resist(you, "poison", 80);
    IS(dc_resistance(world, you, poison), 100);
    resist(you, "poison", -80);
    IS(dc_resistance(world, you, poison), 50);
    resist(you, "poison", -80);
    IS(dc_resistance(world, you, poison), 0);
    IS(dc_resistance(world, you, status_id("burn")), 0);
}

TEST("a status attack rides on its owner's direct physical hits, beside the hit's own")
{
    begin("siege");
    dc_actor rat = join(HOSTILES);
    OK(dc_set_trait(world, rat, DC_TRAIT_STATUS_ATTACK, status_id("poison"), 40));
    force_rolls(40);
    HIT(rat, you, SPLASH, .amount = 1);
    HIT(rat, you, .flags = DC_HIT_MAGIC, .amount = 1);
    HIT(rat, you, .flags = DC_HIT_BARE, .amount = 1);
    HEAL(rat, you, .amount = 1);
    IS(rolls, 0);
    IS(HIT(rat, you, .amount = 1, .status = "blind")->status_count, 2);
    HOLDS(has(you, "poison") && has(you, "blind"));
    force_rolls(41);
    HIT(rat, you, .amount = 1);
    IS(has(you, "poison"), 1);
}

TEST("a player has status attacks too, up to a limit")
{
    begin("siege");
    for (int32_t status = 0; status < DC_MAX_HIT_STATUSES; status++)
        OK(dc_set_trait(world, you, DC_TRAIT_STATUS_ATTACK, status, 100));
    IS(dc_set_trait(world, you, DC_TRAIT_STATUS_ATTACK, DC_MAX_HIT_STATUSES, 1), DC_ERROR_LIMIT);
    OK(dc_set_trait(world, you, DC_TRAIT_STATUS_ATTACK, 0, 0));
    OK(dc_set_trait(world, you, DC_TRAIT_STATUS_ATTACK, DC_MAX_HIT_STATUSES, 100));
    dc_actor grunt = join(HOSTILES);
    HIT(you, grunt, .amount = 1);
    IS(about(grunt)->status_count, DC_MAX_HIT_STATUSES);
}

TEST("a cure removes every instance of one status")
{
    begin("siege");
    give(you, "poison");
    give(you, "blind");
    give(you, "poison");
    cure(you, "poison", 0);
    SAME_TEXT(story(), "status_off status_off");
    IS(event_at(0)->reason, DC_REASON_CURED);
    HOLDS(!has(you, "poison") && has(you, "blind"));
}

TEST("each status has its own immunity timer, and the later end wins")
{
    begin("siege");
    cure(you, "poison", 5000);
    cure(you, "blind", 1000);
    cure(you, "fear", DC_FOREVER);
    advance(1000);
    IS(give(you, "blind"), DC_REASON_NONE);
    cure(you, "poison", 1000);
    IS(dc_immunity_left(world, you, status_id("poison")), 4000);
    cure(you, "poison", 6000);
    reload();
    advance(5999);
    IS(give(you, "poison"), DC_REASON_IMMUNE);
    advance(1);
    IS(give(you, "poison"), DC_REASON_NONE);
    IS(dc_immunity_left(world, you, status_id("poison")), 0);
    IS(dc_immunity_left(world, you, status_id("fear")), DC_FOREVER);
}

TEST("the dead take no status")
{
    begin("siege");
    dc_actor corpse = join(HOSTILES);
    fell(corpse);
    IS(give(corpse, "blind"), DC_REASON_DEAD);
}

TEST("a seed fixes the rolls, which cover every side about evenly")
{
    enum { SIDES = 6, ROLLS = 6000 };
    int32_t first[ROLLS];
    int counts[SIDES] = {0};
    begin("siege");
    dc_seed(world, 42);
    for (int i = 0; i < ROLLS; i++) {
        first[i] = dc_roll(world, DC_PURPOSE_HIT, SIDES, 0, you);
        HOLDS(first[i] >= 1 && first[i] <= SIDES);
        counts[first[i] - 1]++;
    }
    for (int side = 0; side < SIDES; side++)
        HOLDS(counts[side] > 850 && counts[side] < 1150);

    dc_seed(world, 42);
    reload();
    force_rolls(0);
    for (int i = 0; i < ROLLS; i++)
        IS(dc_roll(world, DC_PURPOSE_HIT, SIDES, 0, you), first[i]);
    IS(rolls, ROLLS);

    dc_seed(world, 43);
    int same = 0;
    for (int i = 0; i < ROLLS; i++)
        same += dc_roll(world, DC_PURPOSE_HIT, SIDES, 0, you) == first[i];
    HOLDS(same < 1150);
}

TEST("a host's own roll goes through the hook, under a purpose of its own")
{
    begin("siege");
    int32_t loot;
    OK(dc_add_name(world, DC_NAMES_PURPOSE, "loot", &loot));
    force_rolls(50);
    IS(dc_roll(world, loot, 20, 7, you), 20);
    HOLDS(last_roll.purpose == loot && last_roll.chance == 7 && last_roll.status == DC_NONE);
    dc_set_roll_hook(world, NULL, NULL);
    IS(dc_roll(world, loot, 1, 0, you), 1);
    IS(rolls, 1);
}

TEST("a status attack adds to the hit's own chance of that status")
{
    begin("siege");
    OK(dc_set_trait(world, you, DC_TRAIT_STATUS_ATTACK, status_id("blind"), 40));
    const dc_outcome *outcome = HIT(you, join(HOSTILES), .status = "blind", .chance = 25);
    HOLDS(outcome->status_count == 1 && outcome->statuses[0].chance == 65);
}

TEST("a status with no chance is no part of the hit")
{
    begin("siege");
    dc_hit hit = MAKE_HIT(you, join(HOSTILES), .amount = 1);
    hit.statuses = &(dc_affliction){.status = status_id("blind")};
    hit.status_count = 1;
    resolve(hit);
    SAME_TEXT(story(), "damage");
}
