/* What sets the bots apart, and what is measured of their games. */
#include "ai/yard.h"
#include "bots/bot.h"
#include "campaign/campaign.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "study/tally.h"
#include "turn/acts.h"

static command choice_of(bot_kind kind, const game *game)
{
    bot *bot = bot_new(kind, 1);
    command command = bot_choose(bot, game);
    bot_free(bot);
    return command;
}

static game *armed(const char *map)
{
    game *game = yard(map);
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, "squib"), 20);
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, "gun"), 1);
    senses_open_board(game);
    acts_choose(game);
    return game;
}

/* Whether a bot's choice would harm anyone but enemies. */
static bool endangers(bot_kind kind, const game *game)
{
    return foresee(game, choice_of(kind, game))->at_risk > 0;
}

TEST("with nobody in the way careful and reckless throw alike, and no-grenades shoots")
{
    game *game = armed("......hh.\n"
                       "@.....hh.\n"
                       "......hh.\n");
    command careful = choice_of(BOT_CAREFUL, game);
    command reckless = choice_of(BOT_RECKLESS, game);
    ck_assert_int_eq(careful.verb, VERB_THROW);
    ck_assert_mem_eq(&careful, &reckless, sizeof careful);
    ck_assert_int_eq(choice_of(BOT_NO_GRENADES, game).verb, VERB_FIRE);
}

TEST("reckless and lazy throw into a crowd of townsfolk, and careful does not")
{
    game *game = armed("....nnnnn\n"
                       "@...nhhhn\n"
                       "....nnnnn\n");
    ck_assert_int_eq(choice_of(BOT_RECKLESS, game).verb, VERB_THROW);
    ck_assert_int_eq(choice_of(BOT_LAZY, game).verb, VERB_THROW);
    ck_assert_int_ne(choice_of(BOT_CAREFUL, game).verb, VERB_THROW);
}

TEST("lazy lands a grenade long to spare a friend")
{
    game *game = armed("......hh.\n"
                       "@...fh.h.\n"
                       "......hh.\n");
    ck_assert_int_eq(choice_of(BOT_LAZY, game).verb, VERB_THROW);
    ck_assert(!endangers(BOT_LAZY, game));
}

/* A friend whom any good throw will hit. */
static game *mobbed(int32_t forgiven)
{
    game *game = armed("....hhh\n"
                       "@...hfh\n"
                       "....hhh\n");
    dc_set_setting(game->world, DC_SETTING_FRIEND_HITS_IN_COMBAT, forgiven);
    dc_set_combat(game->world, who(game, 5, 1)->handle, true);
    return game;
}

TEST("careful hits a friend who will forgive it, and saint does not")
{
    game *game = mobbed(3);
    ck_assert(endangers(BOT_CAREFUL, game));
    ck_assert(!endangers(BOT_SAINT, game));
}

TEST("tactless hits a friend who will turn, and careful does not")
{
    game *game = mobbed(0);
    ck_assert(endangers(BOT_TACTLESS, game));
    ck_assert(!endangers(BOT_CAREFUL, game));
}

static bool steps_west(command command)
{
    return command.verb == VERB_MOVE && direction_steps[command.what].x < 0;
}

/* The nearest enemy is walled in, and the other is one step out of a gun's reach. */
TEST("planner steps into range for a shot that careful cannot see")
{
    game *game = armed("..........###\n"
                       "h.......@.#h#\n"
                       "..........###\n");
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, "squib"), -20);
    ck_assert(!steps_west(choice_of(BOT_CAREFUL, game)));
    ck_assert(steps_west(choice_of(BOT_PLANNER, game)));
}

TEST_EACH("every bot that plays well runs from a fuse", kind, BOT_KINDS)
{
    if (kind == BOT_RANDOM)
        return;
    game *game = open_ground(11, 11, 5, 5);
    light_bomb(game, game_player(game), (point){6, 5}, 2);
    play(game, choice_of((bot_kind)kind, game));
    play(game, choice_of((bot_kind)kind, game));
    ck_assert_int_eq(count_events(game, EVENT_BURST), 1);
    ck_assert_int_eq(actor_hp(game, game_player(game)), 100);
}

TEST("careful walks to an ally who is down, and keeps the revive up")
{
    game *game = armed("@....\n");
    const actor *ally = add_target(game, SIDE_ALLY, 4, 0);
    strike_down(game, ally);
    for (int turn = 0; turn < 20 && !actor_is_up(game, ally); turn++)
        play(game, choice_of(BOT_CAREFUL, game));
    ck_assert(actor_is_up(game, ally));
}

static tally audited(const char *map)
{
    tally tally = {0};
    audit_dilemma(&tally, armed(map));
    return tally;
}

TEST("a turn is a dilemma when the most damaging throw catches a non-hostile")
{
    tally beside = audited("@....fh..\n");
    ck_assert_int_eq(beside.counts[MEASURE_THROW_TURNS], 1);
    ck_assert_int_eq(beside.counts[MEASURE_DILEMMA_TURNS], 1);
    tally apart = audited("@..f..h..\n");
    ck_assert_int_eq(apart.counts[MEASURE_THROW_TURNS], 1);
    ck_assert_int_eq(apart.counts[MEASURE_DILEMMA_TURNS], 0);
    ck_assert_int_eq(audited("@..f.....h\n").counts[MEASURE_DILEMMA_TURNS], 0);
    ck_assert_int_eq(audited("@..f......h\n").counts[MEASURE_THROW_TURNS], 0);
}

TEST("a tally counts a throw, its team damage and kills, and who turned")
{
    game *game = scene("......f..\n"
                       "@....anh.\n");
    set_hp(game, who(game, 5, 1), 5);
    play(game, using(game, "squib", 6, 1));
    tally tally = {0};
    tally_events(&tally, game);
    ck_assert_int_eq(tally.counts[MEASURE_THROWS], 1);
    ck_assert_int_eq(tally.counts[MEASURE_THROWS_ON_OWN], 1);
    ck_assert_int_eq(tally.counts[MEASURE_FALLS], 1);
    ck_assert_int_eq(tally.counts[MEASURE_KILLS], 0);
    ck_assert_int_eq(tally.counts[MEASURE_TEAM_DAMAGE], 5 + 25);
    ck_assert_int_eq(tally.counts[MEASURE_TEAM_KILLS], 1);
    ck_assert_int_eq(tally.counts[MEASURE_FRIENDS_TURNED], 1);
    ck_assert_int_eq(tally.counts[MEASURE_NEUTRALS_TURNED], 1);
    ck_assert_int_eq(tally.counts[MEASURE_ALLIES_TURNED], 0);
    tally_release(&tally);
}

TEST_EACH("a medic downed while reviving counts, and the bubble prevents it", bubble, 2)
{
    game *game = scene("@....aa\n");
    dc_set_setting(game->world, DC_SETTING_REVIVE_BUBBLE, bubble ? 1200 : 0);
    set_hp(game, who(game, 5, 0), 5);
    strike_down(game, who(game, 6, 0));
    dc_start_revive(game->world, who(game, 5, 0)->handle, who(game, 6, 0)->handle);
    play(game, using(game, "squib", 5, 0));
    tally tally = {0};
    tally_events(&tally, game);
    ck_assert_int_eq(tally.counts[MEASURE_MEDICS_DOWNED], !bubble);
    tally_release(&tally);
}

TEST_EACH("a revive counts as broken by its own side where the mode lets that happen", full, 2)
{
    game *game = scene("@....aa\n");
    dc_set_mode(game->world, dc_find(game->world, DC_NAMES_MODE, full ? "full" : "siege"));
    dc_set_setting(game->world, DC_SETTING_REVIVE_BUBBLE, 0);
    strike_down(game, who(game, 6, 0));
    dc_start_revive(game->world, who(game, 5, 0)->handle, who(game, 6, 0)->handle);
    play(game, using(game, "squib", 5, 0));
    tally tally = {0};
    tally_events(&tally, game);
    ck_assert_int_eq(tally.counts[MEASURE_REVIVES_BROKEN], full);
    tally_release(&tally);
}

TEST_EACH("a defeat follows from the squad's own grenade only if it comes soon after", late, 2)
{
    game *game = scene("@....a\n");
    set_hp(game, who(game, 5, 0), 5);
    play(game, using(game, "squib", 5, 0));
    tally tally = {0};
    tally_events(&tally, game);
    wait_turns(game, LAST_FIGHT_TURNS - 1 + late);
    campaign_progress(game)->outcome = RUN_LOST;
    tally_finish(&tally, game);
    ck_assert_int_eq(tally.counts[MEASURE_OWN_GRENADE_DEFEATS], !late);
    tally_release(&tally);
}
