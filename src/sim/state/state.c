/* Reading the game: its time, its actors by handle, and whether it is over. */
#include "sim/state/state.h"

#include "sim/state/hooks.h"

void world_or_abort(dc_error error)
{
    if (error == DC_ERROR_MEMORY)
        or_abort(NULL);
}

dc_time game_now(const game *game)
{
    return dc_now(game->world);
}

bool game_roll(game *game, dc_actor roller, int32_t chance)
{
    supposed_dice *dice = &game->dice;
    if (!dice->are_used)
        return random_percent(&game->random, chance);
    if (chance <= 0 || chance >= 100 || (roller && roller == dice->favoured))
        return chance > 0;
    bool is_likely = chance >= 50;
    int32_t number = dice->count++;
    if (number >= SUPPOSED_ROLLS)
        return is_likely;
    dice->chances[number] = is_likely ? chance : 100 - chance;
    return is_likely != (dice->flips >> number & 1);
}

actor *game_actor(const game *game, dc_actor handle)
{
    const dc_actor_info *info = dc_get_actor(game->world, handle);
    if (!info || info->user >= (uint64_t)game->actors.count)
        return NULL;
    actor *found = &game->actors.items[info->user];
    return found->handle == handle ? found : NULL;
}

bool game_is_over(const game *game)
{
    return game->hooks->is_run_over(game);
}

bool player_knows(const game *game, const actor *actor)
{
    return player_sees(game, actor->at) || dc_relation_of(game->world, game_player(game)->handle,
                                                          actor->handle) == DC_RELATION_ALLY;
}

void game_release_unstored(game *game)
{
    dc_world_free(game->world);
    LIST_FREE(game->board.occupants);
    LIST_FREE(game->board.zones);
    LIST_FREE(game->events);
    LIST_FREE(game->living);
    LIST_FREE(game->due);
    LIST_FREE(game->blast.queue);
    LIST_FREE(game->blast.reached);
    LIST_FREE(game->blast.struck);
    LIST_FREE(game->trace.tiles);
    LIST_FREE(game->trace.chances);
    LIST_FREE(game->trace.acts);
    LIST_FREE(game->trace.unseen);
}
