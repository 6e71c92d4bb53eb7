/* The state of one fight: the `game` struct, its events, its refusals and its hooks. */
#include "sim/state.h"

/* Events. Appends to game->events. Each event notes what the player could see at that moment, since
 * the screen reads the log only after the turn. */

const char *const event_type_names[] = {
    "rule",      "used",     "missed",   "fuse_lit", "burst",     "arc",      "pushed",
    "fell",      "swapped",  "stumbled", "worked",   "picked_up", "equipped", "ordered",
    "summoned",  "vanished", "seized",   "released", "phase",     "speech",   "news",
    "recruited", "level",    "district", "ended",    "unmasked",  "tidings",  "stepped",
    "reacted",   "foiled",   "toiled",   "marked",   "board",     NULL};
_Static_assert(COUNT_OF(event_type_names) == EVENT_TYPE_COUNT + 1, "an event type has no name");

game_event *event_emit(game *game, event_type type, const actor *source, const actor *target)
{
    if (game->events.count == game->events.capacity)
        LIST_RESERVE(game->events, game->events.count + 1);
    game_event *event = &game->events.items[game->events.count++];
    *event = (game_event){.type = type,
                          .time = game_now(game),
                          .source = source ? source->handle : DC_NOBODY,
                          .target = target ? target->handle : DC_NOBODY,
                          .from = source ? source->at : NOWHERE,
                          .item = NO_REFERENCE};
    event->source_seen = source && player_knows(game, source);
    event->at = target ? target->at : event->from;
    event->seen = target ? player_knows(game, target) : event->source_seen;
    return event;
}

game_event *event_at(const game *game, game_event *event, point at)
{
    event->at = at;
    event->seen = player_sees(game, at);
    return event;
}

void event_clear_all(game *game)
{
    game->events.count = 0;
}

/* Refusals. The sentence that the player reads for each refusal. */

#define REFUSAL_TEXT(constant, text) text,

const char *refusal_text(refusal refusal)
{
    static const char *const texts[] = {EACH_REFUSAL(REFUSAL_TEXT)};
    return texts[refusal];
}

/* The game. Reading the game: its time, its actors by handle, and whether it is over. */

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
}
