/* The title menu over the main campaign: the new-game page, the daily run and the bestiary. */
#include "ui/screens/title.h"

#include "campaign/daily.h"
#include "support/shipped.h"
#include "ui/screens/desk.h"

static profile deeds;

static const content *main_content(void)
{
    return shipped_campaign(MAIN_CAMPAIGN)->content;
}

static desk *at_title(void)
{
    desk *desk = desk_new(NULL);
    title_open(desk->ui, &(title_setup){.content = main_content(),
                                        .rules = shipped_campaign(MAIN_CAMPAIGN)->rules,
                                        .start = run_start_default(42),
                                        .profile = &deeds,
                                        .shelf = shipped_shelf()});
    return desk;
}

static request begun(desk *desk, const char *keys)
{
    press(desk, keys);
    request wanted = ui_take_request(desk->ui);
    ck_assert_int_eq(wanted.type, REQUEST_NEW_GAME);
    return wanted;
}

TEST("one key starts the main campaign under its standing orders")
{
    request wanted = begun(at_title(), "g");
    ck_assert_ptr_eq(wanted.content, main_content());
    ck_assert_int_eq(wanted.start.mode, DC_NONE);
    ck_assert_uint_eq(wanted.start.seed, 42);
}

TEST("every other campaign has an entry that starts it")
{
    const layers *layers = &shipped_campaign(MAIN_CAMPAIGN)->layers;
    desk *desk = at_title();
    LIST_EACH (const campaign_entry, each, layers->campaigns) {
        if (each == &layers->campaigns.items[layers->chosen])
            continue;
        click_on(desk, each->name);
        assert_uncut(desk);
        ck_assert_str_eq(begun(desk, "<Enter>").content->campaign_id, each->id);
        press(desk, "<Esc>");
    }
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
        ck_assert(start.squad[0] != start.squad[1] && start.squad[0] != start.squad[2]);
        ck_assert(turns > 0 || start.squad[0] != second->squad.items[0]);
        press(desk, "<Down><Down>");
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
    ck_assert_int_gt(daily_date(begun(at_title(), "d<Enter>").start.seed), 0);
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
