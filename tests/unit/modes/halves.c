/* Harbor Siege as the real game plays it: two halves, with a save between them. */
#include "campaign/deeds.h"
#include "campaign/objective.h"
#include "campaign/plan.h"
#include "campaign/tasks.h"
#include "modes/run/run.h"
#include "sim/actors/actor.h"
#include "sim/combat/aftermath.h"
#include "study/bots/bot.h"
#include "support/shipped.h"
#include "ui/describe/phrase.h"
#include "ui/play/act.h"
#include "ui/play/journey.h"
#include "ui/screens/desk.h"

enum { SEED = 2, MOST_COMMANDS = 3000 };

static session only;

static desk *begin(const char *mode)
{
    problem problem;
    desk *desk = desk_new(NULL);
    const game_data *data = shipped_campaign("harbor");
    run_start start = run_start_default(SEED);
    start.mode = mode ? dc_find(data->rules, DC_NAMES_MODE, mode) : DC_NONE;
    only = (session){.ui = desk->ui, .setup = desk->setup, .exit_text = tmpfile()};
    only.setup.shelf = shipped_shelf();
    ck_assert_msg(run_begin(&only, data, &start, &problem), "%s", problem.text);
    return desk;
}

static void leave(void)
{
    problem problem;
    ck_assert(only.activity->save(only.activity, &problem));
    ui_attach(only.ui, NULL, NULL);
    session_switch(&only, NULL);
}

static void resume(void)
{
    problem problem;
    ck_assert_msg(run_resume(&only, SAVE_LATEST, &problem) == RESUMED, "%s", problem.text);
}

static void play_for(int commands)
{
    bot *bot = bot_new(BOT_CAREFUL, SEED);
    for (; commands > 0 && !game_is_over(only.ui->game); commands--) {
        command chosen = bot_choose(bot, only.ui->game);
        ck_assert(act_perform(only.ui, chosen));
        only.activity->on_command(only.activity, chosen);
    }
    bot_free(bot);
    if (ui_take_request(only.ui).type == REQUEST_GAME_OVER)
        only.activity->on_game_over(only.activity);
}

static const char *mode_in_force(void)
{
    const dc_world *world = only.ui->game->world;
    return dc_name(world, DC_NAMES_MODE, dc_get_mode(world));
}

TEST_EACH("the first half's figures stand beside the second's, with or without a break", breaks, 2)
{
    desk *desk = begin(NULL);
    ck_assert_str_eq(mode_in_force(), plan_of(only.ui->game)->first_under);
    assert_shows(desk, "First half");
    play_for(20);
    leave();
    resume();
    play_for(MOST_COMMANDS);
    int32_t first = deeds_count(only.ui->game, DEED_OWN_HARM);
    press(desk, "<Enter><Enter><Enter>");
    ck_assert_int_eq(ui_take_request(only.ui).type, REQUEST_CONTINUE);
    if (breaks)
        leave();
    resume();
    assert_shows(desk, "Second half: layered");
    ck_assert_uint_eq(only.ui->game->seed, SEED);
    ck_assert_int_gt(dc_get_setting(only.ui->game->world, DC_SETTING_REVIVE_BUBBLE), 0);
    play_for(20);
    leave();
    resume();
    play_for(MOST_COMMANDS);
    assert_shows(desk, phrase_of("HP that you lost to your own side %d %d", first,
                                 deeds_count(only.ui->game, DEED_OWN_HARM))
                           .text);
    assert_uncut(desk);
    ck_assert(!save_exists(SAVE_LATEST));
    leave();
}

TEST("the second half has the rules that the run was started with")
{
    problem problem;
    desk *desk = desk_new(NULL);
    const char *rules = unit_scratch_file("mine.yaml", "settings: {recap_wounds: 9}");
    static shelf first;
    first.request = (data_request){unit_source_path("data"), &rules, .rules_count = 1};
    only = (session){.ui = desk->ui, .setup = desk->setup, .exit_text = tmpfile()};
    only.setup.shelf = &first;
    run_start start = run_start_default(SEED);
    ck_assert(run_begin(&only, shelf_get(&first, "harbor", NULL, &problem), &start, &problem));
    leave();
    only.setup.shelf = shipped_shelf();
    resume();
    play_for(MOST_COMMANDS);
    leave();
    resume();
    ck_assert_int_eq(only.ui->journal.half, HALF_SECOND);
    ck_assert_int_eq(dc_get_setting(only.ui->game->world, DC_SETTING_RECAP_WOUNDS), 9);
    leave();
}

TEST("a mode of the player's choosing makes it one game")
{
    desk *desk = begin("full");
    ck_assert_str_eq(mode_in_force(), "full");
    assert_hides(desk, "First half");
    leave();
}

TEST("giving up in the first half ends both")
{
    desk *desk = begin(NULL);
    press(desk, "<Esc>QY");
    play_for(0);
    assert_hides(desk, "Half time");
    ck_assert(!save_exists(SAVE_LATEST));
    leave();
}

TEST_EACH("only the first half leaves the attacker of a squad's blast blank", first, 2)
{
    desk *desk = begin(first ? NULL : "siege");
    game *game = only.ui->game;
    const actor *thrower = &game->actors.items[1];
    dc_hit hit;
    const dc_outcome *outcome;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(game->world, thrower->handle, "concussion");
    hit.target = game_player(game)->handle;
    hit.kind = DC_KIND_SPLASH;
    hit.amount = 10 * actor_max_hp(game, game_player(game));
    event_clear_all(game);
    ck_assert_int_eq(dc_resolve(game->world, &hit, &outcome), DC_OK);
    aftermath_settle(game);
    ui_observe(only.ui, 0);
    press(desk, "<Esc>");
    phrase named = phrase_of("%s's concussion", thrower->name);
    ck_assert_int_eq(shows(desk, "____ you"), first);
    ck_assert_int_eq(shows(desk, "TEAM"), !first);
    ck_assert_int_eq(shows(desk, named.text), !first);
    press(desk, "w");
    ck_assert_int_eq(shows(desk, "No attacker is on record"), first);
    ck_assert_int_eq(shows(desk, named.text), !first);
    leave();
}

TEST("with the last wave beaten, the objective is to lift the wounded")
{
    desk *desk = begin(NULL);
    game *game = only.ui->game;
    site *site = &campaign_progress(game)->sites.items[tasks_next(game)];
    press(desk, "<Esc>");
    site->waves = 1;
    assert_shows(desk, "Hold: wave 1 of 2");
    site->waves = 2;
    site->busy_at = game->turns - 100;
    assert_shows(desk, "Lift the wounded");
    leave();
}

TEST("a half's story tells what the player's own side cost them")
{
    desk *desk = begin(NULL);
    press(desk, "<Esc>");
    play_for(MOST_COMMANDS);
    if (!shows(desk, "People saved"))
        press(desk, "<Tab>");
    assert_shows(
        desk,
        phrase_of("Your own side cost you %d HP", deeds_count(only.ui->game, DEED_OWN_HARM)).text);
    leave();
}

TEST("the policy page shows the bubble without scrolling")
{
    desk *desk = begin(NULL);
    dc_world *world = only.ui->game->world;
    ck_assert_int_eq(dc_set_mode(world, dc_find(world, DC_NAMES_MODE, "layered")), DC_OK);
    dc_set_setting(world, DC_SETTING_REVIVE_BUBBLE, 3LL * TURN);
    press(desk, "<Esc>p");
    assert_shows(desk, "Its bubble");
    leave();
}

TEST("travel to the wounded passes over one who is being lifted")
{
    desk *desk = begin(NULL);
    game *game = only.ui->game;
    const actor *first = NULL;
    press(desk, "<Esc>");
    for (int step = 0; step < 60 && !(first && actor_is_downed(game, first) &&
                                      point_steps(first->at, game_player(game)->at) <= 2);
         step++) {
        press(desk, ">");
        first = game_actor_at(game, objective_current(game).goal);
    }
    ck_assert_ptr_nonnull(first);
    ck_assert_int_eq(dc_start_revive(game->world, game->actors.items[1].handle, first->handle),
                     DC_OK);
    point lifted = first->at;
    press(desk, ">");
    ck_assert(!point_equal(only.ui->journey->goal, lifted));
    leave();
}
