/* Appends to game->events. Each event notes what the player could see at that moment, since the
 * screen reads the log only after the turn. */
#include "sim/state/event.h"

#include "sim/state/state.h"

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
