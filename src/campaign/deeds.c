/* Counts deeds from events. */
#include "campaign/deeds.h"

#include "campaign/progress.h"

int32_t deeds_count(const game *game, deed deed)
{
    const progress *progress = campaign_progress(game);
    return (int32_t)deed < progress->deeds.count ? progress->deeds.items[deed] : 0;
}

static void add(game *game, deed deed, int32_t change)
{
    progress *progress = campaign_progress(game);
    if (change == 0)
        return;
    while (progress->deeds.count <= (int32_t)deed)
        LIST_PUSH(progress->deeds, 0);
    progress_add(&progress->deeds.items[deed], change);
}

static bool is_by_own_side(const dc_event *rule)
{
    return rule->relation == DC_RELATION_ALLY || rule->relation == DC_RELATION_FRIEND;
}

/* A revive is broken just after the hit that breaks it. */
static bool was_last_hit_by_own_side(const game *game, dc_actor who)
{
    for (int32_t i = game->events.count - 1; i >= 0; i--) {
        const dc_event *rule = &game->events.items[i].rule;
        if (game->events.items[i].type == EVENT_RULE && rule->target == who &&
            (rule->type == DC_EVENT_DAMAGE || rule->type == DC_EVENT_KNOCKBACK))
            return is_by_own_side(rule);
    }
    return false;
}

void deeds_note_event(game *game, const game_event *event)
{
    const dc_event *rule = &event->rule;
    dc_actor player = game_player(game)->handle;
    bool on_player = rule->target == player;
    bool by_player = rule->cause.instigator == player;
    if (rule->type == DC_EVENT_DAMAGE && on_player && is_by_own_side(rule))
        add(game, DEED_OWN_HARM, rule->amount);
    if (rule->type == DC_EVENT_DOWNED) {
        add(game, DEED_FALLS, on_player);
        add(game, DEED_OWN_FALLS, on_player && is_by_own_side(rule));
    }
    if (rule->type == DC_EVENT_REVIVE_CANCELLED && by_player && rule->reason != DC_REASON_CANCELLED)
        add(game, DEED_BROKEN_REVIVES, was_last_hit_by_own_side(game, player));
    add(game, DEED_REVIVES, rule->type == DC_EVENT_REVIVED && by_player);
    add(game, DEED_BUBBLE_SAVES,
        rule->type == DC_EVENT_BLOCKED_FRIENDLY && rule->reason == DC_REASON_REVIVE_BUBBLE);
    add(game, DEED_TURNINGS, rule->type == DC_EVENT_TURNED_HOSTILE);
    add(game, DEED_TEAM_KILLS, by_player && (rule->flags & DC_EVENT_TEAM_KILL));
    add(game, DEED_LOSSES,
        rule->type == DC_EVENT_KILLED && game_actor(game, rule->target)->standing.enlisted);
}

void deeds_note_turn(game *game)
{
    LIST_EACH (const game_event, event, game->events)
        if (event->type == EVENT_USED && event->source == game_player(game)->handle) {
            const item *used = game_item(game, event->item);
            add(game, DEED_SHOTS, used->class == CLASS_WEAPON && used->shape != SHAPE_TOUCH);
        }
}
