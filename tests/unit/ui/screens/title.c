/* The title menu over the main campaign: the new-game page, the daily run and the bestiary. */
#include "screens/title.h"

#include <string.h>

#include "campaign/campaign.h"
#include "formats/words.h"
#include "support/shipped.h"
#include "ui/page.h"
#include "ui/phrase.h"
#include "ui/screens/desk.h"

static profile deeds;

static const content *main_content(void)
{
    return shipped_campaign(MAIN_CAMPAIGN)->content;
}

static desk *at_title(void)
{
    desk *desk = desk_new(NULL);
    title_open(desk->ui, &(title_setup){shipped_shelf(), shipped_campaign(MAIN_CAMPAIGN),
                                        run_start_default(42), .profile = deeds});
    return desk;
}

static request begun(desk *desk, const char *keys)
{
    press(desk, keys);
    request wanted = ui_take_request(desk->ui);
    ck_assert_int_eq(wanted.type, REQUEST_NEW_GAME);
    return wanted;
}

TEST("two keys start the main campaign under its standing orders")
{
    request wanted = begun(at_title(), "nb");
    ck_assert_ptr_eq(wanted.content, main_content());
    ck_assert_int_eq(wanted.start.mode, DC_NONE);
    ck_assert_uint_eq(wanted.start.seed, 42);
}

TEST("the fullest title has eight entries, and a first launch points at the tutorial")
{
    desk *desk = desk_new(NULL);
    title_setup setup = {shipped_shelf(),       shipped_campaign(MAIN_CAMPAIGN),
                         run_start_default(42), .saved = {"somewhere"},
                         .others.count = 1,     .has_puzzles = true};
    title_open(desk->ui, &setup);
    ck_assert_int_eq(((page *)desk->ui->screens.items[0])->entries.count, 8);
    assert_hides(desk, "Classic");
    assert_hides(desk, "New here?");
    setup.saved = (phrase){""};
    setup.is_first_launch = true;
    title_open(desk->ui, &setup);
    assert_shows(desk, "New here?");
    press(desk, "<Enter>");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_TUTORIAL);
    click_on(desk, "quit");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_QUIT);
}

TEST("the new-game page leads round the campaigns, past the classic one")
{
    desk *desk = at_title();
    ck_assert_str_eq(begun(desk, "ncb").content->campaign_id, "harbor");
    request wanted = begun(desk, "cb");
    ck_assert_ptr_eq(wanted.content, main_content());
    ck_assert_uint_eq(wanted.start.seed, 42);
}

TEST("each hero is shown with the belt, and every row is in view")
{
    const content *content = main_content();
    desk *desk = at_title();
    press(desk, "n");
    LIST_EACH (const int32_t, row, content->campaign.heroes) {
        LIST_EACH (const rating, each, content->heroes.items[*row].pack)
            if (content->items.items[each->of].class == CLASS_GRENADE)
                assert_shows(
                    desk,
                    phrase_of("%s x%d", content->items.items[each->of].name, each->value).text);
        assert_shows(desk, "Seed 42");
        press(desk, "e");
    }
}

TEST("a hero goes by the name on the screen too")
{
    ck_assert_int_eq(
        word_of_content(main_content(), TABLE_HERO, "surgeon", NO_ORIGIN, &(problem){0}),
        content_find(main_content(), TABLE_HERO, "medic"));
}

TEST("Harbor Siege has a key, and its page names both halves")
{
    desk *desk = at_title();
    press(desk, "H");
    assert_shows(desk, "< harbor-before, then layered >");
    ck_assert_int_eq(begun(desk, "f<Left>b").start.mode, DC_NONE);
}

TEST("a hero brings a squad, in which nobody can be picked twice")
{
    const content *content = main_content();
    desk *desk = at_title();
    press(desk, "ne<Down>");
    for (int32_t turns = 0; turns < content->campaign.recruits.count; turns++) {
        assert_uncut(desk);
        run_start start = begun(desk, "<Right>b").start;
        const hero *second = &content->heroes.items[content->campaign.heroes.items[1]];
        ck_assert_int_eq(start.hero, content->campaign.heroes.items[1]);
        ck_assert_int_eq(start.squad_count, second->squad.count);
        ck_assert_int_eq(start.squad[1], second->squad.items[1]);
        for (int32_t place = 1; place < start.squad_count; place++)
            ck_assert_int_ne(start.squad[0], start.squad[place]);
        ck_assert(turns > 0 || start.squad[0] != second->squad.items[0]);
        press(desk, "<Down><Down><Down>");
    }
}

TEST("the mode is the standing orders until another is chosen")
{
    desk *desk = at_title();
    press(desk, "n");
    assert_shows(desk, "< each district's standing orders >");
    ck_assert_int_eq(begun(desk, "b").start.mode, DC_NONE);
    ck_assert_int_eq(begun(desk, "fb").start.mode, 0);
    ck_assert_int_eq(begun(desk, "f<Left><Left>b").start.mode, DC_NONE);
}

TEST_EACH("a rung of the ladder is offered only once the one before has been won", won, 2)
{
    const content *content = main_content();
    int32_t rung = content_find(content, TABLE_DIFFICULTY, "tide_1");
    int offered[2] = {0};
    profile_note_victory(&deeds, won ? content->campaign_id : CLASSIC, "veteran");
    desk *desk = at_title();
    press(desk, "n");
    for (int32_t turns = 0; turns < content->difficulties.count; turns++) {
        int32_t row = begun(desk, "db").start.difficulty;
        ck_assert(row == rung || content->difficulties.items[row].after == NO_REFERENCE);
        offered[0] |= row == content_find(content, TABLE_DIFFICULTY, "recruit");
        offered[1] |= row == rung;
    }
    ck_assert(offered[0]);
    ck_assert_int_eq(offered[1], won);
}

TEST("the daily seed changes at midnight UTC, and tells its date")
{
    const time_t midnight = (time_t)365 * 24 * 60 * 60;
    ck_assert_int_eq(daily_date(daily_seed(midnight - 1)), 19701231);
    ck_assert_int_eq(daily_date(daily_seed(midnight)), 19710101);
    ck_assert_int_eq(daily_date(19710101), 0);
    desk *desk = at_title();
    ck_assert_int_gt(daily_date(begun(desk, "nab").start.seed), 0);
    ck_assert_uint_eq(begun(desk, "ab").start.seed, 42);
}

TEST("the bestiary names only what has been met")
{
    profile_note_creature(&deeds, "drowned", 12);
    profile_note_creature(&deeds, "from_a_mod", 1);
    desk *desk = at_title();
    press(desk, "b");
    assert_shows(desk, "Bestiary: 1 of");
    assert_shows(desk, "Killed 12 by you");
    press(desk, "<Down>");
    assert_shows(desk, "No run of yours has met");
    assert_hides(desk, "Bloater");
}

TEST("the bestiary has one entry for a creature's phases, and one for kinds of one name")
{
    profile_note_creature(&deeds, "admiral_foundering", 1);
    profile_note_creature(&deeds, "admiral", 2);
    profile_note_creature(&deeds, "militia", 0);
    profile_note_creature(&deeds, "casualty", 0);
    desk *desk = at_title();
    press(desk, "eb");
    assert_shows(desk, "Bestiary: 1 of");
    int met = 0;
    const page *list = (page *)desk->ui->screens.items[desk->ui->screens.count - 1];
    LIST_EACH (const entry, each, list->entries) {
        met += each->sprite.codes[0] != 0;
        if (strcmp(each->text.text, "The Admiral") == 0)
            ck_assert_str_eq(each->note.text, "3");
    }
    ck_assert_int_eq(met, 2);
}

TEST("someone who dies within the turn has still been met")
{
    desk *desk =
        desk_scene("map\n@...\nend\nactor one kind=spitter at=2,0 hp=1\nafflict one poison\n");
    while (desk->ui->game->turns < 20 && desk->ui->game->living.count > 1)
        press(desk, ".");
    ck_assert_int_eq(desk->ui->game->living.count, 1);
    profile_note_game(&deeds, desk->ui->game);
    ck_assert_ptr_nonnull(LIST_FIND(deeds.bestiary, "spitter"));
}
