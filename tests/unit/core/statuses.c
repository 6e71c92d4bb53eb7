/* The table of 34 statuses: what each does to attributes and acts, and what a second one does. */
#include "arena.h"

enum { ATTRIBUTES = DC_ATTACK_TIME + 1 };
enum {
    MOVES = 1 << DC_ACT_MOVE,
    ATTACKS = 1 << DC_ACT_ATTACK,
    SPELLS = 1 << DC_ACT_CAST | 1 << DC_ACT_SPELL_ATTACK,
    ABILITIES = 1 << DC_ACT_ABILITY,
    TRAVEL = 1 << DC_ACT_TRAVEL,
    ALL = MOVES | ATTACKS | SPELLS | ABILITIES | TRAVEL | 1 << DC_ACT_OTHER
};

#define IGNORE .stacking = DC_STACKING_IGNORE
#define REFRESH .stacking = DC_STACKING_REFRESH

static const struct entry {
    const char *name;
    dc_status_type type;
    dc_stacking stacking;
    int32_t cap;
    int32_t changes[ATTRIBUTES];
    int32_t fire, ice;
    uint32_t forbids;
    bool risky;
} table[] = {
    {"poison", DC_TYPE_DAMAGE_OVER_TIME, .stacking = DC_STACKING_STACK, .cap = 7},
    {"burn", DC_TYPE_DAMAGE_OVER_TIME, REFRESH, .changes = {[DC_ATTACK] = -25}},
    {"blind", DC_TYPE_DEBUFF, REFRESH, .changes = {[DC_ACCURACY] = -50, [DC_SIGHT] = -90}},
    {"confuse", DC_TYPE_DEBUFF, IGNORE, .forbids = TRAVEL},
    {"dizzy", DC_TYPE_DEBUFF, REFRESH, .changes = {[DC_EVASION] = -50}},
    {"fear", DC_TYPE_DEBUFF, REFRESH, .changes = {[DC_ATTACK] = -25, [DC_DEFENSE] = -25}},
    {"freeze", DC_TYPE_DEBUFF, IGNORE, .forbids = MOVES | TRAVEL},
    {"oil", DC_TYPE_DEBUFF, REFRESH, .fire = 100},
    {"paralysis", DC_TYPE_DEBUFF, IGNORE, .forbids = ATTACKS},
    {"shock", DC_TYPE_DEBUFF, IGNORE},
    {"silence", DC_TYPE_DEBUFF, REFRESH, .forbids = SPELLS},
    {"sleep", DC_TYPE_DEBUFF, IGNORE, .forbids = ALL},
    {"slow", DC_TYPE_DEBUFF, REFRESH, .changes = {[DC_ATTACK_TIME] = 100}},
    {"heavy", DC_TYPE_DEBUFF, IGNORE, .changes = {[DC_MOVE_TIME] = 200}},
    {"weaken", DC_TYPE_DEBUFF, REFRESH, .changes = {[DC_MAX_HP] = -25}},
    {"zombie", DC_TYPE_DEBUFF, IGNORE, .changes = {[DC_MOVE_TIME] = 100}},
    {"doom", DC_TYPE_DEBUFF, IGNORE, .risky = true},
    {"stone", DC_TYPE_DEBUFF, IGNORE, .forbids = ALL, .risky = true},
    {"tiny", DC_TYPE_DEBUFF, IGNORE, .changes = {[DC_ATTACK] = -75, [DC_DEFENSE] = -75},
     .forbids = SPELLS | ABILITIES, .risky = true},
    {"berserk", DC_TYPE_MIXED, IGNORE, .changes = {[DC_ATTACK] = 100}, .forbids = TRAVEL,
     .risky = true},
    {"concentrate", DC_TYPE_MIXED, IGNORE, .changes = {[DC_ATTACK] = 100}},
    {"eat", DC_TYPE_HEAL_OVER_TIME, .stacking = DC_STACKING_QUEUE, .cap = 9},
    {"regen", DC_TYPE_HEAL_OVER_TIME, REFRESH},
    {"autoraise", DC_TYPE_BUFF, IGNORE},
    {"focus", DC_TYPE_BUFF, REFRESH, .changes = {[DC_ATTACK] = 50, [DC_ACCURACY] = 50}},
    {"haste", DC_TYPE_BUFF, REFRESH, .changes = {[DC_ATTACK_TIME] = -50, [DC_MOVE_TIME] = -50}},
    {"protect", DC_TYPE_BUFF, REFRESH, .changes = {[DC_DEFENSE] = 50}},
    {"shell", DC_TYPE_BUFF, REFRESH, .changes = {[DC_MAGIC_DEFENSE] = 50}},
    {"reflect", DC_TYPE_BUFF, REFRESH},
    {"warm", DC_TYPE_BUFF, REFRESH, .ice = -50},
    {"special", DC_TYPE_BUFF, REFRESH},
    {"cooldown", DC_TYPE_COOLDOWN, REFRESH},
    {"outfit", DC_TYPE_OUTFIT, REFRESH},
};

/* An actor with 200 in every attribute, and the status for `span`. */
static dc_actor bearer(const struct entry *entry, dc_time span)
{
    begin("siege");
    dc_actor actor = ADD(.team = ALLIES, .hp = 100, .flags = DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE);
    for (int32_t attribute = 0; attribute < ATTRIBUTES; attribute++)
        set_base(actor, attribute, 200);
    IS(AFFLICT(DC_ENVIRONMENT, actor, entry->name, .duration = span, .dose = 20, .every = 1000,
               .step = 1, .key = "dash"),
       DC_REASON_NONE);
    return actor;
}

TEST("there are 34 statuses: these and death")
{
    begin("siege");
    IS(dc_count(world, DC_NAMES_STATUS), 34);
    IS(COUNT(table) + 1, 34);
    IS(definition("death").flags & DC_STATUS_RISKY, DC_STATUS_RISKY);
}

TEST_EACH("each status changes what its row says and nothing else", index, COUNT(table))
{
    const struct entry *entry = &table[index];
    dc_actor actor = bearer(entry, 10000);
    IS(definition(entry->name).type, entry->type);
    for (int32_t attribute = 0; attribute < ATTRIBUTES; attribute++)
        IS(dc_attribute(world, actor, attribute), 200 + 2 * entry->changes[attribute]);
    IS(dc_element_factor(world, actor, DC_ELEMENT_FIRE), 100 + entry->fire);
    IS(dc_element_factor(world, actor, DC_ELEMENT_ICE), 100 + entry->ice);
    IS(dc_element_factor(world, actor, DC_ELEMENT_LIGHTNING), 100);
    for (int act = 0; act < DC_ACT_SPECIAL; act++)
        IS(ask(actor, (dc_act)act) == DC_ANSWER_FORBIDDEN, entry->forbids >> act & 1);

    cure(actor, entry->name, 0);
    for (int32_t attribute = 0; attribute < ATTRIBUTES; attribute++)
        IS(dc_attribute(world, actor, attribute), 200);
    for (int act = 0; act < DC_ACT_SPECIAL; act++)
        IS(ask(actor, (dc_act)act), DC_ANSWER_ALLOWED);
}

TEST_EACH("each status that lasts 2 s is gone at 2000 ms, unless it is stone", index, COUNT(table))
{
    const char *name = table[index].name;
    dc_actor actor = bearer(&table[index], 2000);
    advance(1999);
    reload();
    IS(has(actor, name), 1);
    advance(1);
    IS(has(actor, name), strcmp(name, "stone") == 0);
    if (!has(actor, name))
        IS(event(DC_EVENT_STATUS_OFF)->reason, DC_REASON_EXPIRED);
}

TEST_EACH("each status stacks as its row says", index, COUNT(table))
{
    const struct entry *entry = &table[index];
    dc_actor actor = bearer(entry, 2000);
    dc_time first = instance(actor, 0).time_left;
    dc_reason refusal = DC_REASON_NONE;
    for (int i = 0; i < 12; i++)
        refusal = AFFLICT(DC_ENVIRONMENT, actor, entry->name, .duration = 3000 + i, .dose = 20,
                          .every = 1000, .step = 1, .key = "dash");
    IS(has(actor, entry->name), entry->cap ? entry->cap : 1);
    if (entry->stacking == DC_STACKING_REFRESH) {
        IS(instance(actor, 0).time_left, 3011);
        return;
    }
    IS(instance(actor, 0).time_left, first);
    IS(refusal, entry->cap ? DC_REASON_CAP : DC_REASON_DUPLICATE);
    IS(event(DC_EVENT_STATUS_REFUSED)->reason, refusal);
}

TEST_EACH("only the risky statuses are kept off a lone player", index, COUNT(table))
{
    begin("siege");
    IS(give(you, table[index].name), table[index].risky ? DC_REASON_RISKY : DC_REASON_NONE);
}

TEST("the genre's other names are aliases")
{
    static const char *const pairs[][2] = {{"dark", "blind"},      {"Muddle", "confuse"},
                                           {"MUTE", "silence"},    {"condemned", "doom"},
                                           {"petrified", "stone"}, {"toad", "tiny"}};
    begin("siege");
    for (int i = 0; i < COUNT(pairs); i++)
        SAME_TEXT(dc_name(world, DC_NAMES_STATUS, status_id(pairs[i][0])), pairs[i][1]);
}

TEST("a shorter refresh loses, and a longer one takes over the source")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(grunt, "blind");
    advance(4000);
    IS(AFFLICT(you, grunt, "blind", .duration = 5999), DC_REASON_DUPLICATE);
    HOLDS(instance(grunt, 0).cause.instigator == DC_ENVIRONMENT);
    AFFLICT(you, grunt, "blind", .duration = 6001);
    SAME_TEXT(story(), "status_on");
    HOLDS(instance(grunt, 0).cause.instigator == you);
    advance(6000);
    IS(has(grunt, "blind"), 1);
}

TEST("modifiers add up, and their sum is at least -90")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    set_base(grunt, DC_ATTACK, 1000);
    give(grunt, "fear");
    give(grunt, "burn");
    IS(dc_attribute(world, grunt, DC_ATTACK), 500);
    give(grunt, "tiny");
    IS(dc_attribute(world, grunt, DC_ATTACK), 100);
    IS(dc_ask(world, grunt, DC_ACT_ATTACK, NULL)->attack_percent, 10);
    set(DC_SETTING_MODIFIER_FLOOR, -50);
    IS(dc_attribute(world, grunt, DC_ATTACK), 500);
    give(grunt, "berserk");
    IS(dc_attribute(world, grunt, DC_ATTACK), 750);
    IS(dc_get_trait(world, grunt, DC_TRAIT_ATTRIBUTE, DC_ATTACK), 1000);
}

TEST("when max HP falls HP is clamped, and when it returns HP stays")
{
    begin("siege");
    give(you, "weaken");
    IS(hp(you), 75);
    IS(HEAL(you, you, .amount = 50)->healed, 0);
    advance(10000);
    HOLDS(hp(you) == 75 && !dc_recap(world, you, 0));
    set_base(you, DC_MAX_HP, 60);
    IS(hp(you), 60);
    set_base(you, DC_MAX_HP, -5);
    IS(hp(you), 1);
}

TEST("a hit's own statuses do not change its strength")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    IS(HIT(you, grunt, .amount = 10, .element = DC_ELEMENT_FIRE, .status = "oil")->hp_lost, 10);
}

TEST("a client's view names the value affected, the overlay and the time left")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    AFFLICT(you, grunt, "poison", .dose = 9, .every = 1000, .step = 2);
    give(grunt, "protect");
    give(grunt, "oil");
    AFFLICT(you, grunt, "cooldown", .key = "dash");
    AFFLICT(you, grunt, "outfit", .key = "admiral");
    give(grunt, "tiny");
    advance(1);
    dc_status_view poison = view(grunt, 0);
    HOLDS(poison.type == DC_TYPE_DAMAGE_OVER_TIME && poison.time_left == 4999);
    SAME_TEXT(poison.name, "poison");
    SAME_TEXT(poison.overlay, definition("poison").overlay);
    static const char *const affects[] = {"hp", "defense", "fire", "dash"};
    for (int i = 0; i < COUNT(affects); i++)
        SAME_TEXT(view(grunt, i).affects, affects[i]);
    SAME_TEXT(view(grunt, 4).look, "admiral");
    SAME_TEXT(view(grunt, 5).look, "toad");
    HOLDS(!dc_view_status(world, grunt, 6, &poison, sizeof poison));
}
