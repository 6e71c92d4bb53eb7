/* Rules files: what they change, what they refuse, and that printed ones read back. */
#include "fixture.h"
#include "store/rules.h"

static dc_row row_of(const dc_world *world, const char *mode, dc_relation relation, dc_kind kind,
                     const char *role)
{
    return dc_policy(world, dc_find(world, DC_NAMES_MODE, mode), relation, kind,
                     role ? dc_find(world, DC_NAMES_ROLE, role) : DC_ROLE_NONE);
}

static dc_status_def status_of(const dc_world *world, const char *name)
{
    int32_t id = dc_find(world, DC_NAMES_STATUS, name);
    dc_status_def def;
    ck_assert_int_ge(id, 0);
    ck_assert_int_eq(dc_get_status_def(world, id, &def, sizeof def), DC_OK);
    return def;
}

TEST("a file overrides only what it names")
{
    dc_world *world = rules_from("modes: {siege: {ally: {splash: {knockback: 0%}}}}");
    dc_row splash = row_of(world, "siege", DC_RELATION_ALLY, DC_KIND_SPLASH, NULL);
    ck_assert_int_eq(splash.knockback, 0);
    ck_assert_int_eq(splash.damage, 65);
    ck_assert_int_eq(row_of(world, "siege", DC_RELATION_ALLY, DC_KIND_DOT, NULL).knockback, 65);
    ck_assert_int_eq(dc_get_setting(world, DC_SETTING_BLEEDOUT), 20000);
}

TEST("one modifier changes and the others stay")
{
    dc_world *world = rules_from("statuses: {fear: {modifiers: {attack: -50%}}}");
    dc_actor actor = DC_NOBODY;
    dc_add_actor(world, &(dc_actor_def){.size = sizeof(dc_actor_def)}, &actor);
    dc_set_trait(world, actor, DC_TRAIT_ATTRIBUTE, DC_DEFENSE, 20);
    dc_cause cause = dc_cause_of(world, DC_ENVIRONMENT, NULL);
    dc_affliction fear = {.status = dc_find(world, DC_NAMES_STATUS, "fear")};
    dc_afflict(world, actor, &cause, &fear, NULL);
    ck_assert_int_eq(dc_attribute(world, actor, DC_ATTACK), 5);
    ck_assert_int_eq(dc_attribute(world, actor, DC_DEFENSE), 15);
}

TEST("a setting answers to its Creation Kit name")
{
    dc_world *world = rules_from("settings: {fFriendHitTimer: 4.5, iAllyHitCombatAllowed: 2}");
    ck_assert_int_eq(dc_get_setting(world, DC_SETTING_FRIEND_HIT_TIMER), 4500);
    ck_assert_int_eq(dc_get_setting(world, DC_SETTING_ALLY_HITS_IN_COMBAT), 2);
}

TEST("a new mode may be named, and use a new role, before either is defined")
{
    dc_world *world = rules_from("mode: guarded\n"
                                 "modes: {guarded: {like: scaled, roles: {envoy: {dot: 10}}}}\n"
                                 "roles: [envoy]\n");
    ck_assert_str_eq(dc_name(world, DC_NAMES_MODE, dc_get_mode(world)), "guarded");
    ck_assert_int_eq(row_of(world, "guarded", DC_RELATION_ALLY, DC_KIND_DOT, "envoy").damage, 10);
    ck_assert_int_eq(row_of(world, "guarded", DC_RELATION_ALLY, DC_KIND_DIRECT, "envoy").damage,
                     50);
}

TEST("a role's rows can be taken away")
{
    dc_world *world = rules_from("modes: {roles: {roles: {pet: none}}}");
    ck_assert_int_eq(row_of(world, "roles", DC_RELATION_ALLY, DC_KIND_DIRECT, "pet").damage, 100);
    ck_assert_int_eq(row_of(world, "roles", DC_RELATION_ALLY, DC_KIND_DIRECT, "summon").damage, 0);
}

TEST("a status that is like another takes all but its names")
{
    dc_status_def venom = status_of(rules_from("statuses: {venom: {like: poison}}"), "venom");
    ck_assert_int_eq(venom.type, DC_TYPE_DAMAGE_OVER_TIME);
    ck_assert_int_eq(venom.cap, 7);
    ck_assert_int_eq(venom.alias_count, 0);
}

static const struct {
    const char *text;
    int line;
    const char *word; /* that the message must offer or name */
} faults[] = {
    {"mode: off\nsetings: {}\n", 2, "'settings'"},
    {"mode: off\nfriend_hit_timer: 5s\n", 2, "'settings:'"},
    {"settings:\n  bleedout:5s\n", 2, "a space"},
    {"version: 1\nmode:\xC2\xA0off\nroles: []\n", 2, "not YAML"},
    {"```yaml\nmode: off\n```\n", 1, "not YAML"},
    {"modes:\n  off:\n    description: Note: this\n", 3, "not YAML"},
    {"statuses:\n  tiny: {look: @}\n", 2, "not YAML"},
    {"modes:\n  off: &off {self: 1}\n  full: {<<: *off}\n", 3, "merge"},
    {"mode: off\nroles: []\nsettings: {}\nRoles: []\n", 4, "line 2"},
    {"mode: seige\n", 1, "'siege'"},
    {"version: 2\nnovelty: yes\n", 1, "version 2"},
    {"settings:\n  bleedout: 1s\n  revive_buble: 1s\n", 3, "'revive_bubble'"},
    {"settings:\n  friend_hit_timer: 1\n  fFriendHitTimer: 2\n", 3, "fFriendHitTimer"},
    {"settings:\n  bleedout: 1s\n  splash_edge: 101\n", 3, "100%"},
    {"settings:\n  strike_limit: 99999999999999999999\n", 2, "strike_limit"},
    {"modes:\n  seige: {ally: 0}\n", 2, "'siege'"},
    {"modes:\n  siege:\n    ally: {splahs: 0}\n", 3, "'splash'"},
    {"modes:\n  siege:\n    ally: {dot: {damgae: 0}}\n", 3, "'damage'"},
    {"modes:\n  siege:\n    ally: -1%\n", 3, "0%"},
    {"modes:\n  siege:\n    roles: {medik: 0}\n", 3, "'medic'"},
    {"statuses:\n  posion: {cap: 3}\n", 2, "'poison'"},
    {"statuses:\n  poison:\n    every: 0ms\n", 3, "every"},
    {"statuses:\n  poison:\n    stackin: stack\n", 3, "'stacking'"},
    {"statuses:\n  poison:\n    flags: [riksy]\n", 3, "'risky'"},
    {"statuses:\n  poison: {amount: 1000000000, step: 1}\n", 2, "ticks"},
    {"statuses:\n  blind: {}\n  dark: {}\n", 3, "'blind'"},
    {"statuses:\n  slow:\n    aliases: [dark]\n", 3, "blind"},
    {"statuses:\n  rot: {type: damage_over_time}\n", 2, "'amount'"},
    {"statuses:\n  early: {like: late}\n  late: {type: buff}\n", 2, "'late'"},
    {"\nroles: [a_name_that_is_far_too_long_to_fit]\n", 2, "31"},
};

TEST_EACH("a fault gives its line and a helpful word, and changes nothing", i, COUNT_OF(faults))
{
    problem problem = rules_problem(faults[i].text);
    ck_assert_int_eq(problem.line, faults[i].line);
    ASSERT_MENTIONS(problem, faults[i].word);
}

static char *printed(const dc_world *world)
{
    buffer text = {0};
    FILE *out = open_memstream(&text.data, &text.size);
    rules_print(world, rules_from("{}"), out);
    ck_assert_int_eq(fclose(out), 0);
    return kept(text.data);
}

static const char *const changes[] = {
    "{}",
    "settings: {friend_hit_gap: 1ms, risky_guard: no, modifier_floor: -50}",
    "statuses: {zombie: {flags: [], prevents: [], modifiers: {move_time: 0}, overlay: ''}}",
    "statuses: {blind: {aliases: [], duration: forever}, poison: {stacking: refresh, cap: 2}}",
    "statuses: {poison: {type: debuff, duration: 1s}, haste: {like: regen}}",
    "statuses: {fear: {elements: {ice: 5}, modifiers: {sight: 1, evasion: 2, attack: 0}}}",
    "modes: {roles: {roles: {medic: none, pet: {dot: {edge: 5}}}}, off: {self: {splash: {edge: "
    "0}}}}",
    "roles: ['no', 'a: b', Zoë, '%n', '\"q\"']\nmodes: {'#1': {like: off, roles: {'a: b': 7}}}",
    "elements: [salt]\nattributes: [luck]\nstatuses:\n"
    "  one: {type: buff, prevents: [two, one], modifiers: {luck: 5}, resists: {two: 10}}\n"
    "  two: {like: burn, element: salt, description: 'it''s \\ odd, [yes]'}\n",
};

TEST_EACH("printed rules read back as the same rules and the same text", i, COUNT_OF(changes))
{
    dc_world *changed = rules_from(changes[i]);
    dc_world *again = rules_from(printed(changed));
    ck_assert(strcmp(printed(again), printed(changed)) == 0);
    ck_assert_uint_eq(dc_rules_hash(again), dc_rules_hash(changed));
}

static problem_list advice_on(const char *text)
{
    problem problem;
    tree tree;
    ck_assert(tree_parse("test", text, strlen(text), &tree, &problem));
    remarks remarks = {0};
    rules_advise(tree.nodes.items, rules_from("{}"), rules_from(text), &remarks);
    tree_free(&tree);
    LIST_EACH (const struct problem, each, remarks.pitfalls)
        problem_keep(&remarks.warnings, each);
    LIST_FREE(remarks.pitfalls);
    kept(remarks.warnings.items);
    return remarks.warnings;
}

TEST("the default rules earn no warning")
{
    ck_assert_int_eq(advice_on(printed(rules_from("{}"))).count, 0);
}

static const char *const regrettable[] = {
    "modes:\n  off: {ally: {splash: {knockback: 100}}}\n",
    "modes:\n  off: {friend: {direct: {status: 50}}}\n",
    "\nsettings: {revive_bubble: 0}\n",
    "statuses:\n  posion: {type: debuff}\n",
    "statuses:\n  poison: {duration: 5s}\n",
};

TEST_EACH("a pitfall earns a warning at its line", i, COUNT_OF(regrettable))
{
    problem_list advice = advice_on(regrettable[i]);
    ck_assert_int_eq(advice.count, 1);
    ck_assert_int_eq(advice.items->line, 2);
}

static dc_world *sample(const char *name)
{
    problem problem;
    const data_request request = {unit_source_path("data"), &name, .rules_count = 1};
    dc_world *world = kept(data_load_rules(&request, &problem));
    ck_assert_msg(world, "%s", problem.text);
    return world;
}

TEST("the stendhal sample makes its three departures")
{
    dc_world *world = sample("stendhal");
    ck_assert_uint_eq(status_of(world, "poison").flags, DC_STATUS_REVERSES);
    ck_assert_uint_eq(status_of(world, "zombie").flags, 0);
    ck_assert_int_eq(status_of(world, "zombie").effect_count, 1);
    ck_assert_int_eq(status_of(world, "shock").stumble_after, 5);
}

TEST("the harbor-before sample blocks direct fire and guards no revive")
{
    dc_world *world = sample("harbor-before");
    dc_mode_def mode;
    dc_get_mode_def(world, dc_get_mode(world), &mode, sizeof mode);
    for (int kind = 0; kind < DC_KINDS; kind++)
        ck_assert_int_eq(mode.rows[DC_RELATION_ALLY][kind].damage,
                         kind == DC_KIND_DIRECT ? 0 : 100);
    ck_assert(mode.friendlies_break_revives);
    ck_assert_uint_eq(dc_check_mode(world, dc_get_mode(world)), DC_WARNING_SPLASH_WITHOUT_BUBBLE);
}
