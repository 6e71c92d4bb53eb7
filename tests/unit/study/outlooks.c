/* The forecast of a whole turn, against what follows, over bots' runs of the main campaign.
 * DANGERCLOSE_SEEDS lengthens them. */
#include "ai/yard.h"
#include "bots/bot.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/tasks.h"
#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "sim/state.h"
#include "turn/outlook.h"

enum { HEROES = 3, LONG_RUN = 600, RANDOM_EVERY = 8 };

static game *run_of(uint64_t seed, int hero)
{
    const game_data *data = shipped_campaign("breakwater");
    run_start start = run_start_default(seed);
    start.hero = data->content->campaign.heroes.items[hero];
    bot_pick_squad(&start, data->content);
    return campaign_new(data->content, data->rules, &start);
}

/* A forecast ends where the campaign's say begins, so the comparison stands in for that hook. */
static struct watch {
    const sim_hooks *hooks; /* the campaign's */
    sim_hooks stand_ins;
    outlook outlook;
    stakes stakes;
    command command;
    int32_t strikes; /* the player's, before the turn */
    bool had_death;  /* in this fight, before the turn */
    bool is_due;
    int compared, excused;
} watch;

static void watch_turn_ends(game *game, void (*on_turn_end)(struct game *))
{
    watch.hooks = game->hooks;
    watch.stand_ins = *game->hooks;
    watch.stand_ins.on_turn_end = on_turn_end;
    game->hooks = &watch.stand_ins;
}

static void compare(const game *game)
{
    if (!watch.is_due)
        return;
    watch.is_due = false;
    LIST_EACH (const prospect, each, watch.outlook.prospects) {
        bool is_promised = each->odds == 100 && watch.outlook.doubts == 0;
        watch.compared += is_promised;
        watch.excused += !is_promised;
        if (is_promised && !outlook_agrees(watch.outlook.end, game, each->who))
            ck_abort_msg("seed %d, turn %d, %s: %s was to end at %d,%d with %d HP", (int)game->seed,
                         game->turns, verb_forms[watch.command.verb].name,
                         actor_name(game, game_actor(watch.outlook.end, each->who)), each->ends.x,
                         each->ends.y, each->hp_after);
    }
}

static bool is_all_promised(void)
{
    LIST_EACH (const prospect, each, watch.outlook.prospects)
        if (each->odds < 100)
            return false;
    return watch.outlook.doubts == 0;
}

/* The last strike is paid for at once, which clears them all. */
static void compare_strikes(const game *game)
{
    int32_t shown = watch.strikes;
    LIST_EACH (const prospect, each, watch.outlook.prospects)
        shown += each->is_strike;
    if (shown < dc_get_setting(game->world, DC_SETTING_STRIKE_LIMIT))
        ck_assert_int_eq(actor_info(game, game_player(game))->strikes, shown);
}

static void compare_and_end_turn(game *game)
{
    bool has_stakes = watch.is_due && is_all_promised();
    bool was_calm = boards_in_calm(game);
    int32_t failures = deeds_count(game, DEED_FAILURES);
    int32_t fights = deeds_count(game, DEED_FIGHTS);
    if (has_stakes)
        compare_strikes(game);
    compare(game);
    watch.hooks->on_turn_end(game);
    if (!has_stakes)
        return;
    const stakes *shown = &watch.stakes;
    bool is_lost = campaign_progress(game)->outcome == RUN_LOST;
    bool fails = deeds_count(game, DEED_FAILURES) > failures;
    bool ends = deeds_count(game, DEED_FIGHTS) > fights;
    ck_assert_int_eq(shown->loss, is_lost ? campaign_cause_of_loss(game) : LOSS_NONE);
    ck_assert_int_eq(shown->nerve, campaign_nerve(game));
    if (!is_lost && ends && !watch.had_death)
        ck_assert_int_eq(shown->costs_a_choice,
                         campaign_progress(game)->rewards.count == REWARD_CHOICES - 1);
    ck_assert_int_eq(stakes_fail_the_task(shown), fails);
    if (!was_calm && plan_site(game)->task != TASK_NONE)
        ck_assert_int_eq(stakes_end_the_fight(shown), ends);
}

/* The rest change the run, which a forecast only reads. */
static bool is_forecast(verb verb)
{
    return verb <= VERB_RECRUIT;
}

static void play_watched(game *game, command command)
{
    for (int32_t i = 1; i < game->living.count; i++)
        ck_assert_int_ne(game->living.items[i]->act.kind, ACT_UNDECIDED);
    watch.command = command;
    watch.had_death = plan_site(game)->deaths > 0;
    watch.strikes = actor_info(game, game_player(game))->strikes;
    watch.is_due =
        is_forecast(command.verb) && outlook_take(game, command, &watch.outlook) == ACCEPTED;
    if (watch.is_due)
        watch.stakes = campaign_stakes_of_turn(watch.outlook.end);
    play(game, command);
    compare(game);
}

/* Now and then the bot is overruled, since a player does not only do what is wise. */
static command next_command(bot *bot, random_stream *random, const game *game)
{
    command wild = random_command(random, game);
    return random_below(random, RANDOM_EVERY) == 0 && is_forecast(wild.verb) &&
                   check_command(game, game_player(game), wild) == ACCEPTED
               ? wild
               : bot_choose(bot, game);
}

TEST_EACH("whatever an outlook shows without odds or a doubt happens", hero, HEROES)
{
    for (long seed = 1; seed <= unit_count("DANGERCLOSE_SEEDS", 2); seed++) {
        game *game = run_of((uint64_t)(seed * HEROES + hero), hero);
        watch_turn_ends(game, compare_and_end_turn);
        bot *bot = bot_new(seed % 2 ? BOT_CAREFUL : BOT_TACTLESS, game->seed);
        random_stream random = random_from(game->seed, 1);
        while (!game_is_over(game) && game->turns < LONG_RUN)
            play_watched(game, next_command(bot, &random, game));
        bot_free(bot);
        game_free(game);
    }
    ck_assert_int_gt(watch.compared, 100);
    ck_assert_int_gt(watch.compared, watch.excused);
    outlook_free(&watch.outlook);
}

/* Plays the command, and then a wait if it was quick and the fight goes on. Returns whether it did.
 */
static bool play_and_wait_watched(game *game, command command, outlook *quick)
{
    bool is_quick = is_forecast(command.verb) && senses_fight_is_on(game) &&
                    outlook_take(game, command, quick) == ACCEPTED && quick->acts_again;
    if (is_quick) {
        stakes stakes = campaign_stakes_of_turn(quick->end);
        /* Otherwise the campaign has its say before the wait. */
        is_quick = !stakes_end_the_fight(&stakes) && !tasks_will_help_anyone(quick->end);
        watch.command = command;
        outlook_take_onward(game, command, quick, &watch.outlook);
    }
    play(game, command);
    if (!is_quick || game_is_over(game) || !senses_fight_is_on(game))
        return false;
    watch.is_due = true;
    play(game, command_bare(VERB_WAIT, NOWHERE));
    return true;
}

static void compare_only_and_end_turn(game *game)
{
    compare(game);
    watch.hooks->on_turn_end(game);
}

TEST_EACH("what is shown for a quick action and then a wait happens", hero, HEROES)
{
    outlook quick = {0};
    int turns = 0;
    for (long seed = 1; seed <= unit_count("DANGERCLOSE_SEEDS", 2); seed++) {
        game *game = run_of((uint64_t)(seed * HEROES + hero), hero);
        watch_turn_ends(game, compare_only_and_end_turn);
        bot *bot = bot_new(seed % 2 ? BOT_CAREFUL : BOT_TACTLESS, game->seed);
        random_stream random = random_from(game->seed, 1);
        while (!game_is_over(game) && game->turns < LONG_RUN) {
            set_attribute(game, game_player(game), DC_MOVE_TIME, TURN / 2);
            set_attribute(game, game_player(game), DC_ATTACK_TIME, TURN / 2);
            turns += play_and_wait_watched(game, next_command(bot, &random, game), &quick);
        }
        bot_free(bot);
        game_free(game);
    }
    ck_assert_int_gt(turns, 20);
    ck_assert_int_gt(watch.compared, watch.excused);
    outlook_free(&quick);
    outlook_free(&watch.outlook);
}

TEST_EACH("a slow step in a calm is forecast to its end, or else doubted", is_two_turns, 2)
{
    game *game = scene("@...\n");
    const actor *player = game_player(game);
    add_target(game, SIDE_ALLY, 3, 0);
    senses_open_board(game);
    set_attribute(game, player, DC_MOVE_TIME, is_two_turns ? 2 * TURN : 3 * TURN / 2);
    afflict(game, player, "poison", "");
    outlook outlook = {0};
    ck_assert_int_eq(outlook_take(game, moving(EAST), &outlook), ACCEPTED);
    play(game, moving(EAST));
    ck_assert_int_eq(outlook.doubts != 0, is_two_turns);
    ck_assert(is_two_turns || outlook_agrees(outlook.end, game, player->handle));
    outlook_free(&outlook);
}

TEST("an outlook of paying amends shows the peace that it buys")
{
    game *game = run_of(1, 0);
    actor *player = game_player(game);
    int32_t coin = game->content->campaign.coin;
    actor *angry =
        people_spawn(game, row_of(game, TABLE_CREATURE, "militia"), player->at, ERRAND_STAY);
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(game->world, player->handle, NULL);
    hit.target = angry->handle;
    hit.kind = DC_KIND_SPLASH;
    hit.amount = 4;
    dc_set_setting(game->world, DC_SETTING_FRIEND_HITS_IN_COMBAT, 0);
    dc_resolve(game->world, &hit, NULL);
    aftermath_settle(game);
    pack_give(game, player, coin, 100);
    outlook outlook = {0};
    ck_assert_int_eq(outlook_take(game, (command){VERB_OFFER, coin, angry->at}, &outlook),
                     ACCEPTED);
    ck_assert_int_eq(outlook_prospect(&outlook, angry->handle)->side, SIDE_HOSTILE);
    ck_assert_int_eq(outlook_prospect(&outlook, angry->handle)->side_after, SIDE_FRIEND);
    outlook_free(&outlook);
    game_free(game);
}

static bool have_same_prospects(const outlook *one, const outlook *other)
{
    bool same = one->prospects.count == other->prospects.count;
    for (int32_t i = 0; same && i < one->prospects.count; i++) {
        const prospect *first = &one->prospects.items[i];
        const prospect *second = &other->prospects.items[i];
        same = first->who == second->who && first->odds == second->odds &&
               first->result == second->result && point_equal(first->aim, second->aim) &&
               outlook_agrees(one->end, other->end, first->who);
    }
    return same;
}

static bool have_same_blows(const outlook *one, const outlook *other)
{
    bool same = one->blows.count == other->blows.count;
    for (int32_t i = 0; same && i < one->blows.count; i++) {
        const blow *first = &one->blows.items[i];
        const blow *second = &other->blows.items[i];
        same = first->target == second->target && first->chance == second->chance &&
               first->missed == second->missed && first->damage == second->damage &&
               first->status == second->status && first->fate == second->fate;
    }
    return same;
}

TEST_EACH("an outlook is the same whatever the dice will say", hero, HEROES)
{
    outlook one = {0};
    outlook other = {0};
    int compared = 0;
    for (long seed = 1; seed <= unit_count("DANGERCLOSE_SEEDS", 1); seed++) {
        game *game = run_of((uint64_t)seed, hero);
        bot *bot = bot_new(BOT_CAREFUL, game->seed);
        random_stream random = random_from(game->seed, 1);
        while (!game_is_over(game) && game->turns < LONG_RUN) {
            command command = next_command(bot, &random, game);
            ck_assert_int_eq(outlook_take(game, command, &one), ACCEPTED);
            dc_seed(game->world, random_next(&random));
            game->random.state = random_next(&random);
            ck_assert_int_eq(outlook_take(game, command, &other), ACCEPTED);
            ck_assert_msg(one.doubts == other.doubts && have_same_prospects(&one, &other) &&
                              have_same_blows(&one, &other),
                          "seed %ld, turn %d", seed, game->turns);
            compared += one.blows.count > 0;
            play(game, command);
        }
        bot_free(bot);
        game_free(game);
    }
    ck_assert_int_gt(compared, 10);
    outlook_free(&one);
    outlook_free(&other);
}
