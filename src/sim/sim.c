/* Starts and releases the sim's share of a game. Content names statuses, elements and roles by
 * their ids, and each world numbers them in its own way, so game_bind() looks them all up once. */
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

#include "sim/actors/ground.h"
#include "sim/actors/roster.h"
#include "sim/combat/aftermath.h"

enum { DECISIONS_LANE = 1 };

static void bind_mentions(game *game, table table, dc_names names)
{
    game->binding->ids[table].count = 0;
    LIST_EACH (const mention, word, game->content->mentions[table])
        LIST_PUSH(game->binding->ids[table], dc_find(game->world, names, word->id));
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
        LIST_PUSH(game->binding->afflictions, bound);
}

static void bind_item(game *game, const item *item)
{
    binding *binding = game->binding;
    bound_item bound = {.first_status = binding->afflictions.count,
                        .first_cure = binding->cures.count};
    LIST_EACH (const affliction, each, item->statuses)
        bind_affliction(game, each);
    LIST_EACH (const int32_t, each, item->cures)
        if (game_bound(game, TABLE_STATUS, *each) != DC_NONE)
            LIST_PUSH(binding->cures, game_bound(game, TABLE_STATUS, *each));
    bound.status_count = binding->afflictions.count - bound.first_status;
    bound.cure_count = binding->cures.count - bound.first_cure;
    LIST_PUSH(binding->items, bound);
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
    binding *binding = game->binding;
    binding->mana = DC_NONE;
    world_or_abort(dc_add_name(game->world, DC_NAMES_ATTRIBUTE, "mana", &binding->mana));
    binding->cooldown = first_status_of_type(game->world, DC_TYPE_COOLDOWN);
    bind_mentions(game, TABLE_STATUS, DC_NAMES_STATUS);
    bind_mentions(game, TABLE_ELEMENT, DC_NAMES_ELEMENT);
    bind_mentions(game, TABLE_ROLE, DC_NAMES_ROLE);
    bind_mentions(game, TABLE_MODE, DC_NAMES_MODE);
    binding->afflictions.count = binding->cures.count = binding->items.count = 0;
    LIST_RESERVE(binding->afflictions, 1);
    LIST_RESERVE(binding->cures, 1);
    LIST_EACH (const item, item, game->content->items)
        bind_item(game, item);
}

static void form_teams(dc_world *world)
{
    world_or_abort(dc_set_team_relation(world, SIDE_ALLY, SIDE_FRIEND, DC_RELATION_FRIEND));
    world_or_abort(dc_set_team_relation(world, SIDE_ALLY, SIDE_NEUTRAL, DC_RELATION_NEUTRAL));
    world_or_abort(dc_set_team_relation(world, SIDE_FRIEND, SIDE_NEUTRAL, DC_RELATION_NEUTRAL));
}

void game_set_foes_mode(game *game)
{
    int32_t mode = game_bound(game, TABLE_MODE, game->content->basics.foes_mode);
    if (mode != DC_NONE)
        world_or_abort(dc_set_team_mode(game->world, SIDE_HOSTILE, mode));
}

void sim_init(game *game, const content *content, const sim_hooks *hooks)
{
    game->content = content;
    game->hooks = hooks;
    game->binding = allocate(sizeof *game->binding);
    game->dealt_item = NO_REFERENCE;
}

void sim_start(game *game, const dc_world *rules, uint64_t seed)
{
    game->world = or_abort(dc_world_new(&(dc_world_def){sizeof(dc_world_def), .rules = rules}));
    form_teams(game->world);
    game_bind(game);
    game_set_foes_mode(game);
    game_reseed(game, seed);
    LIST_RESERVE(game->actors, ACTOR_LIMIT); /* so that pointers to actors stay valid */
    ground_reset(game, 1, 1, game->content->basics.floor);
    actor *player = roster_spawn(game, NO_REFERENCE, SIDE_ALLY, DC_NOBODY, (point){0, 0});
    memcpy(player->name, "you", sizeof "you");
    world_or_abort(dc_set_flags(game->world, player->handle, DC_ACTOR_PLAYER, true));
    aftermath_settle(game);
}

void game_reseed(game *game, uint64_t seed)
{
    game->seed = seed;
    game->random = random_from(seed, DECISIONS_LANE);
    dc_seed(game->world, seed);
}

void sim_release(game *game)
{
    for (int table = 0; table < MENTION_TABLES; table++)
        LIST_FREE(game->binding->ids[table]);
    LIST_FREE(game->binding->afflictions);
    LIST_FREE(game->binding->cures);
    LIST_FREE(game->binding->items);
    free(game->binding);
    game_release_unstored(game);
}
