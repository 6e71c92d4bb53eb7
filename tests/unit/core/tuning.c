/* A mode for one team, carried fractions, and new rules for a world in play. */
#include "arena.h"

static unsigned char rules[1 << 14];

/* Saves the arena's world as the rules to apply. */
static size_t save_rules(void)
{
    size_t size = dc_world_save(world, rules, sizeof rules);
    HOLDS(size <= sizeof rules);
    return size;
}

static int32_t add_name(dc_names names, const char *name)
{
    int32_t id = DC_NONE;
    OK(dc_add_name(world, names, name, &id));
    return id;
}

TEST("a team's own mode governs the hits that it makes, until it is taken away")
{
    begin("off");
    dc_actor grunt = join(HOSTILES);
    dc_actor other = join(HOSTILES);
    dc_actor friend = join(FRIENDS);
    OK(dc_set_team_mode(world, HOSTILES, mode_id("full")));
    OK(dc_set_team_mode(world, FRIENDS, mode_id("scaled")));
    reload();
    dc_cause cause = dc_cause_of(world, grunt, NULL);
    HOLDS(dc_may_strike(world, &cause, other));
    IS(HIT(grunt, other, .amount = 10)->hp_lost, 10);
    IS(HIT(friend, you, .amount = 10)->hp_lost, 5);
    IS(HIT(you, friend, .amount = 10)->blocked, DC_REASON_POLICY);
    OK(dc_set_team_mode(world, HOSTILES, DC_NONE));
    IS(dc_team_mode(world, HOSTILES), mode_id("off"));
    IS(HIT(grunt, other, .amount = 10)->blocked, DC_REASON_POLICY);
    IS(dc_set_team_mode(world, -1, 0), DC_ERROR_ARGUMENT);
    IS(dc_set_team_mode(world, ALLIES, dc_count(world, DC_NAMES_MODE)), DC_ERROR_ARGUMENT);
}

TEST_EACH("at a tenth, sixty hits of 1 take 60 HP, or 6 if fractions are carried", carried, 2)
{
    begin("siege");
    dc_mode_def def = blank_mode("tenth");
    def.rows[DC_RELATION_ALLY][DC_KIND_DIRECT].damage = 10;
    use_own_mode(&def);
    set(DC_SETTING_CARRY_FRACTIONS, carried);
    dc_actor ally = join_fighting(ALLIES);
    for (int hit = 1; hit <= 60; hit++) {
        int32_t foreseen = FORECAST(you, ally, .amount = 1)->hp_lost;
        IS(HIT(you, ally, .amount = 1)->hp_lost, foreseen);
        IS(100 - hp(ally), carried ? hit / 10 : hit);
        if (hit == 15)
            reload();
    }
}

TEST("applied rules change settings, mode and live statuses, and leave the fight alone")
{
    begin("full");
    set(DC_SETTING_BLEEDOUT, 7000);
    dc_status_def def = definition("slow");
    def.effects[0].value = 20;
    define(&def);
    size_t size = save_rules();

    begin("off");
    dc_actor grunt = join(HOSTILES);
    HIT(you, grunt, .amount = 30, .status = "slow");
    OK(dc_apply_rules(world, rules, size));
    HOLDS(dc_get_mode(world) == mode_id("full") &&
          dc_get_setting(world, DC_SETTING_BLEEDOUT) == 7000);
    HOLDS(hp(grunt) == 70 && dc_attribute(world, grunt, DC_ATTACK_TIME) == 600);
    SAME_TEXT(story(), "damage status_on");
}

TEST("applied rules are matched by name, so the world's own ids and definitions stay")
{
    begin("siege");
    dc_mode_def mode = blank_mode("gentle");
    mode.roles[mode.role_count++].role = add_name(DC_NAMES_ROLE, "scout");
    use_own_mode(&mode);
    dc_status_def def = blank_status("rust");
    int32_t rust = define(&def);
    dc_status_def later = blank_status("polish");
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_PREVENTS, define(&later), 0};
    def.element = add_name(DC_NAMES_ELEMENT, "acid");
    define(&def);
    size_t size = save_rules();

    begin("siege");
    def = blank_status("own");
    IS(define(&def), rust);
    int32_t cook = add_name(DC_NAMES_ROLE, "cook");
    add_name(DC_NAMES_ELEMENT, "salt");
    OK(dc_apply_rules(world, rules, size));
    IS(status_id("own"), rust);
    IS(definition("rust").effects[0].id, status_id("polish"));
    SAME_TEXT(dc_name(world, DC_NAMES_ELEMENT, definition("rust").element), "acid");
    IS(dc_policy(world, dc_get_mode(world), DC_RELATION_ALLY, DC_KIND_DIRECT, cook).damage, 100);
    IS(dc_policy(world, dc_get_mode(world), DC_RELATION_ALLY, DC_KIND_DIRECT, cook + 1).damage, 0);
}

TEST("rules that are damaged, or whose names clash, change nothing")
{
    begin("full");
    dc_status_def def = blank_status("rust");
    define(&def);
    size_t size = save_rules();

    begin("off");
    def = blank_status("decay");
    strcpy(def.aliases[def.alias_count++], "rust");
    define(&def);
    uint64_t before = dc_world_hash(world);
    IS(dc_apply_rules(world, rules, size), DC_ERROR_NAME);
    IS(dc_apply_rules(world, rules, size - 1), DC_ERROR_SNAPSHOT);
    HOLDS(dc_world_hash(world) == before);
}
