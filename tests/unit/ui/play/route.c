/* Forks, standing orders, tidings, and fittings, in the main campaign. */
#include "ai/ai.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/travel.h"
#include "play/play.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "ui/driver.h"
#include "ui/phrase.h"

static game *run_under(const char *mode)
{
    static game *current;
    const game_data *data = shipped_campaign(MAIN_CAMPAIGN);
    run_start start = run_start_default(3);
    start.mode = mode ? dc_find(data->rules, DC_NAMES_MODE, mode) : DC_NONE;
    game_free(current);
    return current = campaign_new(data->content, data->rules, &start);
}

static ui *at_the_fork(game *game)
{
    LIST_EACH (actor, each, game->actors)
        if (each->present && actor_team(game, each) == SIDE_HOSTILE)
            roster_lift(game, each);
    LIST_EACH (stop, each, campaign_progress(game)->ahead)
        schema_release(&stop_schema, each);
    campaign_progress(game)->ahead.count = 0;
    boards_end_fight(game);
    plan_site(game)->phase = SITE_DONE;
    campaign_progress(game)->rewards.count = 0;
    ui *ui = show_game(game);
    press_keys(ui, ">");
    return ui;
}

/* The player and a drowned, alone on a floor. */
static game *yard(void)
{
    game *game = run_under(NULL);
    LIST_EACH (actor, each, game->actors)
        roster_lift(game, each);
    campaign_progress(game)->outcome = RUN_NONE;
    ground_reset(game, 12, 5, game->content->basics.floor);
    roster_place(game, game_player(game), (point){1, 2});
    add_creature(game, "drowned", SIDE_HOSTILE, 6, 2);
    return game;
}

static const char *last_message(const ui *ui)
{
    return ui->journal.log.messages.items[ui->journal.log.messages.count - 1].text;
}

static void wear(game *game, const char *item)
{
    give(game, item, 1);
    pack_equip(game, game_player(game), row_of(game, TABLE_ITEM, item), true);
}

TEST("a fork shows each way with its orders, and takes only a capital for an answer")
{
    game *game = run_under(NULL);
    ui *ui = at_the_fork(game);
    int32_t ways[FORK_LIMIT];
    ck_assert_int_eq(route_offers(game, ways), 2);
    for (int index = 0; index < 2; index++) {
        const district *way = &game->content->districts.items[ways[index]];
        assert_shown(ui, way->name);
        assert_shown(ui, content_id(game->content, TABLE_MODE, way->orders));
    }
    ck_assert(ui->drop_type_ahead);
    press_keys(ui, ">ab<Enter>");
    ck_assert_int_eq(commands_given(), 0);
    press_keys(ui, "B");
    ck_assert_int_eq(campaign_progress(game)->district, ways[1]);
    assert_shown(ui, phrase_of("district 2 of %d", route_length(game)).text);
    assert_shown(ui, phrase_of("Orders    %s:",
                               dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)))
                         .text);
}

TEST("a fork says that the run's own mode overrides the orders")
{
    assert_shown(at_the_fork(run_under("layered")), "but this run keeps to layered");
}

TEST("a rout of several is one line")
{
    game *game = yard();
    add_creature(game, "drowned", SIDE_HOSTILE, 6, 1);
    add_creature(game, "drowned", SIDE_HOSTILE, 6, 3);
    ui *ui = show_game(game);
    const char *text = plan_of(game)->notices.routed;
    event_clear_all(game);
    for (int y = 1; y <= 3; y++)
        grant_tidings(game, who(game, 6, y), text, NO_REFERENCE);
    ui_observe(ui, 0);
    ck_assert_int_eq(ui->journal.log.messages.count, 1);
    ck_assert_str_eq(last_message(ui), phrase_of("The drowned %s So do 2 more.", text).text);
}

TEST("tidings name the person and the item, but not the player")
{
    game *game = run_under(NULL);
    ui *ui = show_game(game);
    const actor *member = &game->actors.items[1];
    grant_tidings(game, member, "has found", row_of(game, TABLE_ITEM, "sabre"));
    ui_observe(ui, 0);
    ck_assert_str_eq(last_message(ui), phrase_of("%s has found: sabre.", member->name).text);
    grant_tidings(game, game_player(game), "It aches.", NO_REFERENCE);
    ui_observe(ui, game->events.count - 1);
    ck_assert_str_eq(last_message(ui), "It aches.");
}

TEST("the panel shows whether a friend is in a fight")
{
    game *game = yard();
    roster_lift(game, who(game, 6, 2));
    const actor *friend = add_creature(game, "militia", SIDE_FRIEND, 5, 2);
    ui *ui = show_game(game);
    assert_shown(ui, " wary");
    dc_set_combat(game->world, friend->handle, true);
    assert_shown(ui, " ooo");
}

TEST("the picker and the why screen name a fitting and its rider")
{
    game *game = yard();
    wear(game, "nail_jacket");
    wear(game, "choke");
    ui *ui = show_game(game);
    press_keys(ui, "t<Down>");
    assert_shown(ui, "nail burst");
    press_keys(ui, "<Esc>");
    act_perform(ui, using(game, "flash", 6, 2));
    press_keys(ui, "w<End>");
    assert_shown(ui, "Thrown with: ");
    press_keys(ui, "<Up>");
    assert_shown(ui, "A second burst, from your nail jacket.");
}

TEST("a fitting's sheet says what its perk does")
{
    game *game = yard();
    give(game, "wasp_nest", 1);
    ui *ui = show_game(game);
    press_keys(ui, "i<End>");
    assert_shown(ui, "Then      ");
    int32_t perk = row_of(game, TABLE_PERK, "wasp_nest");
    assert_shown(ui, phrase_of("%.20s", game->content->perks.items[perk].about).text);
}

TEST("the help teaches patience, rescue and the route")
{
    ui *ui = show_game(run_under(NULL));
    press_keys(ui, "?<Left>");
    assert_shown(ui, "Standing orders");
    press_keys(ui, "<Left>");
    assert_shown(ui, "bubble");
    press_keys(ui, "<Left>");
    assert_shown(ui, "Patience is a budget");
}
