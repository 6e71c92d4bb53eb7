/* YAML as people save it, and as nobody should. */
#include <stdio.h>

#include "fixture.h"
#include "store/rules.h"

static const char clean[] = "settings:\n  bleedout: 5s\n  splash_edge: 35\n"
                            "statuses:\n  blind:\n    forbids:\n      - cast\n";

static const char *const alike[] = {
    "settings: {bleedout: 5, splash_edge: 35}\nmodes: ~\nstatuses: {blind: {forbids: cast}}",
    "settings:\r\n  bleedout: 5s\r\n  splash_edge: 35\r\nstatuses: {blind: {forbids: cast}}\r\n",
    "\xEF\xBB\xBFsettings: {bleedout: 5000ms, splash_edge: 35%}\nstatuses: {blind: {forbids: "
    "cast}}",
    "settings:\n\tbleedout:\t5s\t# short\n\t\n\tsplash_edge: 35\n"
    "statuses:\n\tblind:\n\t\tforbids:\n\t\t\t-\tcast\n",
    "\xEF\xBB\xBF\t# a note\nsettings:\r\n\tbleedout: 5\r\n\tsplash_edge: 35\r\n"
    "statuses: {blind: {forbids: cast}}",
    "SETTINGS: {BleedOut: 5S, Splash_Edge: 35}\nStatuses: {BLIND: {Forbids: [Cast]}}\n",
    "\n\n---\nsettings:  \n\n  bleedout: '10 turns'  \n\n  splash_edge: \"35 %\"\n\n"
    "statuses: {dark: {forbids: [cast,]}}\n...\n",
    "settings:\n  bleedout: 5s\n\t# a note\n  splash_edge: 35\nstatuses: {blind: {forbids: "
    "cast}}\n",
};

TEST_EACH("an untidy file reads as the clean one does", i, COUNT_OF(alike))
{
    ck_assert_uint_ne(dc_rules_hash(rules_from(clean)), dc_rules_hash(rules_from("{}")));
    ck_assert_uint_eq(dc_rules_hash(rules_from(alike[i])), dc_rules_hash(rules_from(clean)));
}

static const struct {
    const char *text;
    int line;
} refused[] = {
    {"", 1},
    {"\njust words\n", 2},
    {"- a\n- list\n", 1},
    {"mode: off\n---\nmode: full\n", 2},
    {"mode: off\nsettings: {}\nMODE: full\n", 3},
    {"settings:\n  bleedout: 5s\n\trevive_time: 1s\n", 3},
    {"settings:\n  bleedout: 5s\n revive_time: 1s\n", 3},
    {"settings:\n  bleedout:\n", 2},
    {"\n\nmode: caf\xE9 noir\n", 3},
    {"mode: \"of\\0f\"\n", 1},
    {"\nmode: !!str off\n", 2},
    {"\n[a, b]: c\n", 2},
    {"\nroles: &loop [*loop]\n", 2},
    {"\nroles: *nowhere\n", 2},
    {"\nroles: [\"red\\e[31m\"]\n", 2},
};

TEST_EACH("an ambiguous file is refused at its line", i, COUNT_OF(refused))
{
    problem problem = rules_problem(refused[i].text);
    ck_assert_int_eq(problem.line, refused[i].line);
    ASSERT_MENTIONS(problem, "rules.yaml:");
    ck_assert_ptr_null(strchr(problem.text, '\x1b'));
}

TEST("an alias stands for what its anchor holds")
{
    dc_world *world = rules_from("modes: {full: {ally: &half {splash: 50}, friend: *half}}");
    int32_t full = dc_find(world, DC_NAMES_MODE, "full");
    ck_assert_int_eq(dc_policy(world, full, DC_RELATION_FRIEND, DC_KIND_SPLASH, 0).damage, 50);
}

static bool parses(const char *text)
{
    problem problem;
    tree tree;
    bool fine = tree_parse("test", text, strlen(text), &tree, &problem);
    tree_free(&tree);
    return fine;
}

TEST("nesting is allowed up to the limit and no further")
{
    const int lists = TREE_DEPTH_LIMIT - 1;
    ck_assert(parses(repeated(repeated("a: ", "[", lists, ""), "]", lists, "")));
    ck_assert(!parses(repeated(repeated("a: ", "[", lists + 1, ""), "]", lists + 1, "")));
    ck_assert(!parses(repeated("a: ", "[", 200000, "")));
}

TEST("aliases that explode are refused")
{
    char text[1024] = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; i++)
        (void)snprintf(text + strlen(text), sizeof text - strlen(text),
                       "a%d: &a%d [*a%d, *a%d, *a%d, *a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1,
                       i - 1, i - 1, i - 1, i - 1);
    ck_assert(!parses(text));
    ck_assert(!parses(repeated(repeated("a: &a ", "x", 100000, "\nb: ["), "*a, ", 1000, "]")));
}

TEST("a directory, a missing file and one over the limit are refused by name")
{
    const char *paths[] = {
        unit_source_path("data"),
        unit_scratch_path("missing.yaml"),
        unit_scratch_file("large.yaml", repeated("mode: off", "\n", TREE_SIZE_LIMIT, "")),
    };
    for (int i = 0; i < COUNT_OF(paths); i++) {
        problem problem;
        tree tree;
        ck_assert(!tree_load(paths[i], &tree, &problem));
        ASSERT_MENTIONS(problem, paths[i]);
    }
}
