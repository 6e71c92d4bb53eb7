/* Content files: merged, cross-referenced and checked, with every fault at its line. */
#include "fixture.h"

static const item *item_in(const content *content, const char *id)
{
    return &content->items.items[content_find(content, TABLE_ITEM, id)];
}

TEST("a row may name one that is defined later, in any letter case")
{
    const content *content =
        content_with("creatures: {gull: {name: gull, stats: {hp: 1}, uses: PECK}}\n"
                     "items: {peck: {name: peck, shape: touch, cooldown: 3 turns, radius: 1.5}}\n");
    const creature *gull = &content->creatures.items[content_find(content, TABLE_CREATURE, "gull")];
    ck_assert_int_eq(gull->uses.items[0], content_find(content, TABLE_ITEM, "peck"));
    ck_assert_int_eq(item_in(content, "peck")->cooldown, 1500);
    ck_assert_int_eq(item_in(content, "peck")->radius, 15);
}

TEST("a status's alias is the same mention as its name")
{
    const content *content = content_with("items: {salve: {name: salve, cures: [dark, blind]}}");
    const int32_t *cures = item_in(content, "salve")->cures.items;
    ck_assert_int_eq(cures[0], cures[1]);
    ck_assert_str_eq(content_id(content, TABLE_STATUS, cures[0]), "blind");
}

TEST("a layer patches the row of its id")
{
    const content *content = content_with("items: {frag: {name: dud, class: grenade, shape: lob}}");
    ck_assert_int_eq(content->items.count, shipped_data()->content->items.count);
    ck_assert_int_eq(item_in(content, "frag")->amount, 30);
    ck_assert_str_eq(item_in(content, "frag")->name, "dud");
}

#define ONE_BOARD(keys)                                                                            \
    "districts:\n  pit: {name: Pit, fill: wall, floor: floor, wall: wall, boards: [{label: "       \
    "Pit, " keys "}]}\n"

static const struct {
    const char *text;
    const char *word;
} faults[] = {
    {"future: {}\nversion: 2\n", "newer"},
    {"items:\n  dud: {name: dud, amuont: 1}\n", "'amount'"},
    {"items:\n  dud: {name: dud, statuses: {posion: 50%}}\n", "'poison'"},
    {"items:\n  dud: {name: dud, statuses: {poison: {every: 0ms}}}\n", "every"},
    {"items:\n  dud: {name: dud, element: fier}\n", "'fire'"},
    {"items:\n  dud: {name: dud, class: grenade}\n", "lob"},
    {"items:\n  dud: {name: \"\\e[2J\"}\n", "name"},
    {"creatures:\n  gull: {name: gull, stats: {hp: 1}, uses: [farg]}\n", "'frag'"},
    {"creatures:\n  gull: {name: gull}\n", "'stats'"},
    {ONE_BOARD("task: slay, enemies: {creatures: {drowned: 1}}"), "`unique`"},
    {ONE_BOARD("task: rescue, people: {creatures: {townsfolk: 1}}"), "`begins_with`"},
};

TEST_EACH("a fault gives its file, its line and a helpful word", i, COUNT_OF(faults))
{
    problem problem;
    ck_assert_ptr_null(with_draft(faults[i].text, shipped_data()->rules, &problem));
    ASSERT_MENTIONS(problem, "draft.yaml:2: ");
    ASSERT_MENTIONS(problem, faults[i].word);
}

TEST("an id in two files is refused, naming both")
{
    problem problem;
    ck_assert(file_make_parents(unit_scratch_path("content/a.yaml"), &problem));
    unit_scratch_file("content/a.yaml", "items:\n  dud: {name: dud}\n");
    unit_scratch_file("content/b.yaml", "\n\nitems:\n  DUD: {name: dud}\n");
    game_data data;
    ck_assert(!data_load(&(data_request){.directory = unit_scratch_path(".")}, &data, &problem));
    ASSERT_MENTIONS(problem, "a.yaml:2");
    ASSERT_MENTIONS(problem, "b.yaml:4");
    data_free(&data);
}

TEST("rules files apply in order, and the mode last")
{
    problem problem;
    const char *const files[] = {
        unit_scratch_file("a.yaml", "mode: off\nsettings: {bleedout: 1, revive_time: 1}"),
        unit_scratch_file("b.yaml", "settings: {bleedout: 2}"),
    };
    const data_request request = {unit_source_path("data"), files, COUNT_OF(files), .mode = "FULL"};
    const dc_world *rules = kept(data_load_rules(&request, &problem));
    ck_assert_int_eq(dc_get_setting(rules, DC_SETTING_BLEEDOUT), 2000);
    ck_assert_int_eq(dc_get_setting(rules, DC_SETTING_REVIVE_TIME), 1000);
    ck_assert_str_eq(dc_name(rules, DC_NAMES_MODE, dc_get_mode(rules)), "full");
}

TEST("a shipped file, which is parsed ahead, gives the tree that parsing it would")
{
    problem problem;
    path_list paths;
    ck_assert(file_list(unit_source_path("data/content"), ".yaml", &paths, &problem));
    for (int i = 0; i < paths.count; i++) {
        tree loaded;
        tree parsed;
        const char *text = contents_of(paths.items[i]);
        ck_assert(tree_load(paths.items[i], &loaded, &problem));
        ck_assert(tree_parse(paths.items[i], text, strlen(text), &parsed, &problem));
        ck_assert_int_eq(loaded.nodes.count, parsed.nodes.count);
        const node *other = parsed.nodes.items;
        LIST_EACH (const node, each, loaded.nodes) {
            if (each->kind != other->kind || each->span != other->span ||
                each->where.file != other->where.file || each->where.line != other->where.line ||
                strcmp(each->text, other->text) != 0)
                ck_abort_msg("%s:%d differs", paths.items[i], other->where.line);
            other++;
        }
        tree_free(&loaded);
        tree_free(&parsed);
    }
    path_list_free(&paths);
}

TEST("a shipped file with one letter changed is read as it now stands")
{
    problem problem;
    tree tree;
    const char *text = contents_of(unit_source_path("data/content/items.yaml"));
    ck_assert(tree_load(unit_scratch_file("items.yaml", replaced(text, "\nitems:", "\nitemz:")),
                        &tree, &problem));
    ck_assert_ptr_nonnull(node_key(tree.nodes.items, "itemz"));
    tree_free(&tree);
}
