/* The screens between fights, on yards.yaml's boards. */
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "ui/phrase.h"
#include "ui/screens/desk.h"

static desk *in_a_fight(void)
{
    char statements[1024];
    (void)snprintf(statements, sizeof statements, "load boards mod=\"%s\"\ncampaign\n",
                   unit_source_path("tests/scenarios/yards.yaml"));
    return desk_scene(statements);
}

static desk *just_won(void)
{
    desk *desk = in_a_fight();
    desk_say(desk, "kill lump by=you");
    press(desk, ".");
    return desk;
}

TEST("the line under the map gives the board and what is left to do")
{
    desk *desk = in_a_fight();
    assert_shows(desk, "First 1/2");
    assert_shows(desk, "Clear: 1 left");
}

TEST("a win offers its rewards unasked, and no key that is meant for the map takes one")
{
    desk *desk = just_won();
    const game *game = desk->ui->game;
    int32_t offered = campaign_progress(game)->rewards.count;
    ck_assert_int_gt(offered, 1);
    LIST_EACH (const reward, each, campaign_progress(game)->rewards) {
        reward_words words;
        reward_describe(game, *each, &words);
        assert_shows(desk, words.title + 1);
    }
    press(desk, "<Enter>1ab.");
    ck_assert_int_eq(campaign_progress(game)->rewards.count, offered);
    press(desk, "<Esc>>");
    assert_shows(desk, "Choose one reward");
    press(desk, "B");
    ck_assert_int_eq(campaign_progress(game)->rewards.count, 0);
}

TEST_EACH("moving on offers the side room", goes_in, 2)
{
    desk *desk = just_won();
    press(desk, "A>");
    assert_shows(desk, "A den.");
    press(desk, goes_in ? "B" : "A");
    assert_shows(desk, goes_in ? "Den: 1 left" : "Clear again: 1 left");
}

TEST("moving on names whoever would be left to die")
{
    desk *desk = just_won();
    desk_say(desk, "hit world guard amount=900");
    press(desk, "A>");
    assert_shows(desk, "The guard will die if you go now.");
    press(desk, "<Enter>");
    desk_say(desk, "expect run board=1");
}

TEST("a new district is announced when the calm runs out by itself")
{
    desk *desk = just_won();
    press(desk, "A>A");
    desk_say(desk, "kill lump by=you");
    press(desk, ".A......");
    assert_shows(desk, "district 2 of 3");
}

TEST_EACH("only a difficulty with hints suggests an aim", hints, 2)
{
    desk *desk = in_a_fight();
    ((difficulty *)plan_difficulty(desk->ui->game))->hints = hints;
    press(desk, "1");
    point first = ui_draw(desk->ui)->cursor;
    press(desk, first.y > 4 ? "k" : "j");
    point moved = ui_draw(desk->ui)->cursor;
    press(desk, "H");
    ck_assert(point_equal(ui_draw(desk->ui)->cursor, hints ? first : moved));
}
