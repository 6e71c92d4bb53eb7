/* Whole runs of the main campaign. DANGERCLOSE_SEEDS lengthens them. */
#include <string.h>

#include "ai/yard.h"
#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/travel.h"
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
            while (route_number(game) == place + 1)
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
