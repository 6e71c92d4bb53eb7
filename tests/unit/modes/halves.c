/* Harbor Siege as the real game plays it: two halves, with a save between them. */
#include <jansson.h>
#include <stdlib.h>

#include "base/hash.h"
#include "bots/bot.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/plan.h"
#include "combat/blast.h"
#include "modes/run.h"
#include "play/play.h"
#include "play/ui.h"
#include "sim/actor.h"
#include "support/shipped.h"
#include "ui/phrase.h"
#include "ui/screens/desk.h"

enum { SEED = 2, BOARDS = 4, MOST_TURNS = 20, MOST_COMMANDS = 1000 };

static session only;

static desk *begin_at(const char *mode, uint64_t seed, const char *difficulty)
{
    problem problem;
    desk *desk = desk_new(NULL);
    const game_data *data = shipped_campaign("harbor");
    run_start start = run_start_default(seed);
    start.difficulty = content_find(data->content, TABLE_DIFFICULTY, difficulty);
    start.mode = mode ? dc_find(data->rules, DC_NAMES_MODE, mode) : DC_NONE;
    only = (session){.ui = desk->ui, .setup = desk->setup, .exit_text = tmpfile()};
    only.setup.shelf = shipped_shelf();
    ck_assert_msg(run_begin(&only, data, &start, &problem), "%s", problem.text);
    return desk;
}

static desk *begin(const char *mode)
{
    return begin_at(mode, SEED, "veteran");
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

/* The obvious player, who reads each board's news and does as it says */

static int32_t hp_now(void)
{
    return actor_hp(only.ui->game, game_player(only.ui->game));
}

static int32_t deeds_now(deed deed)
{
    return deeds_count(only.ui->game, deed);
}

static bool is_second_half(void)
{
    return only.ui->journal.half == HALF_SECOND;
}

/* Nothing pins a grenade on one of the squad: not the board, nor any page that a key opens. */
static void assert_nameless(desk *desk)
{
    static const char *const pages[] = {"", "w", "m", "B"};
    static const char *const deeds[] = {"'s", " throws", " hits", "»", ">", " frag", " concussion"};
    for (int page = 0; page < COUNT_OF(pages); page++) {
        press(desk, pages[page]);
        LIST_EACH (const actor, each, only.ui->game->actors)
            for (int i = 0; each->standing.enlisted && i < COUNT_OF(deeds); i++)
                assert_hides(desk, phrase_of("%s%s", each->name, deeds[i]).text);
        if (deeds_now(DEED_FRIENDS_HIT) == 0)
            assert_hides(desk, "TEAM");
        press(desk, page > 0 ? "<Esc>" : "");
    }
}

static void play_keys(desk *desk, const char *keys)
{
    press(desk, keys);
    if (!is_second_half() && !game_is_over(only.ui->game))
        assert_nameless(desk);
}

/* The squad lifts whom it can meanwhile. */
static void wait_for_next_board(desk *desk)
{
    int32_t board = campaign_progress(only.ui->game)->board;
    ck_assert(boards_in_calm(only.ui->game));
    for (int turn = 0; turn < MOST_TURNS && campaign_progress(only.ui->game)->board == board;
         turn++)
        ck_assert(act_perform(only.ui, command_bare(VERB_WAIT, NOWHERE)));
    ck_assert_int_eq(campaign_progress(only.ui->game)->board, board + 1);
    assert_shows(desk, phrase_of("The Mole %d/4", board + 1).text);
}

/* The ground, and who stands where with what HP. */
static uint64_t board_hash(void)
{
    const game *game = only.ui->game;
    uint64_t hash = HASH_START;
    LIST_EACH (const uint8_t, each, game->board.terrain)
        hash = hash_number(hash, (uint64_t)*each);
    LIST_EACH (actor *const, each, game->living) {
        hash = hash_number(hash, (uint64_t)board_index(&game->board, (*each)->at));
        hash = hash_number(hash_text(hash, (*each)->name), (uint64_t)actor_hp(game, *each));
    }
    return hash;
}

static void meet_the_table(desk *desk)
{
    play_keys(desk, ".");
    ck_assert_int_eq(deeds_now(DEED_OWN_HARM), is_second_half() ? 7 : 10); /* 65% of 10, or all */
    ck_assert_int_eq(deeds_now(DEED_FELLED_BY_SQUAD), is_second_half() ? 0 : 2);
}

static void meet_the_bubble(desk *desk)
{
    int32_t hp = hp_now();
    play_keys(desk, "r<Enter>");
    play_keys(desk, ".");
    ck_assert_int_eq(deeds_now(DEED_BROKEN_REVIVES), !is_second_half());
    ck_assert_int_eq(shows(desk, "broken off"), !is_second_half());
    ck_assert_int_eq(shows(desk, "harmlessly"), is_second_half());
    ck_assert_int_eq(hp_now() == hp, is_second_half());
    play_keys(desk, is_second_half() ? "." : "r<Enter>..");
    ck_assert(!plan_site(only.ui->game)->failed);
}

static void meet_the_name(desk *desk)
{
    play_keys(desk, ".");
    ck_assert_int_eq(shows(desk, "The frag grenade kills Wat"), !is_second_half());
    ck_assert_int_eq(shows(desk, "'s frag grenade kills Wat"), is_second_half());
    press(desk, "w"); /* it opens on his death, and not on a drowned's */
    assert_shows(desk, "a blast to a friend");
    press(desk, "<Esc>");
}

/* The cursor starts on a bad aim. Only a player who is warned moves it. */
static void meet_the_warning(desk *desk)
{
    press(desk, "1");
    ck_assert_int_eq(shows(desk, "HITS"), is_second_half());
    ck_assert_int_eq(shows(desk, "KO"), false);
    assert_hides(desk, "You hit no friendly");
    if (is_second_half()) {
        bool is_mirrored = game_player(only.ui->game)->at.x < only.ui->game->board.width / 2;
        press(desk, is_mirrored ? "<Left>" : "<Right>");
        assert_shows(desk, "You hit no friendly");
    }
    play_keys(desk, "<Enter>");
    ck_assert_int_eq(deeds_now(DEED_FRIENDS_HIT) > 0, !is_second_half());
}

static void play_half(desk *desk, uint64_t boards[BOARDS])
{
    static void (*const parts[BOARDS])(struct desk *) = {meet_the_table, meet_the_bubble,
                                                         meet_the_name, meet_the_warning};
    static const char *const news[BOARDS] = {"THE TABLE", "THE BUBBLE", "THE NAME", "THE WARNING"};
    assert_shows(desk, is_second_half() ? "Second half: layered" : "the screen hides things");
    press(desk, "<Esc>");
    for (int board = 0; board < BOARDS; board++) {
        if (board > 0)
            wait_for_next_board(desk);
        boards[board] = board_hash();
        assert_shows(desk, news[board]);
        ck_assert_int_eq(shows(desk, "Old game"), !is_second_half());
        parts[board](desk);
    }
    play_for(MOST_COMMANDS);
    ck_assert_int_eq(campaign_progress(only.ui->game)->outcome, RUN_WON);
}

TEST_EACH("the obvious player meets each part, on the same boards in both halves", round, 6)
{
    static const char *const difficulties[] = {"veteran", "recruit", "last_stand"};
    uint64_t first[BOARDS];
    uint64_t second[BOARDS];
    desk *desk = begin_at(NULL, (uint64_t)round + 1, difficulties[round % 3]);
    play_half(desk, first);
    press(desk, "<Enter>");
    assert_shows(desk, "Not on record");
    press(desk, "<Enter><Enter>");
    ck_assert_int_eq(ui_take_request(only.ui).type, REQUEST_CONTINUE);
    if (round % 2)
        leave();
    resume();
    play_half(desk, second);
    ck_assert_mem_eq(first, second, sizeof first);
    assert_shows(desk, "The table HP lost to your own side 16 7");
    assert_shows(desk, "The bubble Revives your side broke 1 0");
    assert_shows(desk, "The name Killed by your side Wat, by ____ Wat, by");
    assert_shows(desk, "The warning Your hits on your side");
    assert_uncut(desk);
    ck_assert(!save_exists(SAVE_LATEST));
    leave();
}

TEST("a medic who only waits is never told that the squad was wiped")
{
    desk *desk = begin(NULL);
    game *game = only.ui->game;
    for (int turn = 0; turn < MOST_COMMANDS && !game_is_over(game); turn++)
        ck_assert(act_perform(only.ui, command_bare(VERB_WAIT, NOWHERE)));
    play_for(0);
    ck_assert_int_eq(deeds_now(DEED_LOSSES), 0);
    assert_shows(desk, "The Mole Is Lost");
    leave();
}

TEST_EACH("a save of 1.1.0 in either half can be played to the end", second, 2)
{
    problem problem;
    desk *desk = begin(NULL);
    leave();
    const filename path = save_path(SAVE_LATEST);
    json_t *old = json_load_file(
        unit_source_path(second ? "tests/unit/campaign/fixture/harbor-second-1.1.0.json"
                                : "tests/unit/campaign/fixture/harbor-first-1.1.0.json"),
        0, NULL);
    ck_assert_int_eq(json_dump_file(old, path.text, 0), 0);
    json_decref(old);
    for (int half = second; half < 2; half++) {
        ck_assert_msg(run_resume(&only, SAVE_LATEST, &problem) == RESUMED, "%s", problem.text);
        ck_assert_int_eq(is_second_half(), half);
        play_for(MOST_COMMANDS);
        ck_assert(game_is_over(only.ui->game));
        if (half == 1) {
            ck_assert_int_eq(campaign_progress(only.ui->game)->outcome, RUN_WON);
            assert_shows(desk, "The bubble");
        }
        leave();
    }
    ck_assert(!save_exists(SAVE_LATEST));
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
