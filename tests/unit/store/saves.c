/* A game through its saved form, and saved forms that must be refused. */
#include <stdlib.h>

#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "fixture.h"
#include "formats/json.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "store/save.h"

static char *saved(const game *game)
{
    return kept(save_encode(game, NULL).data);
}

static game *loaded_with(const char *text, const content *content, save_extras extras)
{
    problem problem;
    game *game = kept(save_decode("save", text, strlen(text), content, extras, &problem));
    if (!game)
        ck_abort_msg("%s", problem.text);
    return game;
}

static game *loaded(const char *text)
{
    return loaded_with(text, shipped_data()->content, NULL);
}

static problem refusal_of(const char *text)
{
    problem problem;
    ck_assert_ptr_null(
        save_decode("save", text, strlen(text), shipped_data()->content, NULL, &problem));
    return problem;
}

static game *reloaded(game *old)
{
    problem problem;
    buffer text = save_encode(old, NULL);
    game *game = save_decode("save", text.data, text.size, old->content, NULL, &problem);
    ck_assert_msg(game, "%s", problem.text);
    free(text.data);
    game_free(old);
    return game;
}

/* One that reaches its end, however the content is balanced. */
static game *charmed_run(void)
{
    game *game = game_new(shipped_data()->content, shipped_data()->rules, 1);
    campaign_begin(game, NULL);
    dc_set_invulnerable(game->world, game_player(game)->handle, DC_FOREVER);
    return game;
}

enum { LONGEST_RUN = 30000 }; /* commands */

/* A save costs more than a turn, so the whole of this takes SAVE_EVERY=1. */
TEST("saving and loading throughout a campaign gives the hashes of the unbroken run")
{
    const long every = unit_count("SAVE_EVERY", 17);
    ck_assert_int_gt(every, 0);
    game *unbroken = kept(charmed_run());
    game *broken = charmed_run();
    bot *bot = kept(bot_new(BOT_CAREFUL, 1));
    for (int step = 0; step < LONGEST_RUN && !game_is_over(unbroken); step++) {
        const command chosen = bot_choose(bot, unbroken);
        ck_assert_int_eq(command_play(broken, chosen), command_play(unbroken, chosen));
        if (step % every != 0)
            continue;
        broken = reloaded(broken);
        ck_assert_msg(game_hash(broken) == game_hash(unbroken), "turn %d", unbroken->turns);
    }
    ck_assert_int_eq(campaign_progress(broken)->outcome, RUN_WON);
    ck_assert_uint_eq(game_hash(kept(broken)), game_hash(unbroken));
}

TEST("a save carries the rules that it was played under")
{
    dc_world *rules = rules_from("mode: mine\nmodes: {mine: {like: off}}\nsettings: {bleedout: 7}");
    const game *game = loaded(saved(kept(game_new(shipped_data()->content, rules, 1))));
    ck_assert_str_eq(dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)), "mine");
    ck_assert_int_eq(dc_get_setting(game->world, DC_SETTING_BLEEDOUT), 7000);
}

/* The shipped content, with new rows ahead of all the others. */
static content *extended_content(void)
{
    static const char added[] =
        "terrain: {moss: {name: moss, look: {glyph: '\"\"', colour: green}}}\n"
        "items: {pebble: {name: pebble, class: goods}}\n"
        "creatures: {gull: {name: gull, stats: {hp: 1}}}\n";
    problem problem;
    path_list paths;
    ck_assert(file_list(unit_source_path("data/content"), ".yaml", &paths, &problem));
    ck_assert(file_make_parents(unit_scratch_path("content/0.yaml"), &problem));
    unit_scratch_file("content/0.yaml", added);
    for (int i = 0; i < paths.count; i++)
        unit_scratch_file(path_join("content", strrchr(paths.items[i], '/') + 1).text,
                          contents_of(paths.items[i]));
    path_list_free(&paths);
    content *content =
        kept(data_load_content(unit_scratch_path("."), NULL, shipped_data()->rules, &problem));
    ck_assert_msg(content, "%s", problem.text);
    return content;
}

TEST("a save opens after the content is extended")
{
    const game *before = fresh_run(1);
    const game *after = loaded_with(saved(before), extended_content(), NULL);
    ck_assert_int_eq(game_player(after)->kind, game_player(before)->kind + 1);
    ck_assert_uint_eq(game_hash(after), game_hash(before));
}

TEST("a save opens after the content is rebalanced, and plays by the new numbers")
{
    game *before = kept(game_new(shipped_data()->content, shipped_data()->rules, 1));
    int32_t frag = content_find(before->content, TABLE_ITEM, "frag");
    pack_give(before, game_player(before), frag, 1);
    game *after =
        loaded_with(saved(before),
                    content_with("items: {frag: {name: frag, class: grenade, shape: lob, range: 1, "
                                 "radius: 1, amount: 14}}"),
                    NULL);
    ck_assert_int_eq(command_play(after, command_to_use(after, frag, (point){0, 0})), ACCEPTED);
    ck_assert_int_eq(actor_hp(after, game_player(after)), 100 - 14 / 2);
}

TEST("a save opens after the content gains a status that its rules lack")
{
    problem problem;
    const char draft[] = "items: {fang: {name: fang, class: supply, amount: 2, element: acid, "
                         "statuses: [venom], cures: [venom]}}";
    dc_world *rules = kept(data_load_rules(
        &(data_request){unit_source_path("data"),
                        (const char *[]){unit_scratch_file(
                            "new.yaml", "elements: acid\nstatuses: {venom: {like: poison}}")},
                        .rules_count = 1},
        &problem));
    content *content = with_draft(draft, rules, &problem);
    ck_assert_msg(content, "%s", problem.text);
    game *game = loaded_with(
        saved(kept(game_new(shipped_data()->content, shipped_data()->rules, 1))), content, NULL);
    int32_t fang = content_find(content, TABLE_ITEM, "fang");
    pack_give(game, game_player(game), fang, 1);
    ck_assert_int_eq(command_play(game, command_to_use(game, fang, (point){0, 0})), ACCEPTED);
    ck_assert_int_eq(actor_hp(game, game_player(game)), 100 - 2 / 2);
    ck_assert_int_eq(dc_get_actor(game->world, game_player(game)->handle)->status_count, 0);
}

TEST("a save that names content that is gone says which")
{
    game *game = kept(game_new(extended_content(), shipped_data()->rules, 1));
    pack_give(game, game_player(game), content_find(game->content, TABLE_ITEM, "pebble"), 1);
    ASSERT_MENTIONS(refusal_of(saved(game)), "'pebble'");
}

TEST("a field that an older save lacks takes its preset")
{
    game *game = fresh_run(1);
    game->turns = 12345;
    ck_assert_int_eq(loaded(replaced(saved(game), "\"turns\":12345,", ""))->turns, 0);
}

TEST("a save from a newer release is refused by name")
{
    const char *text = replaced(saved(fresh_run(1)), "\"version\":3,", "\"version\":999,");
    problem problem = refusal_of(replaced(text, PACKAGE_VERSION, "7.3.1"));
    ASSERT_MENTIONS(problem, "999");
    ASSERT_MENTIONS(problem, "7.3.1");
}

TEST_EACH("a version that another tool has rewritten is named as the fault", i, 2)
{
    const char *version = i ? "\"version\":3.0," : "\"version\":\"3\",";
    problem problem = refusal_of(replaced(saved(fresh_run(1)), "\"version\":3,", version));
    ASSERT_MENTIONS(problem, "version must be a whole number");
}

TEST("a save that an editor gave a byte order mark and CRLF still opens")
{
    const game *game = fresh_run(1);
    const char *text = replaced(replaced(saved(game), "{", "\xEF\xBB\xBF{\r\n\t"), "}\n", "}\r\n");
    ck_assert_uint_eq(game_hash(loaded(text)), game_hash(game));
}

static const char *const damage[][2] = {
    {"dangerclose-save", "dangerclose-scores"},
    {"\"turns\":0", "\"turns\":-1"},
    {"\"turns\":0", "\"turns\":99999999999999999999"},
    {"\"turns\":0", "\"turns\":0.5"},
    {"\"turns\":0", "\"turns\":0,\"turns\":1"},
    {"\"turns\":0", "\"turnips\":0"},
    {"\"turns\":0", "\"TURNS\":0"},
    {"\"seed\":\"1\"", "\"seed\":1"},
    {"\"seed\":\"1\",", ""},
    {"\"width\":", "\"width\":10"},
    {"\"tiles\":\"", "\"tiles\":\"AAAA"},
    {"\"tiles\":\"", "\"tiles\":\"!"},
    {"\"legend\":[", "\"legend\":[7,"},
    {"\"actors\":[", "\"actors\":[null,"},
    {"\"handle\":\"", "\"handle\":\"9"},
    {"\"name\":\"", "\"name\":\"\\u001b[2J"},
    {"\"perks\":[", "\"perks\":[null"},
    {"\"world\":\"", "\"world\":\"AAAA"},
};

TEST_EACH("a damaged save is refused", i, COUNT_OF(damage))
{
    problem problem = refusal_of(replaced(saved(fresh_run(1)), damage[i][0], damage[i][1]));
    ck_assert_ptr_null(strchr(problem.text, '\x1b'));
}

TEST_EACH("a save whose parts contradict each other is refused", flaw, 5)
{
    game *game = kept(game_new(shipped_data()->content, shipped_data()->rules, 1));
    if (flaw == 0)
        game_player(game)->act =
            (shown_act){.kind = ACT_USE, .item = game->content->basics.unarmed};
    if (flaw == 1)
        game_player(game)->held_by = game_player(game)->handle;
    if (flaw == 2)
        campaign_progress(game)->board = 1;
    if (flaw >= 3)
        campaign_begin(game, NULL);
    if (flaw == 3)
        LIST_PUSH(game->arrivals, (arrival){.site = CELL_LIMIT});
    if (flaw == 4)
        LIST_PUSH(game->riders, (charge){0});
    refusal_of(saved(game));
}

TEST("a save that is cut short anywhere is refused")
{
    char *text = saved(fresh_run(1));
    for (size_t length = strlen(text) - 2; length > 0; length = length * 9 / 10) {
        text[length] = '\0';
        refusal_of(text);
    }
    refusal_of("");
}

TEST("endless brackets and endless values are refused")
{
    refusal_of(repeated("", "[", 200000, ""));
    ASSERT_MENTIONS(refusal_of(repeated("[", "{},", JSON_VALUE_LIMIT, "{}]")), "limit");
}

TEST("a name with quotes and format codes comes back as it was, and an escape does not")
{
    game *game = fresh_run(1);
    strcpy(game_player(game)->name, "Zoë \"%n\" \\ \x1b\xff");
    ck_assert_str_eq(game_player(loaded(saved(game)))->name, "Zoë \"%n\" \\ ??");
}

TEST("ten thousand actors go through a save")
{
    game *game = kept(game_new(shipped_data()->content, shipped_data()->rules, 1));
    for (int i = 0; i < 10000; i++)
        roster_spawn(game, NO_REFERENCE, SIDE_HOSTILE, DC_NOBODY, NOWHERE);
    const struct game *again = loaded(saved(game));
    ck_assert_int_eq(again->actors.count, 10001);
    ck_assert_uint_eq(game_hash(again), game_hash(game));
}

TEST("a caller's section comes back, or keeps its presets if the save has none")
{
    const game *game = fresh_run(1);
    point mark = {3, 4};
    const save_extra extras[] = {{"mark", &point_schema, &mark}, {0}};
    const char *text = kept(save_encode(game, extras).data);
    mark = (point){9, 9};
    loaded_with(saved(game), game->content, extras);
    ck_assert_int_eq(mark.y, 9);
    loaded_with(text, game->content, extras);
    ck_assert_int_eq(mark.y, 4);
}

TEST("base64 agrees with the examples of RFC 4648")
{
    static const char *const encoded[] = {"",         "Zg==",     "Zm8=",    "Zm9v",
                                          "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    for (size_t size = 0; size < COUNT_OF(encoded); size++) {
        const char *text = kept(base64_encode("foobar", size).data);
        ck_assert_str_eq(text, encoded[size]);
        buffer bytes = base64_decode(text);
        ck_assert_uint_eq(bytes.size, size);
        ck_assert_mem_eq(kept(bytes.data), "foobar", size);
    }
}
