/* The life of the sim's share of a game: started, loaded, checked and released. */
#include "turn/sim.h"

#include <stdlib.h>
#include <string.h>

#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "turn/acts.h"

/* Starting. Starts and releases the sim's share of a game. Content names statuses, elements and
 * roles by their ids, and each world numbers them in its own way, so game_bind() looks them all up
 * once. */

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

/* The sim's invariants, which hold between commands: checked when a game is loaded,
 * where its schema cannot see them, and by the property tests after every step. */

static const char *restore_board(game *game)
{
    const board *board = &game->board;
    int32_t size = board->width * board->height;
    if (size < 1 || board->terrain.count != size || board->remembered.count != size)
        return "the map is not the size that it claims";
    if (memchr(board->terrain.items, UNKNOWN_GROUND, (size_t)size))
        return "the map has a hole in it";
    ground_prepare(game);
    return NULL;
}

static const char *actor_fault(const game *game, const actor *actor)
{
    if (game_actor(game, actor->handle) != actor)
        return "an actor does not match the library's snapshot";
    if (!board_contains(&game->board, actor->at) &&
        (actor->present || !point_equal(actor->at, NOWHERE)))
        return "an actor stands outside the map";
    if (actor->present && actor_info(game, actor)->state == DC_STATE_DEAD)
        return "a dead actor stands on the map";
    if (actor->ready_at > game_now(game) + LONGEST_ACTION || actor->mana_at > game_now(game))
        return "an actor's clock is ahead of the game's";
    return acts_is_sound(game, actor) ? NULL : "a creature shows an act that cannot be";
}

static const char *restore_actors(game *game)
{
    if (game->actors.count < 1 || game->actors.count > ACTOR_LIMIT)
        return "there is no player, or there are too many actors";
    LIST_RESERVE(game->actors, ACTOR_LIMIT);
    LIST_EACH (const actor, each, game->actors)
        if (actor_fault(game, each))
            return actor_fault(game, each);
    LIST_EACH (actor, each, game->actors)
        guise_refresh(game, each);
    roster_index(game);
    return NULL;
}

static const char *restore_zones(game *game)
{
    for (int32_t i = 0; i < game->zones.count; i++) {
        const zone *zone = &game->zones.items[i];
        if (!board_contains(&game->board, zone->at) || game_zone_at(game, zone->at))
            return "a zone has no tile of its own";
        game->board.zones.items[board_index(&game->board, zone->at)] = i + 1;
    }
    return NULL;
}

static const char *things_fault(const game *game)
{
    LIST_EACH (const holding, each, game->holdings)
        if (!game_actor(game, each->owner))
            return "something carried has no owner";
    LIST_EACH (const loot, each, game->loot)
        if (!board_contains(&game->board, each->at))
            return "something on the ground has no place";
    LIST_EACH (const charge, each, game->fuses)
        if (!board_contains(&game->board, each->at) || !board_contains(&game->board, each->from))
            return "a fuse has no place";
    LIST_EACH (const arrival, each, game->arrivals)
        if (!board_contains(&game->board, each->at))
            return "an arrival has no place";
    return NULL;
}

static const char *indexes_fault(const game *game)
{
    int32_t present = 0;
    int32_t zones = 0;
    for (int32_t tile = 0; tile < game->board.width * game->board.height; tile++) {
        present -= game->board.occupants.items[tile] != 0;
        zones += game->board.zones.items[tile] != 0;
    }
    LIST_EACH (const actor, each, game->actors) {
        present += each->present;
        if (each->present && game_actor_at(game, each->at) != each)
            return "an actor has no tile of its own";
    }
    LIST_EACH (const zone, each, game->zones)
        if (game_zone_at(game, each->at) != each)
            return "a zone is not on its tile";
    for (int32_t i = 1; i < game->living.count; i++)
        if (!game->living.items[i]->present || game->living.items[i] <= game->living.items[i - 1])
            return "the list of the living is out of order, or holds someone who is gone";
    return present == 0 && zones == game->zones.count ? NULL : "a tile holds what is not there";
}

static bool has_fuse(const game *game, const charge *rider)
{
    LIST_EACH (const charge, fuse, game->fuses)
        if (fuse->cause.action == rider->cause.action)
            return true;
    return false;
}

const char *sim_check(const game *game)
{
    LIST_EACH (const actor, each, game->actors) {
        const actor *hostage = game_actor(game, each->hostage);
        const actor *captor = game_actor(game, each->held_by);
        if (actor_fault(game, each))
            return actor_fault(game, each);
        if ((hostage && hostage->held_by != each->handle) ||
            (each->held_by && (!captor || captor->hostage != each->handle)))
            return "a hostage is not held by its captor";
    }
    LIST_EACH (const charge, each, game->riders)
        if (!has_fuse(game, each))
            return "a second burst has no fuse";
    if (game->blast.queue.count > 0)
        return "a chain reaction is still waiting";
    return things_fault(game) ? things_fault(game) : indexes_fault(game);
}

const char *sim_restore(game *game)
{
    game_bind(game);
    pack_sort_all(game);
    const char *fault = restore_board(game);
    fault = fault ? fault : restore_actors(game);
    fault = fault ? fault : restore_zones(game);
    fault = fault ? fault : sim_check(game);
    if (!fault)
        senses_refresh_view(game);
    return fault;
}
