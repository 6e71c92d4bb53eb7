/* A game's life cycle, and the binding of its content to its world. */
#include <string.h>

#include "ai/ai.h"
#include "base/hash.h"
#include "sim/engine.h"

enum { DECISIONS_LANE = 1 };

void world_or_abort(dc_error error)
{
    if (error == DC_ERROR_MEMORY)
        or_abort(NULL);
}

static void bind_words(game *game, table table, dc_names names)
{
    game->bound[table].count = 0;
    LIST_EACH (const mention, word, game->content->mentions[table])
        LIST_PUSH(game->bound[table], dc_find(game->world, names, word->id));
}

/* A status that an old save's rules lack is left out. */
static void bind_affliction(game *game, const affliction *from)
{
    dc_affliction bound = {.status = game_bound(game, TABLE_STATUS, from->status),
                           .chance = from->chance,
                           .duration = from->lasts,
                           .every = from->every,
                           .amount = from->amount,
                           .step = from->step};
    memcpy(bound.key, from->key, sizeof bound.key);
    if (bound.status != DC_NONE)
        LIST_PUSH(game->engine->binding.afflictions, bound);
}

static int32_t first_status_of_type(const dc_world *world, dc_status_type type)
{
    dc_status_def def;
    for (int32_t id = 0; dc_get_status_def(world, id, &def, sizeof def) == DC_OK; id++)
        if (def.type == type)
            return id;
    return DC_NONE;
}

void game_bind(game *game)
{
    binding *binding = &game->engine->binding;
    game->binding = binding;
    binding->mana = DC_NONE;
    world_or_abort(dc_add_name(game->world, DC_NAMES_ATTRIBUTE, "mana", &binding->mana));
    binding->cooldown = first_status_of_type(game->world, DC_TYPE_COOLDOWN);
    bind_words(game, TABLE_STATUS, DC_NAMES_STATUS);
    bind_words(game, TABLE_ELEMENT, DC_NAMES_ELEMENT);
    bind_words(game, TABLE_ROLE, DC_NAMES_ROLE);
    binding->afflictions.count = binding->starts.count = 0;
    LIST_RESERVE(binding->afflictions, 1);
    LIST_PUSH(binding->starts, 0);
    LIST_EACH (const item, item, game->content->items) {
        LIST_EACH (const affliction, each, item->statuses)
            bind_affliction(game, each);
        LIST_PUSH(binding->starts, binding->afflictions.count);
    }
}

game *game_blank(const content *content)
{
    game *game = allocate(sizeof *game);
    schema_preset(&game_schema, game);
    game->content = content;
    game->engine = allocate(sizeof *game->engine);
    game->engine->item = NO_REFERENCE;
    return game;
}

static void form_teams(dc_world *world)
{
    world_or_abort(dc_set_team_relation(world, SIDE_ALLY, SIDE_FRIEND, DC_RELATION_FRIEND));
    world_or_abort(dc_set_team_relation(world, SIDE_ALLY, SIDE_NEUTRAL, DC_RELATION_NEUTRAL));
    world_or_abort(dc_set_team_relation(world, SIDE_FRIEND, SIDE_NEUTRAL, DC_RELATION_NEUTRAL));
}

game *game_new(const content *content, const dc_world *rules, uint64_t seed)
{
    game *game = game_blank(content);
    game->world = or_abort(dc_world_new(&(dc_world_def){sizeof(dc_world_def), .rules = rules}));
    form_teams(game->world);
    game_bind(game);
    game_reseed(game, seed);
    LIST_RESERVE(game->actors, ACTOR_LIMIT); /* so that actors never move; unused pages are free */
    ground_reset(game, 1, 1, content->basics.floor);
    actor *player = roster_spawn(game, NO_REFERENCE, SIDE_ALLY, DC_NOBODY, (point){0, 0});
    memcpy(player->name, "you", sizeof "you");
    world_or_abort(dc_set_flags(game->world, player->handle, DC_ACTOR_PLAYER, true));
    aftermath_settle(game);
    return game;
}

void game_reseed(game *game, uint64_t seed)
{
    game->seed = seed;
    game->random = random_from(seed, DECISIONS_LANE);
    dc_seed(game->world, seed);
}

uint64_t game_hash(const game *game)
{
    uint64_t hash = hash_number(HASH_START, dc_world_hash(game->world));
    return schema_hash(hash, &game_schema, game, content_namer, game->content);
}

static void engine_free(engine *engine)
{
    game_free(engine->scratch);
    LIST_FREE(engine->binding.afflictions);
    LIST_FREE(engine->binding.starts);
    LIST_FREE(engine->queue);
    LIST_FREE(engine->reached);
    LIST_FREE(engine->struck);
    LIST_FREE(engine->due);
    free(engine);
}

void game_free(game *game)
{
    if (!game)
        return;
    if (game->ai)
        ai_cache_free(game->ai);
    engine_free(game->engine);
    dc_world_free(game->world);
    schema_release(&game_schema, game);
    LIST_FREE(game->board.occupants);
    LIST_FREE(game->board.zones);
    LIST_FREE(game->events);
    LIST_FREE(game->living);
    for (int table = 0; table < MENTION_TABLES; table++)
        LIST_FREE(game->bound[table]);
    free(game);
}
