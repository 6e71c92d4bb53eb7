/* Whole runs of the main campaign. DANGERCLOSE_SEEDS lengthens them. */
#include <string.h>

#include "ai/yard.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/levels.h"
#include "campaign/route.h"
#include "campaign/travel.h"
#include "sim/actors/actor.h"
#include "sim/actors/pack.h"
#include "sim/combat/charge.h"
#include "sim/forecast/forecast.h"
#include "study/bots/bot.h"
#include "support/shipped.h"

enum { HEROES = 3, LONG_RUN = 4000, ROUTES = 60, OPENING = 4 };

static game *run_of(uint64_t seed, int hero)
{
    const game_data *data = shipped_campaign("breakwater");
    run_start start = run_start_default(seed);
    start.hero = data->content->campaign.heroes.items[hero];
    bot_pick_squad(&start, data->content);
    return campaign_new(data->content, data->rules, &start);
}

TEST_EACH("saving and loading at any turn changes nothing, and the run ends", hero, HEROES)
{
    game *unbroken = run_of((uint64_t)hero + 1, hero);
    game *broken = reloaded(unbroken);
    bot *bot = bot_new(BOT_CAREFUL, unbroken->seed);
    for (int count = 0; !game_is_over(unbroken) && unbroken->turns < LONG_RUN; count++) {
        command command = bot_choose(bot, unbroken);
        play(unbroken, command);
        play(broken, command);
        if (count % HEROES != hero)
            continue;
        game *loaded = reloaded(broken);
        game_free(broken);
        broken = loaded;
        ck_assert_msg(game_hash(broken) == game_hash(unbroken), "turn %d", unbroken->turns);
    }
    ck_assert(game_is_over(broken));
    bot_free(bot);
    game_free(broken);
    game_free(unbroken);
}

/* Whether the throw just played harmed anyone who was not hostile, as it burst. */
static bool harmed_a_friendly(const game *game, uint64_t action, dc_time thrown_at)
{
    LIST_EACH (const game_event, event, game->events) {
        const dc_event *rule = &event->rule;
        if (event->type == EVENT_RULE && rule->type == DC_EVENT_DAMAGE &&
            rule->cause.action == action && rule->time == thrown_at &&
            rule->relation != DC_RELATION_HOSTILE)
            return true;
    }
    return false;
}

TEST_EACH("no impact throw that was shown as all clear harms a non-hostile", hero, HEROES)
{
    forecast forecast = {0};
    dc_world *copy = dc_world_new(NULL);
    int checked = 0;
    for (long seed = 1; seed <= unit_count("DANGERCLOSE_SEEDS", 2); seed++) {
        game *game = run_of((uint64_t)seed, hero);
        bot *bot = bot_new(seed % 2 ? BOT_CAREFUL : BOT_RECKLESS, game->seed);
        while (!game_is_over(game) && game->turns < LONG_RUN) {
            command command = bot_choose(bot, game);
            bool clear =
                command.verb == VERB_THROW &&
                forecast_command(game, game_player(game), command, &forecast) == ACCEPTED &&
                forecast.fuse == 0 && forecast_is_all_clear(&forecast);
            dc_time now = game_now(game);
            if (clear)
                ck_assert_int_eq(dc_world_copy(copy, game->world), DC_OK);
            play(game, command);
            ck_assert_msg(!clear || !harmed_a_friendly(game, dc_new_action(copy), now),
                          "seed %ld, turn %d", seed, game->turns);
            checked += clear;
        }
        bot_free(bot);
        game_free(game);
    }
    ck_assert_int_gt(checked, 10);
    forecast_free(&forecast);
    dc_world_free(copy);
}

TEST("routes never repeat a district, end at a boss, and open in at least eight ways")
{
    int32_t openings[ROUTES][OPENING];
    int different = 0;
    for (int seed = 0; seed < ROUTES; seed++) {
        game *game = run_of((uint64_t)seed, 0);
        const progress *progress = campaign_progress(game);
        int32_t offers[FORK_LIMIT];
        for (int place = 0, count; (count = route_offers(game, offers)) > 0; place++) {
            ck_assert_int_eq(route_number(game), place + 1);
            if (place < OPENING)
                openings[different][place] = progress->district;
            travel_leave(game, offers[seed % count]);
            ck_assert(!references_hold(&progress->visited, progress->district));
        }
        ck_assert_int_eq(route_number(game), 6);
        ck_assert(references_hold(&route_stage(game)->districts, progress->district));
        int same = 0;
        while (memcmp(openings[same], openings[different], sizeof *openings) != 0)
            same++;
        different += same == different;
        game_free(game);
    }
    ck_assert_int_ge(different, 8);
}

TEST("a member of the squad learns at the level that its part names")
{
    game *game = run_of(1, 0);
    const actor *medic = game->living.items[1];
    const rating *first = game_kind(game, medic)->part.learns.items;
    while (campaign_progress(game)->level < first->value) {
        ck_assert_int_eq(pack_count(game, medic, first->of), 0);
        levels_gain(game, levels_next_at(game) - campaign_progress(game)->experience);
        levels_update(game);
    }
    ck_assert_int_eq(pack_count(game, medic, first->of), 1);
    game_free(game);
}
