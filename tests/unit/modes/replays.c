/* The replay viewer's jumps and its status line. */
#include <string.h>

#include "modes/replay.h"
#include "ui/screens/desk.h"
#include "view/effects.h"

static session watching;

static desk *watch(const char *text)
{
    problem problem;
    desk *desk = desk_new(NULL);
    watching = (session){.ui = desk->ui, .setup = desk->setup};
    ck_assert_msg(
        viewer_open(&watching, unit_scratch_file("seen.play", text), REQUEST_QUIT, &problem), "%s",
        problem.text);
    return desk;
}

static const char skirmish[] =
    "scenario a bad day\nmode full\nmap\n@.........\n..........\nend\n"
    "actor Mara side=ally hp=30 at=6,0\ngive you shock 2\n"
    "wait\nmove se\nthrow shock 6,0\nwait\nwait\nthrow shock Mara\nwait\n";

TEST("a replay jumps from throw to throw, and tells each step in the game's words")
{
    desk *desk = watch(skirmish);
    assert_shows(desk, "A bad day");
    assert_shows(desk, "q leave");
    press(desk, "<Right><Right>");
    assert_shows(desk, "You step south-east");
    press(desk, "t");
    ck_assert_int_eq(desk->ui->game->turns, 3);
    assert_shows(desk, "You throw the shock grenade at Mara");
    press(desk, "t");
    ck_assert_int_eq(desk->ui->game->turns, 6);
}

TEST("a replay jumps to a team kill, and stays put when there is no other")
{
    desk *desk = watch(skirmish);
    press(desk, "kk");
    ck_assert_int_eq(desk->ui->game->turns, 6);
    assert_shows(desk, "There is no team kill after this.");
}

TEST("a replay jumps to the next district")
{
    desk *desk = watch("scenario two districts\ncampaign\nwait\nwait\ndistrict 2\nwait\n");
    press(desk, "d");
    ck_assert_int_eq(desk->ui->game->turns, 2);
    assert_shows(desk, "Market");
}

TEST("a rule keeps its name and its caption on the screen, with each step and what is expected")
{
    problem problem;
    desk *desk = desk_new(NULL);
    watching = (session){.ui = desk->ui, .setup = desk->setup};
    const char *path = unit_scratch_file(
        "two.play", "scenario first: Nothing happens.\nexpect you hp=100\n"
                    "scenario graze: A graze costs HP.\nactor Mara\nhit you Mara amount=7\n"
                    "expect Mara hp=93\n");
    ck_assert_msg(viewer_open_rule(&watching, path, 2, &problem), "%s", problem.text);
    assert_shows(desk, " graze ");
    assert_shows(desk, "actor Mara");
    press(desk, "<Right>");
    assert_shows(desk, "A graze costs HP.");
    assert_shows(desk, "hit you Mara amount=7; expect Mara hp=93");
    assert_shows(desk, "two.play, line 5");
    press(desk, "[");
    assert_shows(desk, "Nothing happens.");
}

TEST("a rule's picture tells of ticks and harmless hits, and counts stacked doses")
{
    problem problem;
    desk *desk = desk_new(NULL);
    watching = (session){.ui = desk->ui, .setup = desk->setup};
    const char *path = unit_scratch_file(
        "quiet.play", "scenario quiet: Small things.\nactor Mara side=ally\nactor grunt\n"
                      "hit you you kind=splash amount=9 self=0\nhit you grunt kind=dot amount=5\n"
                      "afflict grunt poison\nafflict grunt poison\n");
    ck_assert_msg(viewer_open_rule(&watching, path, 0, &problem), "%s", problem.text);
    press(desk, "<Right>");
    assert_shows(desk, "harmlessly");
    press(desk, "<Right>");
    assert_shows(desk, "hurts grunt for 5");
    press(desk, "<Right><Right>");
    ck_assert(strstr(frame_of(desk), "poison×2"));
}

TEST("in a fight a replay shows the forecast of the next throw, and then plays it out")
{
    desk *desk = watch("scenario a duel\nactor foe kind=drowned at=8,4\ngive you shock\n"
                       "throw shock foe\nexpect foe state=dead\n");
    assert_shows(desk, "Your shock");
    desk->ui->animation = true;
    press(desk, "<Right>");
    ck_assert(effects_are_playing(desk->ui->timeline));
}
