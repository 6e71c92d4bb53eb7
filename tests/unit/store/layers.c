/* Mods and campaigns as layers over the shipped content. */
#include <string.h>

#include "campaign/game.h"
#include "draw/skin.h"
#include "store/fixture.h"
#include "store/save.h"
#include "support/shipped.h"
#include "support/unit.h"

static shelf *shelf_with(const char *first, const char *second)
{
    shelf *made = kept(allocate(sizeof *made));
    const char **mods = kept(allocate(2 * sizeof *mods));
    mods[0] = unit_scratch_file("first.yaml", first);
    mods[1] = second ? unit_scratch_file("second.yaml", second) : NULL;
    made->request =
        (data_request){unit_source_path("data"), .mods = mods, .mod_count = second ? 2 : 1};
    return made;
}

static const game_data *loaded(shelf *shelf, const char *campaign)
{
    problem problem;
    const game_data *data = shelf_get(shelf, campaign, NULL, &problem);
    ck_assert_msg(data, "%s", problem.text);
    return data;
}

static const item *item_of(const game_data *data, const char *id)
{
    return &data->content->items.items[content_find(data->content, TABLE_ITEM, id)];
}

TEST("a patch changes only what it names, and a later mod has the last word")
{
    const item *frag = item_of(
        loaded(shelf_with("items: {frag: {amount: 5, push: 3}}", "items: {FRAG: {amount: 6}}"),
               NULL),
        "frag");
    ck_assert(frag->amount == 6 && frag->push == 3 && frag->radius == 25);
    ck_assert_str_eq(frag->name, "frag grenade");
}

TEST("a patch changes, adds and takes away the rows of a keyed list")
{
    const game_data *data = loaded(
        shelf_with("items: {frost: {statuses: {slow: {chance: 50%}, freeze: none, blind: 10%}}}",
                   NULL),
        NULL);
    const item *frost = item_of(data, "frost");
    ck_assert_int_eq(frost->statuses.count, 2);
    ck_assert(frost->statuses.items[0].chance == 50 && frost->statuses.items[0].lasts == 8 * TURN);
    ck_assert_str_eq(content_id(data->content, TABLE_STATUS, frost->statuses.items[1].status),
                     "blind");
}

TEST("a row that is like another copies it, and leaves it alone")
{
    const game_data *data = loaded(
        shelf_with("items: {bigger: {like: big, push: 2}, big: {like: frag, amount: 99}}", NULL),
        NULL);
    const item *bigger = item_of(data, "bigger");
    ck_assert(bigger->amount == 99 && bigger->push == 2 && bigger->class == CLASS_GRENADE);
    ck_assert_int_eq(item_of(data, "frag")->amount, 30);
}

TEST("a long chain of likes may be given again by a later mod")
{
    const char *chain = "items: {a: {like: frag}, b: {like: a}, c: {like: b}, d: {like: c},\n"
                        "  e: {like: d}, f: {like: e}, g: {like: f, push: 4}}";
    const char *again = "items: {a: {like: oil}, b: {like: a}, c: {like: b}, d: {like: c},\n"
                        "  e: {like: d}, f: {like: e}, g: {like: f}}";
    const game_data *data = loaded(shelf_with(chain, again), NULL);
    ck_assert_str_eq(item_of(data, "g")->name, item_of(data, "oil")->name);
    ck_assert_int_eq(item_of(data, "g")->push, 0);
}

TEST("one file holds a status, its overlay and an item that brings it")
{
    shelf *shelf = shelf_with(
        "statuses: {tarred: {like: heavy, overlay: tarred}}\noverlays: {tarred: {mark: '7'}}\n"
        "items: {tar: {like: oil, statuses: [tarred]}}",
        NULL);
    const game_data *data = loaded(shelf, NULL);
    skin *skin = kept(allocate(sizeof *skin));
    problem problem;
    ck_assert(skin_load(skin, unit_source_path("data"), data, &problem));
    const overlay *tarred = LIST_FIND(skin->overlays, "tarred");
    ck_assert_str_eq(tarred->mark, "7");
    ck_assert_int_eq(item_of(data, "tar")->statuses.count, 1);
}

TEST("a campaign's layers apply only while it is played, on top of those of its model")
{
    shelf *shelf = shelf_with(
        "campaigns:\n  hot: {with: {items: {frag: {amount: 1, push: 5}}}}\n"
        "  hotter: {like: hot, main: yes, with: {mode: full, items: {frag: {amount: 2}}}}",
        NULL);
    const game_data *hotter = loaded(shelf, MAIN_CAMPAIGN);
    ck_assert(item_of(hotter, "frag")->amount == 2 && item_of(hotter, "frag")->push == 5);
    ck_assert_int_eq(dc_get_mode(hotter->rules), dc_find(hotter->rules, DC_NAMES_MODE, "full"));
    ck_assert_ptr_eq(loaded(shelf, "Hotter"), hotter);
    ck_assert_int_eq(item_of(loaded(shelf, CLASSIC), "frag")->amount, 30);
}

static const struct {
    const char *mod, *cause;
} clashes[] = {
    {"\nitmes: {}", "did you mean 'items'"},
    {"\nitems: {a: {like: b}, b: {like: a}}", "circle"},
    {"\nitems: {a: {like: farg}}", "did you mean 'frag'"},
    {"\nitems: {frag: {shape: shot}}", "a grenade needs"},
    {"\ncreatures: {drownd: {name: x}}", "'stats' is missing"},
    {"\nterrain: {floor: {symbol: '0'}}", "another terrain has this symbol"},
    {"\ncampaign: {districts: [quays, quays]}", "twice"},
    {"\ncampaigns: {classic: {like: classic}}", "circle"},
    {"\ncampaigns: {classic: {like: clasic}}", "did you mean 'classic'"},
};

TEST_EACH("a clash is reported at the mod's line", index, COUNT_OF(clashes))
{
    problem problem;
    ck_assert_ptr_null(shelf_get(shelf_with(clashes[index].mod, NULL), NULL, NULL, &problem));
    ASSERT_MENTIONS(problem, "first.yaml:2: ");
    ASSERT_MENTIONS(problem, clashes[index].cause);
}

TEST("a save finds its mods again, or names the one that is missing")
{
    problem problem;
    const game_data *data = loaded(shelf_with("items: {frag: {amount: 5}}", NULL), NULL);
    buffer saved = save_encode(kept(game_new(data->content, data->rules, 1)), NULL);
    kept(saved.data);
    const game *again = kept(save_decode_from(shipped_shelf(), "save", saved, NULL, &problem));
    ck_assert_int_eq(game_item(again, content_find(again->content, TABLE_ITEM, "frag"))->amount, 5);

    ck_assert_int_eq(remove(unit_scratch_path("first.yaml")), 0);
    ck_assert_ptr_null(save_decode_from(shipped_shelf(), "save", saved, NULL, &problem));
    ASSERT_MENTIONS(problem, "first.yaml is missing");
}

TEST_EACH("a save of version 2 finds a mod whose path it could not spell", odd, 2)
{
    problem problem;
    const char *path =
        unit_scratch_file(odd ? "caf\xE9\t.yaml" : "100%41.yaml", "items: {frag: {amount: 5}}");
    const game_data *data = shipped_data();
    char *text = kept(save_encode(kept(game_new(data->content, data->rules, 1)), NULL).data);
    char mods[1024];
    text_format(mods, sizeof mods, "\"mods\":[\"%s\"]", path);
    text = replaced(replaced(text, "\"mods\":[]", mods), "\"version\":3", "\"version\":2");
    const game *game = kept(
        save_decode_from(shipped_shelf(), "save", (buffer){text, strlen(text)}, NULL, &problem));
    ck_assert_msg(game, "%s", problem.text);
    ck_assert_int_eq(game_item(game, content_find(game->content, TABLE_ITEM, "frag"))->amount, 5);
}
