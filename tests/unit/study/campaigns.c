/* Whole runs of the game's own content. DANGERCLOSE_COMMANDS and DANGERCLOSE_SEEDS lengthen them.
 */
#include <string.h>

#include "ai/yard.h"
#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/objective.h"
#include "formats/file.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"
#include "store/save.h"

enum { DISTRICTS = 6, LONG_RUN = 4000, RANDOM_RUN = 300 };

static game *campaign_from(uint64_t seed, int district)
{
    game *game = new_campaign(seed);
    if (district > 0)
        campaign_skip_to(game, district);
    return game;
}

static void play_to_the_end(game *game, bot_kind kind)
{
    bot *bot = bot_new(kind, game->seed);
    while (!game_is_over(game) && game->turns < LONG_RUN)
        play(game, bot_choose(bot, game));
    bot_free(bot);
}

TEST_EACH("a bot that plays well gives no refused command, and finishes its run", kind, BOT_KINDS)
{
    if (kind == BOT_RANDOM)
        return;
    for (long seed = 1; seed <= unit_count("DANGERCLOSE_SEEDS", 1); seed++) {
        game *game = new_campaign((uint64_t)seed);
        play_to_the_end(game, (bot_kind)kind);
        ck_assert_msg(game_is_over(game), "seed %ld", seed);
        game_free(game);
    }
}

static const char *const released_saves[] = {"tests/formats/1.0.0/save.json",
                                             "tests/formats/1.1.0/save.json",
                                             "tests/formats/1.1.0/main-save.json"};

TEST_EACH("a bot finishes a run that an earlier release saved", sample, COUNT_OF(released_saves))
{
    problem problem;
    buffer text;
    ck_assert(file_read(unit_source_path(released_saves[sample]), MEBIBYTE, &text, &problem));
    game *game = save_decode_from(shipped_shelf(), "save", text, NULL, &problem);
    free(text.data);
    ck_assert_msg(game, "%s", problem.text);
    play_to_the_end(game, BOT_CAREFUL);
    ck_assert(game_is_over(game));
    game_free(game);
}

static uint64_t first_winning_seed(void)
{
    for (uint64_t seed = 1; seed < 30; seed++) {
        game *game = new_campaign(seed);
        play_to_the_end(game, BOT_CAREFUL);
        bool won = campaign_progress(game)->outcome == RUN_WON;
        game_free(game);
        if (won)
            return seed;
    }
    ck_abort_msg("the careful bot never wins");
}

TEST("saving and loading at every turn of a whole campaign gives the unbroken run's hashes")
{
    game *unbroken = new_campaign(first_winning_seed());
    game *broken = reloaded(unbroken);
    bot *bot = bot_new(BOT_CAREFUL, unbroken->seed);
    while (!game_is_over(unbroken)) {
        command command = bot_choose(bot, unbroken);
        play(unbroken, command);
        play(broken, command);
        game *loaded = reloaded(broken);
        game_free(broken);
        broken = loaded;
        ck_assert_msg(game_hash(broken) == game_hash(unbroken), "turn %d", unbroken->turns);
    }
    ck_assert_int_eq(campaign_progress(broken)->outcome, RUN_WON);
    bot_free(bot);
    game_free(broken);
    game_free(unbroken);
}

/* Walls up all ground that the player has never seen, and takes away everyone out of sight but
 * whom the objective points at. */
static void erase_the_unseen(game *game)
{
    const board *board = &game->board;
    point goal = objective_current(game).goal;
    LIST_EACH (actor, each, game->actors)
        if (each->present && !player_sees(game, each->at) && !point_equal(each->at, goal) &&
            actor_side(game, each) != SIDE_ALLY)
            roster_lift(game, each);
    for (point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            if (!ground_remembered_at(game, at) && point_steps(at, goal) > 1)
                board->terrain.items[board_index(board, at)] = (uint8_t)game->content->basics.wall;
    for (int32_t index = game->loot.count - 1; index >= 0; index--)
        if (!game->loot.items[index].seen)
            LIST_REMOVE(game->loot, index);
    dc_seed(game->world, 0);
    game->random.state = 0;
}

TEST_EACH("a bot plays the same whatever is out of its sight, and changes nothing", district,
          DISTRICTS)
{
    game *whole = campaign_from(1, district);
    bot *seeing = bot_new(BOT_CAREFUL, 1);
    bot *blinkered = bot_new(BOT_CAREFUL, 1);
    while (!game_is_over(whole) && whole->turns < unit_count("DANGERCLOSE_SEEDS", 1) * 120) {
        game *erased = reloaded(whole);
        erase_the_unseen(erased);
        uint64_t before = game_hash(whole);
        command one = bot_choose(seeing, whole);
        command other = bot_choose(blinkered, erased);
        ck_assert_msg(memcmp(&one, &other, sizeof one) == 0, "turn %d: %s %d or %s %d",
                      whole->turns, verb_forms[one.verb].name, one.what,
                      verb_forms[other.verb].name, other.what);
        ck_assert(game_hash(whole) == before);
        game_free(erased);
        play(whole, one);
    }
    bot_free(seeing);
    bot_free(blinkered);
    game_free(whole);
}

/* A bot takes the player into the thick of things first. */
TEST_EACH("nobody turns on a player who only waits", district, DISTRICTS)
{
    for (long seed = 1; seed <= unit_count("DANGERCLOSE_SEEDS", 3); seed++) {
        game *game = campaign_from((uint64_t)seed, district);
        bot *bot = bot_new(BOT_NO_GRENADES, game->seed);
        while (!game_is_over(game) && game->turns < 30 * (seed % 4))
            play(game, bot_choose(bot, game));
        while (!game_is_over(game) && game->turns < 600) {
            wait_turns(game, 1);
            LIST_EACH (const game_event, event, game->events)
                if (event->type == EVENT_RULE && event->rule.type == DC_EVENT_TURNED_HOSTILE)
                    ck_abort_msg("seed %ld, turn %d", seed, game->turns);
        }
        bot_free(bot);
        game_free(game);
    }
}

static void check_board(const game *game)
{
    LIST_EACH (const actor, each, game->actors)
        if (each->present && (board_traits(&game->board, each->at) & TERRAIN_SOLID))
            ck_abort_msg("seed %d, turn %d: %s is misplaced", (int)game->seed, game->turns,
                         actor_name(game, each));
}

/* A refused command must leave the game as it was. An accepted one must take time, unless its
 * verb takes none. */
static void give_and_check(game *game, command command)
{
    uint64_t before = game_hash(game);
    dc_time ready_at = game_player(game)->ready_at;
    dc_time now = game_now(game);
    if (command_play(game, command) != ACCEPTED) {
        ck_assert_msg(game_hash(game) == before, "seed %d: a refused %s changed the game",
                      (int)game->seed, verb_forms[command.verb].name);
    } else if (command.verb != VERB_ORDER && command.verb != VERB_PERK &&
               command.verb != VERB_LEAVE) {
        ck_assert_msg(game_now(game) > now || game_player(game)->ready_at > ready_at,
                      "seed %d: an accepted %s took no time", (int)game->seed,
                      verb_forms[command.verb].name);
    }
    ck_assert_pstr_eq(game_check(game), NULL);
}

/* A bot gives every third command, which keeps the run moving into new fights. Returns how many
 * random ones were given. */
static long play_at_random(game *game)
{
    random_stream random = random_from(game->seed, 1);
    bot *bot = bot_new(BOT_RECKLESS, game->seed);
    long count = 0;
    for (; count < RANDOM_RUN && !game_is_over(game); count++) {
        command command = random_command(&random, game);
        if (command.verb != VERB_ABANDON)
            give_and_check(game, command);
        if (count % 2 == 0 && !game_is_over(game))
            play(game, bot_choose(bot, game));
        check_board(game);
    }
    bot_free(bot);
    return count;
}

TEST_EACH("random commands leave a sound game, in every district and mode", district, DISTRICTS)
{
    long left = unit_count("DANGERCLOSE_COMMANDS", 12000) / DISTRICTS + 1;
    for (uint64_t seed = 1; left > 0; seed++) {
        game *played = campaign_from(seed, district);
        dc_set_mode(played->world, (int32_t)seed % dc_count(played->world, DC_NAMES_MODE));
        left -= play_at_random(played);
        game *loaded = reloaded(played);
        ck_assert(game_hash(loaded) == game_hash(played));
        game_free(loaded);
        game_free(played);
    }
}
