/* Names, settings, and the statuses, elements and attributes that a host adds. */
#include "arena.h"

#include <stdio.h>

TEST("every name is found again in any case, and nothing else is")
{
    begin("siege");
    for (int names = 0; names <= DC_NAMES_OFFENCE; names++) {
        const dc_world *owner = names < DC_NAMES_SETTING ? world : NULL;
        int32_t count = dc_count(owner, names);
        HOLDS(count > 0);
        for (int32_t id = 0; id < count; id++) {
            char loud[DC_NAME_SIZE];
            snprintf(loud, sizeof loud, "%s", dc_name(owner, names, id));
            loud[0] -= 'a' - 'A';
            IS(dc_find(owner, names, loud), id);
        }
        IS(dc_find(owner, names, "nonesuch"), DC_NONE);
        IS(dc_find(owner, names, ""), DC_NONE);
        IS(dc_find(owner, names, NULL), DC_NONE);
        HOLDS(!*dc_name(owner, names, count) && !*dc_name(owner, names, DC_NONE));
        HOLDS(!*dc_describe(owner, names, count) && !*dc_describe(owner, names, DC_NONE));
    }
    IS(dc_count(world, DC_NAMES_OFFENCE + 1), 0);
    IS(dc_count(NULL, DC_NAMES_EVENT), DC_EVENT_SUPPOSED + 1);
    IS(dc_count(NULL, DC_NAMES_REASON), DC_REASON_NO_SELF_REVIVE + 1);
    SAME_TEXT(dc_name(NULL, DC_NAMES_REASON, DC_REASON_REVIVE_BUBBLE), "revive_bubble");
}

TEST("statuses, modes, settings, errors, flags and warnings are each explained")
{
    static const dc_names explained[] = {DC_NAMES_STATUS, DC_NAMES_MODE,        DC_NAMES_SETTING,
                                         DC_NAMES_ERROR,  DC_NAMES_STATUS_FLAG, DC_NAMES_WARNING};
    begin("siege");
    for (int i = 0; i < COUNT(explained); i++)
        for (int32_t id = 0; id < dc_count(world, explained[i]); id++)
            HOLDS(*dc_describe(world, explained[i], id));
    SAME_TEXT(dc_describe(world, DC_NAMES_ROLE, DC_ROLE_PET), "");
}

TEST("the tolerance settings answer to their Creation Kit names, with its defaults")
{
    static const struct {
        const char *name, *kit_name;
        int64_t initial;
    } kit[] = {{"friend_hit_timer", "fFriendHitTimer", 10000},
               {"friend_hit_gap", "fFriendMinimumLastHitTime", 500},
               {"friend_hits_in_combat", "iFriendHitCombatAllowed", 3},
               {"friend_hits_out_of_combat", "iFriendHitNonCombatAllowed", 0},
               {"ally_hits_in_combat", "iAllyHitCombatAllowed", 1000},
               {"ally_hits_out_of_combat", "iAllyHitNonCombatAllowed", 3}};
    begin("siege");
    for (int i = 0; i < COUNT(kit); i++) {
        dc_setting setting = dc_find(NULL, DC_NAMES_SETTING, kit[i].kit_name);
        SAME_TEXT(dc_about_setting(setting)->name, kit[i].name);
        IS(dc_get_setting(world, setting), kit[i].initial);
    }
}

TEST("each setting takes its whole range and nothing outside it")
{
    begin("siege");
    int32_t count = dc_count(NULL, DC_NAMES_SETTING);
    for (int32_t setting = 0; setting < count; setting++) {
        const dc_setting_info *info = dc_about_setting(setting);
        IS(dc_get_setting(world, setting), info->initial);
        set(setting, info->least);
        set(setting, info->most);
        IS(dc_set_setting(world, setting, info->least - 1), DC_ERROR_ARGUMENT);
        IS(dc_set_setting(world, setting, info->most + 1), DC_ERROR_ARGUMENT);
        reload();
        IS(dc_get_setting(world, setting), info->most);
    }
    HOLDS(!dc_about_setting(count) && !dc_get_setting(world, count));
    IS(dc_set_setting(world, count, 0), DC_ERROR_ARGUMENT);
}

TEST("a span that has begun keeps its end when its setting changes")
{
    begin("siege");
    fell(you);
    set(DC_SETTING_BLEEDOUT, 1000);
    IS(dc_time_left(world, you, DC_TIMER_BLEEDOUT), 20000);
}

TEST("a host adds an attribute, an element and a status that uses both")
{
    begin("siege");
    int32_t mana;
    int32_t acid;
    OK(dc_add_name(world, DC_NAMES_ATTRIBUTE, "mana", &mana));
    OK(dc_add_name(world, DC_NAMES_ELEMENT, "acid", &acid));
    dc_status_def def = blank_status("corrode");
    def.type = DC_TYPE_DAMAGE_OVER_TIME;
    def.stacking = DC_STACKING_STACK;
    def.cap = 2;
    def.amount = 20;
    def.every = 1000;
    def.step = 10;
    def.element = acid;
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_ATTRIBUTE, mana, -20};
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_ELEMENT, acid, 50};
    strcpy(def.aliases[def.alias_count++], "rust");
    define(&def);
    IS(dc_attribute(world, you, mana), 0);
    set_base(you, mana, 50);
    give(you, "corrode");
    give(you, "rust");
    reload();
    IS(dc_attribute(world, you, mana), 30);
    advance(1000);
    IS(hp(you), 60);
}

TEST("a queue of timed statuses runs one at a time, and only the active one counts")
{
    begin("siege");
    dc_status_def def = blank_status("chant");
    def.stacking = DC_STACKING_QUEUE;
    def.cap = 3;
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_ATTRIBUTE, DC_ATTACK, 100};
    define(&def);
    AFFLICT(you, you, "chant", .duration = 1000);
    AFFLICT(you, you, "chant", .duration = 2000);
    IS(dc_attribute(world, you, DC_ATTACK), 20);
    advance(2999);
    HOLDS(has(you, "chant") == 1 && dc_attribute(world, you, DC_ATTACK) == 20);
    advance(1);
    IS(dc_attribute(world, you, DC_ATTACK), 10);
}

TEST("Stendhal's own rules are edits to three definitions, which instances take on at once")
{
    begin("siege");
    give(you, "poison");
    give(you, "shock");
    give(you, "zombie");
    uint64_t before = dc_rules_hash(world);
    dc_status_def poison = definition("poison");
    dc_status_def shock = definition("shock");
    dc_status_def zombie = definition("zombie");
    poison.flags |= DC_STATUS_REVERSES;
    shock.stumble_after = 5;
    zombie.flags = 0;
    IS(define(&poison), status_id("poison"));
    define(&shock);
    define(&zombie);
    HOLDS(dc_rules_hash(world) != before);
    for (int i = 0; i < 5; i++)
        IS(attempt(you, DC_ACT_MOVE).answer, DC_ANSWER_REVERSED);
    IS(attempt(you, DC_ACT_MOVE).answer, DC_ANSWER_LOST);
    IS(HEAL(you, you, .amount = 5)->hp_lost, 0);
}

TEST("a name or alias belongs to one status")
{
    begin("siege");
    dc_status_def def = blank_status("Dark");
    IS(dc_define_status(world, &def, NULL), DC_ERROR_NAME);
    def = blank_status("gloom");
    strcpy(def.aliases[def.alias_count++], "blind");
    IS(dc_define_status(world, &def, NULL), DC_ERROR_NAME);
    int32_t id;
    OK(dc_add_name(world, DC_NAMES_ROLE, "MEDIC", &id));
    IS(id, DC_ROLE_MEDIC);
}

static dc_error add_numbered(dc_names names, int32_t number)
{
    char name[DC_NAME_SIZE];
    snprintf(name, sizeof name, "number %d", (int)number);
    dc_status_def status = blank_status(name);
    dc_mode_def mode = blank_mode(name);
    if (names == DC_NAMES_STATUS)
        return dc_define_status(world, &status, NULL);
    return names == DC_NAMES_MODE ? dc_define_mode(world, &mode, NULL)
                                  : dc_add_name(world, names, name, NULL);
}

TEST_EACH("each set of names fills to its limit and no further", names, DC_NAMES_SETTING)
{
    int32_t limit = names == DC_NAMES_ATTRIBUTE ? DC_MAX_ATTRIBUTES : DC_MAX_NAMES;
    begin("siege");
    while (dc_count(world, names) < limit)
        OK(add_numbered(names, dc_count(world, names)));
    IS(add_numbered(names, limit), DC_ERROR_LIMIT);
    OK(add_numbered(names, limit - 1));
    reload();
    IS(dc_count(world, names), limit);
}

TEST("an actor holds a limited number of statuses")
{
    begin("siege");
    for (int i = 0; i <= DC_MAX_INSTANCES; i++) {
        char key[DC_NAME_SIZE];
        snprintf(key, sizeof key, "ability %d", i);
        IS(AFFLICT(you, you, "cooldown", .key = key),
           i < DC_MAX_INSTANCES ? DC_REASON_NONE : DC_REASON_CAP);
    }
    reload();
    fell(you);
    IS(seen(DC_EVENT_STATUS_OFF), DC_MAX_INSTANCES);
}
