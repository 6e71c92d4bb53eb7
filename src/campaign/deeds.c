/* Counts deeds from events. */
#include "campaign/deeds.h"

#include "campaign/progress.h"
#include "sim/actors/actor.h"

int32_t deeds_count(const game *game, deed deed)
{
    const progress *progress = campaign_progress(game);
    return (int32_t)deed < progress->deeds.count ? progress->deeds.items[deed] : 0;
}

void deeds_add(game *game, deed deed, int32_t change)
{
    progress *progress = campaign_progress(game);
    if (change == 0)
        return;
    while (progress->deeds.count <= (int32_t)deed)
        LIST_PUSH(progress->deeds, 0);
    progress_add(&progress->deeds.items[deed], change);
}

/* Someone who has turned on the player is still of the player's own side. */
static bool is_own(const game *game, const actor *actor)
{
    return actor && !actor_is_player(game, actor) && side_is_friendly(actor_team(game, actor));
}

static bool is_friendly(dc_relation relation)
{
    return relation == DC_RELATION_ALLY || relation == DC_RELATION_FRIEND;
}

static bool is_by_own_side(const game *game, const dc_event *rule)
{
    return is_friendly(rule->relation) || is_own(game, game_actor(game, rule->cause.instigator));
}

bool deeds_is_wrongful_fall(const dc_event *rule)
{
    return (rule->type == DC_EVENT_DOWNED || rule->type == DC_EVENT_KILLED) && rule->wrongful &&
           (rule->cause.flags & DC_CAUSE_PLAYER);
}

void deeds_note_event(game *game, const game_event *event)
{
    const dc_event *rule = &event->rule;
    dc_actor player = game_player(game)->handle;
    bool on_player = rule->target == player;
    bool by_player = rule->cause.instigator == player;
    if (rule->type == DC_EVENT_DAMAGE && on_player && is_by_own_side(game, rule))
        deeds_add(game, DEED_OWN_HARM, rule->amount);
    deeds_add(game, DEED_FRIENDS_HIT,
              rule->type == DC_EVENT_DAMAGE && by_player && is_friendly(rule->relation));
    if (rule->type == DC_EVENT_DOWNED) {
        deeds_add(game, DEED_FALLS, on_player);
        deeds_add(game, DEED_OWN_FALLS, on_player && is_by_own_side(game, rule));
    }
    if (rule->type == DC_EVENT_REVIVE_CANCELLED && by_player && rule->reason != DC_REASON_CANCELLED)
        deeds_add(game, DEED_BROKEN_REVIVES, rule->breaker && is_friendly(rule->breaker_relation));
    deeds_add(game, DEED_REVIVES, rule->type == DC_EVENT_REVIVED && by_player);
    deeds_add(game, DEED_BUBBLE_SAVES,
              rule->type == DC_EVENT_BLOCKED_FRIENDLY && rule->reason == DC_REASON_REVIVE_BUBBLE);
    deeds_add(game, DEED_TURNINGS, rule->type == DC_EVENT_TURNED_HOSTILE);
    deeds_add(game, DEED_TEAM_KILLS,
              deeds_is_wrongful_fall(rule) && !(rule->flags & DC_EVENT_WAS_DOWNED) &&
                  is_own(game, game_actor(game, rule->target)));
    deeds_add(game, DEED_FELLED_BY_SQUAD,
              (rule->type == DC_EVENT_DOWNED || rule->type == DC_EVENT_KILLED) && !by_player &&
                  !(rule->flags & DC_EVENT_WAS_DOWNED) && is_friendly(rule->relation));
    deeds_add(game, DEED_LOSSES,
              rule->type == DC_EVENT_KILLED && game_actor(game, rule->target)->standing.enlisted);
}

void deeds_note_turn(game *game)
{
    LIST_EACH (const game_event, event, game->events)
        if (event->type == EVENT_USED && event->source == game_player(game)->handle) {
            const item *used = game_item(game, event->item);
            deeds_add(game, DEED_SHOTS, used->class == CLASS_WEAPON && used->shape != SHAPE_TOUCH);
        }
}
