/* The range: its tools, undo, the comparison and the export. */
#include "modes/range.h"

#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "campaign/game.h"
#include "combat/use.h"
#include "formats/file.h"
#include "play/ui.h"
#include "support/shipped.h"
#include "ui/phrase.h"
#include "ui/screens/desk.h"

static const char scene[] =
    "scenario a test\nmap\n@.......\n........\nend\n"
    "actor Mara side=ally role=medic at=4,0\nactor Fern side=friend at=4,1\n"
    "combat Fern on\ngive you concussion 9\nexpect you hp = 1\n";

static desk *range_with(const char *rules, const char *text)
{
    problem problem;
    desk *desk = desk_new(rules);
    const char *path = text ? unit_scratch_file("start.play", text) : NULL;
    ck_assert_int_eq(chdir(unit_scratch_path(".")), 0);
    ck_assert_msg(range_open(desk->ui, &desk->setup, path, &problem), "%s", problem.text);
    return desk;
}

/* Exports the scene, and runs it under the shipped rules. Returns its text, for free(). */
static char *export_and_run(desk *desk)
{
    problem problem;
    script script;
    buffer text;
    press(desk, "Xout<Enter>");
    ck_assert_msg(script_read("out.play", &script, &problem), "%s", frame_of(desk));
    runner_setup setup = desk->setup;
    dc_world *usual = data_load_rules(&(data_request){.directory = setup.data}, &problem);
    setup.rules = usual;
    runner *runner = runner_new(&setup);
    for (int32_t index = 0; index < script.statements.count; index++)
        ck_assert_msg(runner_step(runner, &script, index, &problem) == VERDICT_FINE, "%s",
                      problem.text);
    ck_assert_uint_eq(game_hash(runner_game(runner)), game_hash(desk->ui->game));
    runner_free(runner);
    dc_world_free(usual);
    script_free(&script);
    ck_assert(file_read("out.play", MEBIBYTE, &text, &problem));
    return text.data;
}

static const struct {
    const char *keys, *statement;
} uses[] = {
    {"A<Enter>n<Right><Enter>", "actor \"dummy 3\" side=neutral at=1,0"},
    {"A<Down><Enter>f<Down><Enter>", " side=friend at=0,1"},
    {"V<Enter><Down><Enter>", "adjust you at=0,1"},
    {"Jllll<Enter>h", "join Mara hostile"},
    {"Fllll<Enter>a", "combat Mara on"},
    {"Dllll<Enter>", "remove Mara"},
    {"Illll<Enter>a", "expect Mara has poison 1"},
    {"K<Enter>a", "cure you poison"},
    {"Wa<Esc>", "give you frag"},
    {"G<Enter>l<Enter>", "terrain floor 1,0"},
    {"E<Enter>l<Enter>", " 1,0 by=you"},
    {"Ma", "mode off"},
    {"Oa2s<Enter>", "set friend_hit_timer 2s"},
    {":hit you Mara kind=splash amount=20<Enter>",
     "expect event damage source=you target=Mara kind=splash relation=ally amount=13"},
    {":rules stendhal<Enter>", "\nrules\n"},
    {"l", "move e"},
    {"<Esc>tMa", "mode off"},
};

TEST_EACH("a tool's change is exported as a test that passes", index, COUNT_OF(uses))
{
    desk *desk = range_with(NULL, scene);
    press(desk, uses[index].keys);
    char *text = export_and_run(desk);
    ck_assert_msg(strstr(text, uses[index].statement), "%.3000s", text);
    free(text);
}

TEST_EACH("undo takes back a tool's change", index, COUNT_OF(uses))
{
    desk *desk = range_with(NULL, scene);
    uint64_t before = game_hash(desk->ui->game);
    press(desk, uses[index].keys);
    press(desk, "U");
    ck_assert_uint_eq(game_hash(desk->ui->game), before);
}

TEST("every item can be taken, and then used")
{
    desk *desk = range_with(NULL, scene);
    for (int32_t taken = 0; taken < desk->data.content->items.count; taken++) {
        press(desk, "NW");
        for (int32_t down = 0; down < taken; down++)
            ui_input(desk->ui, input_key(PRESS_DOWN));
        press(desk, "<Enter>");
        const game *game = desk->ui->game;
        LIST_EACH (const holding, each, game->holdings) {
            refusal refusal = check_item_use(game, game_player(game), each->item);
            ck_assert_msg(refusal == ACCEPTED || refusal == REFUSED_WRONG_ITEM || game->turns > 0,
                          "%s", game_item(game, each->item)->id);
        }
        while (desk->ui->screens.count > 1)
            press(desk, "<Esc>");
    }
}

TEST("undo stops at the set-up, and takes a hit off the why screen")
{
    desk *desk = range_with(NULL, scene);
    press(desk, ":hit you Mara kind=splash amount=20<Enter>UUUUU");
    assert_shows(desk, "nothing to undo");
    assert_shows(desk, "Mara");
    press(desk, "w");
    assert_shows(desk, "Nobody has been hit yet");
}

TEST("undo takes a hit off the why screen though its record is full")
{
    desk *desk = range_with(NULL, scene);
    for (int hits = 0; hits < HIT_HISTORY_LIMIT; hits++)
        press(desk, ":hit you Mara kind=direct amount=1<Enter>");
    ck_assert_int_eq(desk->ui->journal.history.hits.count, HIT_HISTORY_LIMIT);
    press(desk, ":hit you Mara kind=splash amount=20 weapon=undone<Enter>U");
    LIST_EACH (const hit_record, each, desk->ui->journal.history.hits)
        ck_assert_str_ne(each->weapon, "undone");
}

TEST("a bad statement is explained, and changes nothing")
{
    desk *desk = range_with(NULL, scene);
    uint64_t before = game_hash(desk->ui->game);
    press(desk, ":afflict Mara posion<Enter>");
    assert_shows(desk, "did you mean 'poison'?");
    ck_assert_uint_eq(game_hash(desk->ui->game), before);
}

TEST("the comparison gives each mode's share of one throw")
{
    desk *desk = range_with(NULL, "scenario x\nrules\nsettings: {splash_edge: 100}\nend\n"
                                  "map\n@.......\nend\nactor Mara side=ally role=medic at=5,0\n"
                                  "give you frag\nthrow frag 5,0\nmove e\n");
    uint64_t before = game_hash(desk->ui->game);
    int32_t full =
        game_item(desk->ui->game, content_find(desk->data.content, TABLE_ITEM, "frag"))->amount;
    press(desk, "C");
    assert_shows(desk, "off 0 safe");
    assert_shows(desk, phrase_of("full %d -%d", full, full).text);
    assert_shows(desk, phrase_of("scaled %d -%d", (full + 1) / 2, (full + 1) / 2).text);
    assert_shows(desk, "In force.");
    assert_shows(desk, "0.65");
    ck_assert_uint_eq(game_hash(desk->ui->game), before);
}

TEST("the campaigns' modes are compared in a classic scene too")
{
    problem problem;
    desk *desk = desk_new(NULL);
    const game_data *classic = shelf_get(shipped_shelf(), NULL, NULL, &problem);
    runner_setup setup = {classic->content, classic->rules, desk->setup.data,
                          .shelf = shipped_shelf()};
    ck_assert(range_open(desk->ui, &setup, unit_scratch_file("start.play", scene), &problem));
    press(desk, ":throw concussion 4,0<Enter>C");
    assert_shows(desk, "layered");
    assert_shows(desk, "harbor-before");
}

TEST("a small scene is open, and a creature placed in it shows its act at once")
{
    desk *desk = range_with(NULL, scene);
    ck_assert(desk->ui->game->board.is_open);
    uint64_t before = game_hash(desk->ui->game);
    press(desk, ":actor one kind=drowned at=1,0<Enter>");
    ck_assert_int_ne(game_actor_at(desk->ui->game, (point){1, 0})->act.kind, ACT_UNDECIDED);
    press(desk, ".");
    char *text = export_and_run(desk);
    ck_assert_ptr_nonnull(strstr(text, "\nopen\n"));
    ck_assert_ptr_nonnull(strstr(text, "\nintend\n"));
    free(text);
    press(desk, "UU");
    ck_assert_uint_eq(game_hash(desk->ui->game), before);
}

TEST("a mode from a rules file is compared too, and exported with the scene")
{
    desk *desk = range_with(unit_source_path("data/rules/harbor-before.yaml"), scene);
    press(desk, ":throw concussion 4,0<Enter>C");
    assert_shows(desk, "harbor-before");
    press(desk, "<Esc>");
    free(export_and_run(desk));
}

TEST("an export never overwrites a file")
{
    desk *desk = range_with(NULL, scene);
    press(desk, "Xstart.play<Enter>");
    assert_shows(desk, "That file is there already");
}

TEST("a bad file is refused with its line, and the interface is as it was")
{
    problem problem;
    desk *desk = desk_new(NULL);
    const char *path = unit_scratch_file("bad.play", "scenario x\n\nactor a side=alley\n");
    ck_assert(!range_open(desk->ui, &desk->setup, path, &problem));
    ck_assert_int_eq(problem.line, 3);
    ck_assert_ptr_null(desk->ui->game);
}

TEST_EACH("whatever random keys do at the range, its export passes", seed, 8)
{
    static const char *const keys[] = {
        "<Enter>", "<Enter>", "<Enter>", "<Enter>", "<Down>", "<Down>", "<Tab>", "<Esc>",
        "l",       "l",       "j",       "k",       "a",      "b",      "c",     "f",
        "t",       "Y",       ".",       "A",       "A",      "W",      "W",     "I",
        "M",       "D",       "J",       "G",       "E",      "U",      "C"};
    desk *desk = range_with(NULL, NULL);
    random_stream random = random_from((uint64_t)seed + 1, 0);
    for (int count = 0; count < 500; count++)
        press(desk, keys[random_below(&random, COUNT_OF(keys))]);
    while (desk->ui->screens.count > 1)
        press(desk, "<Esc>");
    free(export_and_run(desk));
}
