/* Moving, aiming and reading the log among the fallen. */
#include <string.h>

#include "base/text.h"
#include "combat/blast.h"
#include "combat/use.h"
#include "play/play.h"
#include "sim/actor.h"
#include "sim/senses.h"
#include "ui/driver.h"

static actor *named(game *game, int x, int y, const char *name)
{
    text_copy(who(game, x, y)->name, ID_SIZE, name);
    return who(game, x, y);
}

static void wound(game *game, dc_actor source, const actor *target, const char *weapon, int amount)
{
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(game->world, source, weapon);
    hit.target = target->handle;
    hit.kind = DC_KIND_SPLASH;
    hit.amount = amount;
    ck_assert_int_eq(dc_resolve(game->world, &hit, NULL), DC_OK);
    aftermath_take_events(game);
}

static void strike_down(game *game, const actor *target)
{
    wound(game, DC_ENVIRONMENT, target, "rock", 999);
    ck_assert(actor_is_downed(game, target));
}

/* Hob lifts Fern, and both are in the player's way. */
static ui *show_revive(void)
{
    game *game = scene(".....\n@aa..\n.....\n");
    actor *fallen = named(game, 1, 1, "Fern");
    strike_down(game, fallen);
    dc_start_revive(game->world, named(game, 2, 1, "Hob")->handle, fallen->handle);
    aftermath_take_events(game);
    return show_game(game);
}

static void travel_to(ui *ui, int x, int y)
{
    journey_begin(ui, JOURNEY_TRAVEL, (point){x, y});
    while (ui->on_journey)
        journey_step(ui);
}

static bool was_logged(const ui *ui, const char *words)
{
    LIST_EACH (const message, each, ui->journal.log.messages)
        if (strstr(each->text, words))
            return true;
    return false;
}

TEST("travel may leave one who is being lifted, and goes round the revive")
{
    ui *ui = show_revive();
    travel_to(ui, 3, 1);
    ck_assert(point_equal(game_player(ui->game)->at, (point){3, 1}));
    ck_assert_str_eq(who(ui->game, 1, 1)->name, "Fern");
    ck_assert_str_eq(who(ui->game, 2, 1)->name, "Hob");
}

TEST("travel waits for a revive that fills the way, and then goes on")
{
    game *game = scene("@aa..\n");
    strike_down(game, who(game, 1, 0));
    dc_actor fallen = who(game, 1, 0)->handle;
    dc_start_revive(game->world, who(game, 2, 0)->handle, fallen);
    ui *ui = show_game(game);
    travel_to(ui, 4, 0);
    ck_assert_msg(actor_is_up(game, game_actor(game, fallen)), "%s", frame_text(ui));
    ck_assert_int_eq(game_player(game)->at.x, 4);
}

TEST("travel to one who is down ends beside them")
{
    game *game = scene("@..a.\n");
    strike_down(game, named(game, 3, 0, "Fern"));
    ui *ui = show_game(game);
    travel_to(ui, 3, 0);
    ck_assert_int_eq(game_player(game)->at.x, 2);
    assert_shown(ui, "You are beside Fern (r: revive).");
}

TEST("a swap with someone in a revive asks first")
{
    ui *ui = show_revive();
    press_keys(ui, "l");
    assert_shown(ui, "Swapping may break Fern's revive.");
    ck_assert_int_eq(commands_given(), 0);
}

TEST("the revive key says who is already lifting")
{
    ui *ui = show_revive();
    press_keys(ui, "r");
    assert_shown(ui, "Hob is lifting Fern.");
}

TEST_EACH("the revive key offers whoever has least time", side, 2)
{
    game *game = scene("a@a\n");
    actor *first = who(game, 2 * side, 0);
    strike_down(game, first);
    wait_turns(game, 2);
    strike_down(game, who(game, 2 - 2 * side, 0));
    press_keys(show_game(game), "r<Enter>");
    ck_assert(actor_info(game, first)->reviver || actor_is_up(game, first));
}

TEST_EACH("another's fuse names the player's row by the thrower, and is never out of date", late, 2)
{
    game *game = scene("@a....a\n");
    dc_set_vitals(game->world, who(game, 1, 0)->handle, 1, DC_NONE);
    ui *ui = show_game(game);
    use_item(game, named(game, 6, 0, "Hob"), row_of(game, TABLE_ITEM, "bomb"), (point){1, 0});
    if (late)
        dc_advance(game->world, game_now(game) + 2LL * TURN);
    ui_observe(ui, 0);
    ck_assert(was_logged(ui, late ? "Hob throws a bomb." : "Hob throws a bomb!"));
    assert_not_shown(ui, "self ");
    assert_not_shown(ui, "a strike");
}

TEST_EACH("a wound that is nobody else's doing names the weapon", own, 2)
{
    game *game = scene("@.a\n");
    actor *hound = named(game, 2, 0, "Biscuit");
    ui *ui = show_game(game);
    wound(game, own ? hound->handle : DC_ENVIRONMENT, hound, "keg", 10);
    ui_observe(ui, 0);
    ck_assert(was_logged(ui, " keg hits Biscuit"));
}

TEST("a seizure is told with its item's verb")
{
    game *game = scene("@.ah\n");
    ui *ui = show_game(game);
    named(game, 2, 0, "Col");
    event_emit(game, EVENT_SEIZED, who(game, 3, 0), who(game, 2, 0))->item =
        row_of(game, TABLE_ITEM, "mend");
    ui_observe(ui, 0);
    assert_shown(ui, "mends Col: a living shield!");
}

TEST("a fresh hit is shown as remembered for no longer than the timer")
{
    game *game = scene("@.f\n");
    wound(game, game_player(game)->handle, who(game, 2, 0), "keg", 10);
    assert_not_shown(show_game(game), "21t");
}

TEST("a blast over the downed is left to the history, and the bubble's save is told in a crowd")
{
    game *game = scene("@a...a\n");
    dc_set_setting(game->world, DC_SETTING_REVIVE_BUBBLE, 2LL * TURN);
    strike_down(game, who(game, 1, 0));
    dc_start_revive(game->world, game_player(game)->handle, who(game, 1, 0)->handle);
    ui *ui = show_game(game);
    event_clear_all(game);
    wound(game, who(game, 5, 0)->handle, who(game, 1, 0), "keg", 10);
    wound(game, who(game, 5, 0)->handle, game_player(game), "keg", 10);
    ui_observe(ui, 0);
    assert_not_shown(ui, "the downed are safe");
    ck_assert_int_eq(ui->journal.history.hits.count, 2);
    for (int index = 0; index < 30; index++)
        ui_say(ui, TONE_PLAIN, "Something happens, for time number %d.", index);
    assert_shown(ui, "bubble");
}

TEST("a fall by the player's poison of an earlier turn is shown as a strike")
{
    game *game = scene("@.a.h\n");
    const actor *fern = named(game, 2, 0, "Fern");
    dc_cause cause = dc_cause_of(game->world, game_player(game)->handle, "gas");
    dc_affliction dose = {dc_find(game->world, DC_NAMES_STATUS, "poison"), .amount = 100,
                          .every = TURN};
    dc_afflict(game->world, fern->handle, &cause, &dose, NULL);
    dc_set_vitals(game->world, fern->handle, 1, DC_NONE);
    aftermath_take_events(game);
    senses_open_board(game);
    assert_shown(show_game(game), "a strike");
}

TEST("finishing off someone who is down is not shown as a strike")
{
    game *game = scene("@..a.h\n");
    dc_set_setting(game->world, DC_SETTING_SPARE_DOWNED, 0);
    dc_set_setting(game->world, DC_SETTING_BLEEDOUT, 3LL * TURN);
    strike_down(game, named(game, 3, 0, "Fern"));
    const victim *fern =
        forecast_victim(foresee(game, using(game, "thumper", 3, 0)), who(game, 3, 0)->handle);
    ck_assert_int_eq(fern->fate, FATE_KILLED);
    ck_assert(!fern->wrongful);
}
