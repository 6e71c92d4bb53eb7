/* What the menus do to the game. */
#include <string.h>

#include "campaign/campaign.h"
#include "campaign/game.h"
#include "play/play.h"
#include "screens/screens.h"
#include "ui/screens/desk.h"

TEST("the pack uses a supply, on the player or on a neighbour")
{
    desk *desk = desk_scene("map\n@..\nend\nactor you hp=10/100\n"
                            "actor Mara side=ally hp=10/100 at=1,0\ngive you bandage 2");
    press(desk, "i<Enter><Enter>");
    desk_say(desk, "expect you hp > 10\nexpect Mara hp = 10");
    press(desk, "i<Enter><Right><Enter>");
    desk_say(desk, "expect Mara hp > 10\nexpect you item.bandage = 0");
}

TEST("the pack takes gear off at a click")
{
    desk *desk = desk_scene("give you cuirass");
    press(desk, "i");
    assert_shows(desk, "cuirass worn");
    click_on(desk, "cuirass");
    desk_say(desk, "expect you defense = 0");
}

TEST("an item's description follows the mode")
{
    desk *desk = desk_scene("give you frag\nmode roles");
    press(desk, "i");
    assert_shows(desk, "Allies 1");
    assert_shows(desk, "another medic safe");
    desk_say(desk, "mode off");
    assert_shows(desk, "Allies safe");
}

TEST("an order that needs a place starts at the nearest enemy")
{
    desk *desk = desk_scene("map\n@.....\nend\nactor far at=5,0\nactor near at=3,0");
    menus_open_orders(desk->ui);
    click_on(desk, "Attack that");
    press(desk, "<Enter>");
    desk_say(desk, "expect run order=attack turn=0");
    ck_assert(game_actor(desk->ui->game, desk->ui->game->orders.target)->at.x == 3);
}

TEST_EACH("either answer to going down gets the player up again", index, 2)
{
    desk *desk = desk_scene("campaign\nhit world you kind=direct amount=999");
    menus_open_downed(desk->ui);
    assert_shows(desk, "You will bleed out in");
    click_on(desk, index ? "Be dragged back" : "Wait for rescue");
    desk_say(desk, "expect you state = up");
    ck_assert_int_eq(campaign_progress(desk->ui->game)->retreated, index);
}

TEST("a perk that is chosen is taken, and listed from then on")
{
    desk *desk = desk_scene("campaign");
    campaign_progress(desk->ui->game)->perks_due = 1;
    press(desk, "Pbyunhl");
    ck_assert_int_eq(desk->ui->game->perks.count, 0);
    press(desk, "B");
    ck_assert_int_eq(desk->ui->game->perks.count, 1);
    press(desk, "P");
    assert_shows(desk, desk->data.content->perks.items[desk->ui->game->perks.items[0]].name);
}

TEST_EACH("leaving a menu changes nothing", index, 5)
{
    static const char *const ways[] = {"i<Esc>", "c<RightClick 40,12>", "Q<Enter>", "c<Click 0,0>",
                                       "Qyjk<Esc>"};
    desk *desk = desk_scene("campaign");
    uint64_t hash = game_hash(desk->ui->game);
    press(desk, ways[index]);
    ck_assert_int_eq(desk->ui->screens.count, 1);
    ck_assert_uint_eq(game_hash(desk->ui->game), hash);
}

TEST("help shows the keys as they are bound")
{
    desk *desk = desk_scene("");
    desk->ui->bindings.keys[ACTION_PREVIEW][0] = PRESS_F1 + 1;
    help_open(desk->ui);
    assert_shows(desk, "F2 tries a step");
    assert_uncut(desk);
    press(desk, "<Tab>");
    assert_shows(desk, "F2 try a step");
}

TEST("the messages open at the newest, and a taller terminal shows more")
{
    desk *desk = desk_scene("");
    for (int number = 1; number <= 50; number++)
        ui_say(desk->ui, TONE_PLAIN, "line %d.", number);
    help_open_messages(desk->ui);
    assert_shows(desk, "line 50.");
    assert_hides(desk, "line 1.");
    press(desk, "<Home>");
    assert_shows(desk, "line 1.");
    assert_hides(desk, "line 50.");
    ui_resize(desk->ui, 80, 60);
    assert_shows(desk, "line 50.");
}

TEST("the report has the five last wounds and the scoreboard, and the end screen names its file")
{
    desk *desk = desk_scene("seed 5\ncampaign\nhit world you kind=dot amount=1 weapon=forgotten\n"
                            "hit you Odo kind=dot amount=20");
    for (int wounds = 0; wounds < 5; wounds++)
        desk_say(desk, "hit Mara you kind=dot amount=3 weapon=lantern");
    press(desk, "QY");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_GAME_OVER);
    char *report = ending_report(desk->ui);
    ck_assert_ptr_nonnull(strstr(report, "seed 5"));
    ck_assert_ptr_nonnull(strstr(report, "  -2  YOUR SQUAD  Mara's lantern"));
    ck_assert_ptr_null(strstr(report, "orgotten"));
    free(report);
    assert_shows(desk, "You 0 0 13 0 0 0");
    assert_shows(desk, "Mara 0 0 10 0 0 0");
    ending_name_files(desk->ui, "/home/me/report.txt", NULL);
    press(desk, "<Enter>");
    assert_shows(desk, "Report /home/me/report.txt");
    press(desk, "<Enter>");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_TITLE);
}

TEST("a supply needs no aim when nobody is beside the player, and heads the pack")
{
    desk *desk = desk_scene("map\n@..\nend\nactor you hp=10/100\ngive you frag\ngive you bandage");
    press(desk, "ia");
    desk_say(desk, "expect you hp > 10\nexpect you item.bandage = 0");
}

TEST("orders go by their initials")
{
    desk *desk = desk_scene("map\n@.....\nend\nactor Mara side=ally at=1,0\nactor foe at=5,0");
    press(desk, "ch");
    desk_say(desk, "expect run order=hold");
    press(desk, "cc<Enter>");
    desk_say(desk, "expect run order=clear");
    press(desk, "cf");
    desk_say(desk, "expect run order=follow");
}

TEST_EACH("walking into a downed ally revives in peace, and changes places in a fight", fight, 2)
{
    desk *desk = desk_scene("map\n@.....\nend\nactor Mara side=ally at=1,0\n"
                            "hit world Mara kind=direct amount=999");
    if (fight)
        desk_say(desk, "actor foe at=5,0");
    ui_observe(desk->ui, desk->ui->game->events.count);
    press(desk, "l");
    desk_say(desk, fight ? "expect Mara state = downed" : "expect Mara state = up");
    ck_assert_int_eq(game_player(desk->ui->game)->at.x, fight);
}

TEST("a status that kills outright is told by what brought it")
{
    desk *desk = desk_scene("map\n@..\nend\nactor foe at=2,0");
    desk_say(desk, "hit you foe kind=direct amount=1 weapon=curse status=death");
    assert_shows(desk, "Your curse kills");
    ck_assert_str_eq(desk->ui->journal.history.hits.items[0].weapon, "curse");
}

TEST("the end of a lost run says what ended it")
{
    desk *desk = desk_scene("campaign\nhit world Mara amount=999\nhit world Odo amount=999\n"
                            "hit world Biscuit amount=999\nhit world you amount=999");
    press(desk, ".");
    assert_shows(desk, "none of the squad left standing");
}
