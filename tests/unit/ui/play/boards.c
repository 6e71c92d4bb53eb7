/* The screens between fights, on yards.yaml's boards. */
#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"
#include "campaign/boards.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "sim/ground.h"
#include "ui/phrase.h"
#include "ui/screens/desk.h"
#include "view/preview.h"

static desk *in_campaign(const char *id)
{
    char statements[1024];
    (void)snprintf(statements, sizeof statements, "load %s mod=\"%s\"\ncampaign\n", id,
                   unit_source_path("tests/scenarios/yards.yaml"));
    return desk_scene(statements);
}

static desk *in_a_fight(void)
{
    return in_campaign("boards");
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

TEST("moving on lets the player take no reward")
{
    desk *desk = just_won();
    const progress *run = campaign_progress(desk->ui->game);
    int32_t offered = run->rewards.count;
    assert_shows(desk, "To take none, close this and move on.");
    press(desk, "<Esc>>");
    assert_shows(desk, "Take none, and move on");
    press(desk, phrase_of("%c", 'A' + offered).text);
    assert_shows(desk, "A den.");
    ck_assert_int_eq(run->rewards.count, offered);
    press(desk, "A");
    assert_shows(desk, "Clear again: 1 left");
    ck_assert_int_eq(run->rewards.count, 0);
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
    desk_say(desk, "still mate\nhit world guard amount=900");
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

static void leave_one_nerve(desk *desk)
{
    ((campaign_plan *)plan_of(desk->ui->game))->nerve = 1;
}

TEST("leaving someone says what it costs, and the ending gives that cause")
{
    desk *desk = just_won();
    leave_one_nerve(desk);
    desk_say(desk, "hit world guard amount=900");
    press(desk, "A>");
    assert_shows(desk, "LOSES THE RUN");
    press(desk, "A");
    assert_shows(desk, "the town's nerve broke");
}

TEST("a turn that loses the run says so, and is not taken by a repeated key")
{
    desk *desk = in_a_fight();
    leave_one_nerve(desk);
    desk_say(desk, "set bleedout 500ms\nkill mate by=world\nhit world guard amount=900");
    campaign_progress(desk->ui->game)->nerve_lost = 0;
    assert_shows(desk, "RUN LOST: no nerve");
    press(desk, "..");
    assert_shows(desk, "This LOSES THE RUN");
    ck_assert(!game_is_over(desk->ui->game));
    press(desk, "Y");
    ck_assert(game_is_over(desk->ui->game));
}

TEST("a quick action shows what a wait after it would lose, and is not itself warned of")
{
    desk *desk = in_a_fight();
    leave_one_nerve(desk);
    desk_say(desk, "set bleedout 500ms\nkill mate by=world\nhit world guard amount=900\n"
                   "afflict you haste for=9s");
    campaign_progress(desk->ui->game)->nerve_lost = 0;
    press(desk, "vh");
    assert_shows(desk, "If you then wait");
    assert_shows(desk, "RUN LOST: no nerve");
    ck_assert_ptr_nonnull(strstr(desk->frame, "nerve 1→0"));
    assert_shows(desk, "Bleeding out THIS TURN");
    assert_hides(desk, "LOSES THE RUN");
}

/* Waiting wins `holding`, fails `ringing`, and in each of them ends in the flood or a calm. */
TEST_EACH("a win, a failure, a departure and the flood are each shown a turn ahead", which, 4)
{
    static const char *const districts[] = {"first", "holding", "ringing", "crossing"};
    desk *desk = in_a_fight();
    desk_say(desk, phrase_of("district %s", districts[which]).text);
    game *game = desk->ui->game;
    int shown = 0;
    for (int32_t began = campaign_progress(game)->district;
         !game_is_over(game) && campaign_progress(game)->district == began;) {
        bool had_failed = plan_site(game)->failed;
        bool was_calm = boards_in_calm(game);
        bool wins = shows(desk, "The fight is won");
        bool fails = shows(desk, "The task FAILS");
        bool floods = shows(desk, "RUN LOST: the flood");
        bool leaves = shows(desk, "The party moves on");
        desk_say(desk, "wait");
        ck_assert_int_eq(leaves, campaign_progress(game)->district != began);
        ck_assert_int_eq(floods, game_is_over(game));
        ck_assert_int_eq(fails, !leaves && !had_failed && plan_site(game)->failed);
        ck_assert_int_eq(wins, !was_calm && boards_in_calm(game));
        shown += wins + fails + floods + leaves;
    }
    ck_assert_int_gt(shown, 0);
}

TEST("a failure whose penalty brings enemies is not said to end the fight")
{
    desk *desk = in_a_fight();
    desk_say(desk, "district ringing");
    plan_site(desk->ui->game)->stop.task = plan_site(desk->ui->game)->task = TASK_HOLD;
    desk_say(desk, "kill guard");
    desk_say(desk, "kill lump by=you");
    assert_shows(desk, "The task FAILS");
    assert_hides(desk, "The fight ends");
    desk_say(desk, "wait");
    ck_assert(!boards_in_calm(desk->ui->game));
}

TEST("a lever says how long it takes, and a long task does not hide the turn")
{
    desk *desk = in_a_fight();
    desk_say(desk, "district ringing");
    const game *game = desk->ui->game;
    ((terrain *)ground_terrain_at(game, plan_site(game)->heart))->toil = TURN;
    plan_site(desk->ui->game)->stop.turns = 9;
    assert_shows(desk, "Stop it: takes 2 turns, 9 turns left");
    assert_shows(desk, " turn 0");
    plan_site(desk->ui->game)->stop.turns = 1;
    assert_shows(desk, "Stop it: too far to walk, 1 turn left");
}

TEST("a lever that is only a help says what wins, and what it shuts out")
{
    desk *desk = in_a_fight();
    desk_say(desk, "district barring");
    assert_shows(desk, "Beat them. Bar it in 4t to stop 1 more");
    plan_site(desk->ui->game)->stop.turns = 9;
    assert_shows(desk, "Bar it and beat them: 9 turns left");
}

TEST("trying a wait does not take it")
{
    desk *desk = in_a_fight();
    press(desk, "v.");
    assert_shows(desk, "go ahead");
    assert_shows(desk, " turn 0");
}

TEST("a short list of rewards says why")
{
    desk *desk = in_a_fight();
    desk_say(desk, "kill guard by=world\nkill lump by=you");
    press(desk, ".");
    assert_shows(desk, "A death in this fight has cost you a choice.");
}

TEST("so does one that is short because someone was left down")
{
    desk *desk = in_campaign("kind");
    desk_say(desk, "hit world guard amount=900\nkill lump by=you");
    press(desk, ".");
    assert_shows(desk, "Leaving someone down has cost you a choice.");
}

TEST("the kills of one board are not listed on the next")
{
    desk *desk = in_a_fight();
    desk_say(desk, "hit you lump amount=9999");
    press(desk, "1<Enter>A");
    assert_shows(desk, "Kills");
    press(desk, ">A");
    assert_shows(desk, "Clear again");
    assert_hides(desk, "Kills");
}

TEST("no board of the main campaign folds a row away at 80x24, whatever the bot weighs")
{
    for (long seed = 1; seed <= unit_count("DANGERCLOSE_SEEDS", 1); seed++) {
        desk *desk = desk_scene(phrase_of("load breakwater\nseed %ld\ncampaign\n", seed).text);
        ui *ui = desk->ui;
        bot *bot = bot_new(BOT_CAREFUL, (uint64_t)seed);
        while (!game_is_over(ui->game) && ui->game->turns < 300) {
            command next = bot_choose(bot, ui->game);
            canvas_clear(&ui->canvas);
            preview_draw_command(ui, next, NOWHERE, NO_REFERENCE);
            char *frame = canvas_to_text(&ui->canvas);
            ck_assert_msg(!strstr(frame, "│] "), "%s", frame);
            free(frame);
            command_play(ui->game, next);
            ui_observe(ui, 0);
        }
        bot_free(bot);
    }
}

TEST("the key for rewards leaves them open when they have opened unasked")
{
    desk *desk = just_won();
    press(desk, "P");
    assert_shows(desk, "Choose one reward");
}

TEST("being unable to step is not harped on after a win")
{
    desk *desk = in_a_fight();
    desk_say(desk, "afflict you freeze for=9s");
    assert_shows(desk, "you cannot move");
    desk_say(desk, "kill lump by=you");
    press(desk, ".A");
    assert_hides(desk, "you cannot move");
    assert_shows(desk, "move on");
}

TEST("the footer of an aim says that the task will fail")
{
    desk *desk = in_a_fight();
    desk_say(desk, "district ringing");
    press(desk, "1");
    assert_hides(desk, "Task FAILS");
    press(desk, "<Enter>1");
    assert_shows(desk, "Task FAILS");
}

TEST("a loss of the run by the less likely roll is given its odds, and asked about")
{
    desk *desk = in_a_fight();
    point at = game_player(desk->ui->game)->at;
    desk_say(desk, "kill mate by=world\nkill guard by=world\nset max_hit_chance 30%\n"
                   "hit world you amount=99\nintend lump wait");
    desk_say(desk, phrase_of("actor foe kind=limpet at=%d,%d", at.x + 1, at.y).text);
    desk_say(desk, phrase_of("intend foe use spring %d,%d", at.x, at.y).text);
    assert_shows(desk, "RUN LOST (30%)");
    press(desk, ".");
    assert_shows(desk, "This MAY LOSE THE RUN (30%)");
}

TEST("no row of an aim's numbers begins with a closing bracket")
{
    desk *desk = desk_scene("load breakwater\nseed 8\ncampaign\n");
    press(desk, "1");
    assert_shows(desk, "tiles)");
    ck_assert_ptr_null(strstr(desk->frame, "\n)"));
}

TEST_EACH("a bleed-out that would lose the run is warned of a turn sooner", turns, 2)
{
    desk *desk = in_a_fight();
    leave_one_nerve(desk);
    desk_say(
        desk,
        phrase_of("set bleedout %dms\nstill\nhit world guard amount=900", (2 + turns) * TURN).text);
    ck_assert_int_eq(shows(desk, "RUN LOST if the fallen die"), turns == 0);
    press(desk, "v");
    ck_assert_int_eq(shows(desk, "Bleeding out NEXT TURN loses the run"), turns == 0);
}

TEST_EACH("that warning counts a witness who will turn at the death", is_watched, 2)
{
    desk *desk = in_a_fight();
    ((campaign_plan *)plan_of(desk->ui->game))->nerve = 2;
    desk_say(desk, phrase_of("set bleedout %dms\nstill\nhit you guard amount=900", 2 * TURN).text);
    if (is_watched)
        desk_say(desk, "actor peg kind=folk at=2,7\nstill");
    ck_assert_int_eq(shows(desk, "RUN LOST if the fallen die"), is_watched);
    desk_say(desk, "wait 2");
    ck_assert_int_eq(campaign_nerve(desk->ui->game), !is_watched);
}

TEST_EACH("that warning counts the time that a fire takes from the downed", burns, 2)
{
    desk *desk = in_a_fight();
    leave_one_nerve(desk);
    desk_say(desk, "set bleedout 7s\nstill\nhit world guard amount=900");
    if (burns)
        desk_say(desk, "zone fire guard");
    ck_assert_int_eq(shows(desk, "RUN LOST if the fallen die"), burns);
    desk_say(desk, "wait");
    ck_assert_int_eq(shows(desk, "RUN LOST: no nerve"), burns);
}

TEST("an aim says what weakens the throw, and who resists it")
{
    desk *desk = desk_scene("load breakwater\nactor foe at=7,4 resist.dizzy=100\n"
                            "give you gas\ngive you firebomb\nafflict you dizzy\n");
    press(desk, "1");
    bool is_gas = shows(desk, "Your gas");
    assert_shows(desk, is_gas ? "resists dizzy" : "as you are dizzy");
    press(desk, "2");
    assert_shows(desk, is_gas ? "as you are dizzy" : "resists dizzy");
}

TEST("the cure that a death brings marks no ground")
{
    desk *desk = desk_scene("load breakwater\nactor ringer kind=bellman at=7,4 hp=1\nstill\n"
                            "give you firebomb\n");
    press(desk, "1");
    assert_shows(desk, "Your firebomb hits");
    const outlook *outlook = &desk->ui->preview->outlook;
    ck_assert_int_eq(outlook->action.victims.items[0].fate, FATE_KILLED);
    LIST_EACH (const traced_tile, each, outlook->end->trace.tiles)
        ck_assert(each->use != TILE_REACHED || point_steps(each->at, (point){7, 4}) <= 2);
}

TEST("a flare that cannot be thrown yet says what it needs")
{
    desk *desk = desk_scene("load breakwater\nactor foe at=7,4\ngive you flare\n");
    press(desk, "1");
    assert_shows(desk, "signal post");
}
