/* A whole game: assembled from the sim, the AI and the campaign, and stored. */
#include "campaign/game.h"

#include "ai/ai.h"
#include "base/hash.h"
#include "campaign/campaign.h"
#include "campaign/dealings.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/progress.h"
#include "campaign/travel.h"
#include "sim/actor.h"
#include "sim/state.h"
#include "turn/acts.h"
#include "turn/sim.h"

/* The stored fields of a whole game, for saving, loading and hashing. To store a
 * new field of the sim's, add its row here; a run's are in progress_schema. */

#define INSTANT(owner, member) FIELD(owner, member, FIELD_TIME), .max = 2 * DC_MAX_TIME
#define PLACE(owner, member) FIELD(owner, member, FIELD_RECORD), .record = &point_schema
#define ROW(owner, member, of)                                                                     \
    FIELD(owner, member, FIELD_REFERENCE), .table = (of), .required = true

/* In the order of the DC_CAUSE bits. */
static const char *const cause_flags[] = {"player", "blameless", NULL};

static const field cause_fields[] = {
    {FIELD(dc_cause, instigator, FIELD_BITS)},
    {FIELD(dc_cause, owner, FIELD_BITS)},
    {FIELD(dc_cause, action, FIELD_BITS)},
    {FIELD(dc_cause, team, FIELD_NUMBER), .min = DC_NONE, .max = INT32_MAX},
    {FIELD(dc_cause, flags, FIELD_FLAGS), .names = cause_flags},
    {FIELD(dc_cause, source, FIELD_NAME)},
};
static const schema cause_schema = SCHEMA(dc_cause, cause_fields);

static const field board_fields[] = {
    {FIELD(board, width, FIELD_NUMBER), .min = 1, .max = BOARD_LIMIT, .required = true},
    {FIELD(board, height, FIELD_NUMBER), .min = 1, .max = BOARD_LIMIT, .required = true},
    {FIELD(board, is_open, FIELD_BOOL)},
    {FIELD(board, terrain, FIELD_GRID), .table = TABLE_TERRAIN, .required = true},
    {FIELD(board, remembered, FIELD_GRID), .table = TABLE_TERRAIN, .required = true},
};
static const schema board_schema = SCHEMA(board, board_fields);

static const field act_fields[] = {
    {FIELD(shown_act, kind, FIELD_CHOICE), .names = act_kind_names},
    {FIELD(shown_act, item, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD_AS("x", shown_act, aim.x, FIELD_NUMBER), .min = -BOARD_LIMIT, .max = BOARD_LIMIT},
    {FIELD_AS("y", shown_act, aim.y, FIELD_NUMBER), .min = -BOARD_LIMIT, .max = BOARD_LIMIT},
    {FIELD(shown_act, ways, FIELD_NAME)},
    {FIELD(shown_act, swaps_with, FIELD_BITS)},
    {FIELD(shown_act, compelled, FIELD_BOOL)},
};
static const schema act_schema = SCHEMA(shown_act, act_fields);

static const field mind_fields[] = {
    {FIELD(mind, errand, FIELD_CHOICE), .names = errand_names},
    {PLACE(mind, post)},
    {PLACE(mind, lead)},
    {INSTANT(mind, forgets_at)},
    {PLACE(mind, via)},
    {PLACE(mind, bound_for)},
    {INSTANT(mind, replans_at)},
    {FIELD(mind, knows_of_mirrors, FIELD_BOOL)},
};
static const retired_key mind_retired[] = {{"sulks", NULL}, {0}};
static const schema mind_schema = SCHEMA_RETIRING(mind, mind_fields, mind_retired);

static const field actor_fields[] = {
    {FIELD(actor, handle, FIELD_BITS), .required = true},
    {FIELD(actor, kind, FIELD_REFERENCE), .table = TABLE_CREATURE},
    {FIELD(actor, name, FIELD_NAME)},
    {PLACE(actor, at)},
    {FIELD(actor, present, FIELD_BOOL)},
    {INSTANT(actor, ready_at)},
    {INSTANT(actor, leaves_at)},
    {INSTANT(actor, zone_rest)},
    {FIELD(actor, mana, FIELD_NUMBER), .max = DC_MAX_AMOUNT},
    {INSTANT(actor, mana_at)},
    {FIELD(actor, foe, FIELD_BITS)},
    {FIELD(actor, held_by, FIELD_BITS)},
    {FIELD(actor, hostage, FIELD_BITS)},
    {FIELD(actor, moved_by, FIELD_RECORD), .record = &cause_schema},
    {FIELD(actor, act, FIELD_RECORD), .record = &act_schema},
    {FIELD(actor, mind, FIELD_RECORD), .record = &mind_schema},
    {FIELD(actor, standing, FIELD_RECORD), .record = &standing_schema},
};
static const retired_key actor_retired[] = {{"was_seen", NULL}, {"last_seen", NULL}, {0}};
static const schema actor_schema = SCHEMA_RETIRING(actor, actor_fields, actor_retired);

static const field arrival_fields[] = {
    {ROW(arrival, kind, TABLE_CREATURE)}, {PLACE(arrival, at)},
    {FIELD(arrival, owner, FIELD_BITS)},  {FIELD(arrival, site, FIELD_NUMBER), .max = CELL_LIMIT},
    {FIELD(arrival, shown, FIELD_BOOL)},
};
static const schema arrival_schema = SCHEMA(arrival, arrival_fields);

static const field toil_fields[] = {
    {PLACE(struct toil, at)},
    {FIELD(struct toil, spent, FIELD_NUMBER), .max = LONGEST_ACTION},
};
static const schema toil_schema = SCHEMA(struct toil, toil_fields);

static const field holding_fields[] = {
    {FIELD(holding, owner, FIELD_BITS), .required = true},
    {ROW(holding, item, TABLE_ITEM)},
    {FIELD(holding, count, FIELD_NUMBER), .min = 1, .max = STACK_LIMIT, .preset = 1},
    {FIELD(holding, equipped, FIELD_BOOL)},
};
static const schema holding_schema = SCHEMA(holding, holding_fields);

static const field loot_fields[] = {
    {PLACE(loot, at)},
    {ROW(loot, item, TABLE_ITEM)},
    {FIELD(loot, count, FIELD_NUMBER), .min = 1, .max = STACK_LIMIT, .preset = 1},
    {FIELD(loot, seen, FIELD_BOOL)},
};
static const schema loot_schema = SCHEMA(loot, loot_fields);

static const field charge_fields[] = {
    {ROW(charge, item, TABLE_ITEM)},
    {FIELD(charge, cause, FIELD_RECORD), .record = &cause_schema},
    {PLACE(charge, from)},
    {PLACE(charge, at)},
    {FIELD(charge, amount, FIELD_NUMBER), .max = DC_MAX_AMOUNT},
    {FIELD(charge, radius, FIELD_NUMBER), .max = RADIUS_LIMIT},
    {FIELD(charge, push, FIELD_NUMBER), .max = LINE_LIMIT},
    {FIELD(charge, self_percent, FIELD_NUMBER), .min = DC_NONE, .max = DC_MAX_PERCENT},
    {FIELD(charge, perk_percent, FIELD_NUMBER), .min = DC_NONE, .max = DC_MAX_PERCENT,
     .preset = DC_NONE},
    {FIELD(charge, linger, FIELD_NUMBER), .max = DC_MAX_PERCENT},
    {FIELD(charge, traits, FIELD_FLAGS), .names = perk_trait_names},
    {INSTANT(charge, bursts_at)},
    {FIELD(charge, stuck_to, FIELD_BITS)},
};
static const schema charge_schema = SCHEMA(charge, charge_fields);

static const field zone_fields[] = {
    {PLACE(zone, at)},
    {ROW(zone, kind, TABLE_ZONE)},
    {FIELD(zone, cause, FIELD_RECORD), .record = &cause_schema},
    {INSTANT(zone, ends_at)},
};
static const schema zone_schema = SCHEMA(zone, zone_fields);

static const field orders_fields[] = {
    {FIELD(struct orders, kind, FIELD_CHOICE), .names = order_names},
    {PLACE(struct orders, at)},
    {FIELD(struct orders, target, FIELD_BITS)},
    {INSTANT(struct orders, given_at)},
};
static const schema orders_schema = SCHEMA(struct orders, orders_fields);

static const field game_fields[] = {
    {FIELD(game, seed, FIELD_BITS), .required = true},
    {FIELD(game, turns, FIELD_NUMBER), .max = TURN_LIMIT},
    {FIELD_AS("random", game, random.state, FIELD_BITS)},
    {FIELD(game, board, FIELD_RECORD), .record = &board_schema, .required = true},
    {FIELD_LIST(game, actors, FIELD_RECORD), .record = &actor_schema, .required = true},
    {FIELD_LIST(game, holdings, FIELD_RECORD), .record = &holding_schema},
    {FIELD_LIST(game, loot, FIELD_RECORD), .record = &loot_schema},
    {FIELD_LIST(game, fuses, FIELD_RECORD), .record = &charge_schema},
    {FIELD_LIST(game, riders, FIELD_RECORD), .record = &charge_schema},
    {FIELD_LIST(game, arrivals, FIELD_RECORD), .record = &arrival_schema},
    {FIELD(game, toil, FIELD_RECORD), .record = &toil_schema},
    {FIELD_LIST(game, zones, FIELD_RECORD), .record = &zone_schema},
    {FIELD_LIST(game, perks, FIELD_REFERENCE), .table = TABLE_PERK},
    {FIELD(game, orders, FIELD_RECORD), .record = &orders_schema},
    {FIELD_POINTER(game, progress), .record = &progress_schema},
};
const schema game_schema = SCHEMA(game, game_fields);

/* Assembly. The sim knows neither the AI nor the campaign, so the hooks here pass
 * its calls on to their owners. */

static bool is_in_run(const game *game)
{
    return campaign_progress(game)->outcome == RUN_GOING;
}

static bool is_run_over(const game *game)
{
    return campaign_progress(game)->outcome != RUN_NONE && !is_in_run(game);
}

static void pass_on_event(game *game, const game_event *event)
{
    ai_note_event(game, &event->rule);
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
 * dead friend. Where the route forks, the seed says where the first starts. */
static int32_t first_name(const game *game, int32_t count)
{
    const progress *progress = campaign_progress(game);
    random_stream random = random_from(game->seed, 0);
    if (progress->outcome != RUN_NONE && route_forks(game))
        return random_below(&random, count) +
               route_number(game) * count / plan_of(game)->stages.count;
    if (progress->outcome == RUN_NONE || progress->district <= 0)
        return 0;
    return (int32_t)((int64_t)progress->district * count / game->content->districts.count);
}

static const sim_hooks hooks = {
    .decide = ai_act,
    .on_arrival = people_welcome,
    .on_rule_event = pass_on_event,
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
    const char *fault = dc_check_world(game->world);
    fault = fault ? fault : sim_check(game);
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
