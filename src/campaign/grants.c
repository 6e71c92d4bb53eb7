/* Gives out effects, items and news, each with the event that puts it in the log. */
#include "campaign/grants.h"

#include "sim/actors/pack.h"
#include "sim/combat/charge.h"

void grant_effect(game *game, dc_actor giver, int32_t item, actor *target)
{
    if (item == NO_REFERENCE)
        return;
    const dc_cause cause = dc_cause_of(game->world, giver, game_item(game, item)->name);
    charge_apply(game, &cause, item, target);
}

void grant_item(game *game, int32_t item, int32_t count)
{
    if (count <= 0 || item == NO_REFERENCE)
        return;
    const actor *player = game_player(game);
    game_event *event = event_emit(game, EVENT_PICKED_UP, player, player);
    event->item = item;
    event->amount = count;
    pack_give(game, player, item, count);
}

void grant_items(game *game, const rating_list *items)
{
    LIST_EACH (const rating, each, *items)
        grant_item(game, each->of, each->value);
}

void grant_news(game *game, const char *news)
{
    if (news)
        event_emit(game, EVENT_NEWS, NULL, game_player(game))->text = news;
}

void grant_tidings(game *game, const actor *person, const char *text, int32_t item)
{
    if (!text)
        return;
    game_event *event = event_emit(game, EVENT_TIDINGS, NULL, person);
    event->text = text;
    event->item = item;
}
