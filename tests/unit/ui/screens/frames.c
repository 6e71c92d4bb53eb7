/* Every page: its frame at 80x24, and any other size. */
#include "campaign/campaign.h"
#include "modes/course.h"
#include "modes/range.h"
#include "play/play.h"
#include "play/ui.h"
#include "screens/screens.h"
#include "screens/title.h"
#include "support/shipped.h"
#include "ui/dialog.h"
#include "ui/screens/desk.h"

static const char run[] = "campaign\nactor Sam kind=smuggler\ngive Sam frag 2\n";
static const char wounded[] =
    "hit Mara you kind=splash amount=12 weapon=lantern\nhit you Odo kind=splash amount=20\n"
    "hit world you kind=dot amount=3 weapon=fire\n";

static void open_trade(ui *ui)
{
    menus_open_dealings(ui, &ui->game->actors.items[ui->game->actors.count - 1]);
}

static void open_level(ui *ui)
{
    campaign_progress(ui->game)->level = 2;
    campaign_progress(ui->game)->perks_due = 1;
    menus_open_perks(ui);
}

static void open_long_notice(ui *ui)
{
    static const offer offers[] = {{"Load the previous save", REQUEST_PREVIOUS_SAVE}};
    dialog_open_notice(ui, "Trouble", "save.json:3: a \033[2J %n thing", offers, COUNT_OF(offers));
}

static desk *at_title(void)
{
    static score runs[] = {
        {2480, RUN_WON, 18446744073709551615U, "2031-05-17", "siege", "Last Stand", "Lighthouse",
         1412, 7, 96, 310, 1, "Everybody Home", "breakwater", "Apothecary"},
        {90, RUN_LOST, 1020310516, "2031-05-16", "full", "Veteran", "Powder Stores", 88, 1, 3, 12,
         0, "High Water", "classic", "grenadier"}};
    const score_table scores = {{runs, COUNT_OF(runs), 0}};
    static char path[] = "2031-05-17-101500-seed-42.play";
    static replay_entry replays[] = {
        {path, NULL, {"2031-05-17 10:15"}, "Surgeon", "breakwater", "1.0.0", RUN_WON}};
    desk *desk = desk_new(NULL);
    title_open(desk->ui, &(title_setup){desk->setup.shelf,
                                        &desk->data,
                                        run_start_default(42),
                                        {"Quays, turn 12"},
                                        .replays = {.items = replays, .count = COUNT_OF(replays)},
                                        .scores = scores,
                                        .has_puzzles = true});
    return desk;
}

static desk *in_a_run(void)
{
    desk *desk = desk_scene(run);
    desk_say(desk, wounded);
    return desk;
}

static desk *at_the_range(void)
{
    problem problem;
    desk *desk = desk_new(NULL);
    ck_assert_msg(range_open(desk->ui, &desk->setup, NULL, &problem), "%s", problem.text);
    return desk;
}

static desk *in_a_lesson(void)
{
    problem problem;
    desk *desk = desk_new(NULL);
    desk->setup.shelf = shipped_shelf();
    ck_assert_msg(tutorial_open(desk->ui, &desk->setup, NULL, &problem), "%s", problem.text);
    return desk;
}

static const struct visit {
    desk *(*start)(void);
    void (*open)(ui *ui);
    const char *keys;
    const char *shown[3];
} visits[] = {
    {at_title, NULL, "", {"Danger Close", "Quays,", "Tutorial"}},
    {at_title, NULL, "n", {"< Veteran >", "Seed 42", "Grenades frag"}},
    {at_title, NULL, "n<Down><Down><Down>", {"allies safe 0.65 0.65 0.65"}},
    {at_title, NULL, "ns", {"The same seed", "> 42"}},
    {at_title,
     NULL,
     "s",
     {"1. 2480 2031-05-17 Breakwater Apothecary Won", "Seed 18446744073709551615",
      "Powder Stores Veteran daily"}},
    {at_title, NULL, "o", {"Theme < dark >", "Keys"}},
    {at_title, NULL, "oe", {"Wait a turn . s"}},
    {at_title, NULL, "b", {"Bestiary: 0 of", "???"}},
    {at_title, NULL, "p", {"seed-42.play", "Enter watch"}},
    {at_title, NULL, "?", {"t list your grenades", "Q abandon the run"}},
    {in_a_run, inventory_open, "", {"Supplies", "frag grenade (ta) x", "Weapons"}},
    {in_a_run, menus_open_orders, "", {"Follow me in force", "Clear the blast"}},
    {in_a_run, open_trade, "<Down>", {"Sam", "Buy frag grenade", "Allies 0.65"}},
    {in_a_run, menus_open_perks, "", {"Each level brings a perk"}},
    {in_a_run, open_level, "", {"Level 2: choose a perk"}},
    {in_a_run, menus_open_downed, "", {"Wait for rescue", "Be dragged back"}},
    {in_a_run, help_open_messages, "", {"Messages", "lantern"}},
    {in_a_run, help_open, "", {"+M squad", "XX dies"}},
    {in_a_run, help_open, "<Tab>", {"k Up", "w why", "Q abandon the run"}},
    {in_a_run, help_open, "<Tab><Tab>", {"Pick a grenade with 1", "without a percentage"}},
    {in_a_run, help_open, "<Tab><Tab><Tab>", {"poison Loses HP in ticks", "stands for several"}},
    {in_a_run, help_open, "<Tab><Tab><Tab><Tab>", {"Your squad", "lit fuse"}},
    {in_a_run, policy_page_open, "", {"friends 1 1 1 1", "3 hits in a fight, nothing", "20 turns"}},
    {in_a_run, policy_page_open, "<Left>", {"Not in force", "but a medic safe safe safe safe"}},
    {in_a_run, why_open, "", {"You hit Odo", "hit 1 of 3", "13 siege: a blast to an ally, 0.65"}},
    {in_a_run, menus_open_abandon, "", {"Abandon the run?", "press S instead"}},
    {in_a_run, open_long_notice, "", {"a ?[2J %n thing", "Load the previous save"}},
    {in_a_run,
     menus_open_abandon,
     "Y",
     {"YOUR SQUAD Mara's lantern", "-3 the world Fire", "Team damage"}},
    {in_a_run, menus_open_abandon, "Y<Tab>", {"People saved: 0"}},
    {in_a_lesson, NULL, "", {"Lesson 1/10", "You are the @"}},
    {in_a_lesson, NULL, "<Esc>l", {"Patience is for spending", "Leave the tutorial"}},
    {at_the_range, NULL, "", {"The range", "X export"}},
    {at_the_range, NULL, "L", {"Add someone"}},
    {at_the_range, NULL, "A<Down>", {"dummy", "HP"}},
    {at_the_range, NULL, "I<Enter>", {"poison", "zombie"}},
    {at_the_range, NULL, "W", {"frag grenade", "healing mist"}},
    {at_the_range, NULL, "G", {"deep water"}},
    {at_the_range, NULL, "M", {"siege in force", "allies safe 0.65"}},
    {at_the_range, NULL, "O", {"friend_hit_timer 10s"}},
    {at_the_range, NULL, "X", {"scene", ".play"}},
    {at_the_range, NULL, ":throw frag 8,5<Enter>C", {"HP lost under every mode", "siege"}},
};

static desk *visit(int index)
{
    desk *desk = visits[index].start();
    if (visits[index].open)
        visits[index].open(desk->ui);
    press(desk, visits[index].keys);
    return desk;
}

TEST_EACH("a page fits 80x24 and shows what it is for", index, COUNT_OF(visits))
{
    desk *desk = visit(index);
    for (int each = 0; each < 3 && visits[index].shown[each]; each++)
        assert_shows(desk, visits[index].shown[each]);
    for (int rows = 0; rows < 60; rows++) {
        assert_uncut(desk);
        if (desk->ui->screens.count > 1)
            press(desk, "<Down>");
    }
}

TEST_EACH("a page survives every size from 1x1 up, and recovers", index, COUNT_OF(visits))
{
    static const int widths[] = {1, 2, 3, 10, 40, 79, 80, 81, 111, 250};
    static const int heights[] = {1, 2, 3, 12, 23, 24, 25, 70};
    desk *desk = visit(index);
    for (int across = 0; across < COUNT_OF(widths); across++) {
        for (int down = 0; down < COUNT_OF(heights); down++) {
            ui_resize(desk->ui, widths[across], heights[down]);
            const canvas *canvas = ui_draw(desk->ui);
            ck_assert(rect_contains((rect){0, 0, widths[across], heights[down]}, canvas->cursor));
            if (widths[across] >= LEAST_WIDTH && heights[down] >= LEAST_HEIGHT)
                assert_shows(desk, visits[index].shown[0]);
        }
    }
}

TEST_EACH("a page is pure ASCII outside a UTF-8 locale", index, COUNT_OF(visits))
{
    desk *desk = visit(index);
    desk->ui->canvas.unicode = false;
    for (const char *each = frame_of(desk); *each; each++)
        ck_assert_msg((uint8_t)*each < 0x7f, "%s", desk->frame);
}

TEST("the title answers with requests, by key and by mouse")
{
    desk *desk = at_title();
    ck_assert_str_eq(at_cursor(desk), "Continue");
    press(desk, "<Enter>");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_CONTINUE);
    click_on(desk, "Tutorial");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_TUTORIAL);
    press(desk, "z");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_PUZZLES);
    press(desk, "p<Enter>");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_REPLAY);
    press(desk, "<Esc><Esc><Esc>");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_NONE);
    press(desk, "q");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_QUIT);
}

TEST("a new game takes a difficulty, a mode and a seed, and refuses a bad seed")
{
    desk *desk = at_title();
    press(desk, "n<Down><Down><Left><Down><Right>s12x<Enter>");
    assert_shows(desk, "A seed is a whole number");
    press(desk, "<Backspace>3<Enter><Enter>");
    request wanted = ui_take_request(desk->ui);
    ck_assert_int_eq(wanted.type, REQUEST_NEW_GAME);
    ck_assert_uint_eq(wanted.start.seed, 123);
    ck_assert_int_eq(wanted.start.mode, dc_find(desk->data.rules, DC_NAMES_MODE, "off"));
    ck_assert_str_eq(content_id(desk->data.content, TABLE_DIFFICULTY, wanted.start.difficulty),
                     "recruit");
}
