/* The sim's invariants, which hold between commands: checked when a game is loaded, where its
 * schema cannot see them, and by the property tests after every step. */
#include <string.h>

#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/guise.h"
#include "sim/actors/pack.h"
#include "sim/actors/roster.h"
#include "sim/actors/senses.h"
#include "sim/sim.h"
#include "sim/turn/acts.h"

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
    LIST_EACH (const actor, each, game->actors)
        if (each->present && game_actor_at(game, each->at) != each)
            return "two actors stand on one tile";
    return NULL;
}

static const char *restore_zones(game *game)
{
    for (int32_t i = 0; i < game->zones.count; i++) {
        const zone *zone = &game->zones.items[i];
        if (zone->kind == NO_REFERENCE || !board_contains(&game->board, zone->at) ||
            game_zone_at(game, zone->at))
            return "a zone has no kind, or no tile of its own";
        game->board.zones.items[board_index(&game->board, zone->at)] = i + 1;
    }
    return NULL;
}

static const char *things_fault(const game *game)
{
    LIST_EACH (const holding, each, game->holdings)
        if (each->item == NO_REFERENCE || !game_actor(game, each->owner))
            return "something carried has no kind or no owner";
    LIST_EACH (const loot, each, game->loot)
        if (each->item == NO_REFERENCE || !board_contains(&game->board, each->at))
            return "something on the ground has no kind or no place";
    LIST_EACH (const charge, each, game->fuses)
        if (each->item == NO_REFERENCE || !board_contains(&game->board, each->at) ||
            !board_contains(&game->board, each->from))
            return "a fuse has no kind or no place";
    LIST_EACH (const charge, each, game->riders)
        if (each->item == NO_REFERENCE)
            return "a second burst has no kind";
    LIST_EACH (const arrival, each, game->arrivals)
        if (each->kind == NO_REFERENCE || !board_contains(&game->board, each->at))
            return "an arrival has no kind or no place";
    LIST_EACH (const int32_t, each, game->perks)
        if (*each == NO_REFERENCE)
            return "a perk has no name";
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
            return "an actor is not on the tile where it stands";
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
        if (actor_fault(game, each))
            return actor_fault(game, each);
        if (hostage && hostage->held_by != each->handle)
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
    fault = fault ? fault : things_fault(game);
    if (!fault)
        senses_refresh_view(game);
    return fault;
}
