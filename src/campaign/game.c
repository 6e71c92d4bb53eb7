/* Assembles a game. The sim knows neither the AI nor the campaign, so the hooks here pass its calls
 * on to their owners. */
#include "campaign/game.h"

#include "ai/ai.h"
#include "base/hash.h"
#include "campaign/campaign.h"
#include "campaign/people.h"
#include "campaign/route.h"
#include "campaign/verbs.h"
#include "sim/actors/actor.h"

static bool is_in_run(const game *game)
{
    return campaign_progress(game)->outcome == RUN_GOING;
}

static bool is_run_over(const game *game)
{
    return campaign_progress(game)->outcome != RUN_NONE && !is_in_run(game);
}

/* A boss is too proud to learn of mirrors. */
static void pass_on_event(game *game, const game_event *event)
{
    actor *source = game_actor(game, event->source);
    if (event->rule.type == DC_EVENT_REFLECTED && source &&
        !actor_has_trait(game, source, CREATURE_UNIQUE))
        ai_learn_of_mirrors(source);
    if (is_in_run(game))
        campaign_on_event(game, event);
}

static int sight_limit(const game *game)
{
    return campaign_progress(game)->sight_limit;
}

static bool route_forks(const game *game)
{
    LIST_EACH (const stage, each, game->content->campaign.stages)
        if (each->districts.count > 1)
            return true;
    return false;
}

/* Each district starts further down a list of names, so that a stranger seldom has the name of a
 * dead friend. Where the route forks, the seed says how far. */
static int32_t first_name(const game *game, int32_t count)
{
    const progress *progress = campaign_progress(game);
    random_stream random = random_from(game->seed, (uint64_t)route_number(game));
    if (progress->outcome != RUN_NONE && route_forks(game))
        return random_below(&random, count);
    if (progress->outcome == RUN_NONE || progress->district <= 0)
        return 0;
    return (int32_t)((int64_t)progress->district * count / game->content->districts.count);
}

static const sim_hooks hooks = {
    .decide = ai_act,
    .on_arrival = people_welcome,
    .on_rule_event = pass_on_event,
    .on_provoked = ai_provoke,
    .on_noise = ai_hear,
    .on_turn_end = campaign_on_turn,
    .check_host_verb = verbs_check,
    .perform_host_verb = verbs_perform,
    .is_in_run = is_in_run,
    .is_run_over = is_run_over,
    .sight_limit = sight_limit,
    .first_name = first_name,
};

game *game_blank(const content *content)
{
    game *game = schema_new(&game_schema);
    sim_init(game, content, &hooks);
    game->ai = ai_cache_new();
    return game;
}

game *game_new(const content *content, const dc_world *rules, uint64_t seed)
{
    game *game = game_blank(content);
    sim_start(game, rules, seed);
    return game;
}

const char *game_restore(game *game)
{
    const char *fault = sim_restore(game);
    return fault ? fault : progress_check(game);
}

const char *game_check(const game *game)
{
    const char *fault = sim_check(game);
    return fault ? fault : progress_check(game);
}

uint64_t game_hash(const game *game)
{
    uint64_t hash = hash_number(HASH_START, dc_world_hash(game->world));
    return schema_hash(hash, &game_schema, game, content_namer, game->content);
}

void game_free(game *game)
{
    if (!game)
        return;
    ai_cache_free(game->ai);
    LIST_EACH (stop, each, game->progress->past)
        schema_release(&stop_schema, each);
    LIST_FREE(game->progress->past);
    sim_release(game);
    schema_free(&game_schema, game);
}
