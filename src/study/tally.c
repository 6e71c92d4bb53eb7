/* Counts what the squad did to its own side, and what came of it. */
#include "study/tally.h"

#include "campaign/progress.h"
#include "sim/actors/actor.h"

static bool is_friendly_fire(const dc_event *event)
{
    return event->relation == DC_RELATION_ALLY || event->relation == DC_RELATION_FRIEND;
}

static bool follows_a_grenade(const tally *tally, const dc_cause *cause)
{
    for (int index = 0; index < RECENT_GRENADES; index++)
        if (cause->action && tally->grenades[index] == cause->action)
            return true;
    return false;
}

static void note_grenade(tally *tally, const game *game, const game_event *event)
{
    if (event->item != NO_REFERENCE && game_item(game, event->item)->class == CLASS_GRENADE &&
        !follows_a_grenade(tally, &event->rule.cause))
        tally->grenades[tally->grenade_count++ % RECENT_GRENADES] = event->rule.cause.action;
}

static void count_fall(tally *tally, const game *game, const dc_event *event, const actor *fallen)
{
    bool by_squad = event->cause.team == SIDE_ALLY;
    if (event->flags & DC_EVENT_WAS_DOWNED)
        return;
    tally->counts[MEASURE_TEAM_KILLS] += by_squad && (event->flags & DC_EVENT_TEAM_KILL);
    if (actor_side(game, fallen) != SIDE_ALLY)
        return;
    tally->counts[MEASURE_MEDICS_DOWNED] +=
        (event->flags & DC_EVENT_WAS_REVIVING) && is_friendly_fire(event);
    int32_t until = game->turns + LAST_FIGHT_TURNS;
    if (event->relation == DC_RELATION_HOSTILE && event->cause.team != SIDE_HOSTILE)
        tally->grudge_counts_until = until;
    else if (by_squad && follows_a_grenade(tally, &event->cause))
        tally->blast_counts_until = until;
}

static void count_revives(tally *tally, const dc_event *event)
{
    if (event->type == DC_EVENT_DAMAGE || event->type == DC_EVENT_KNOCKBACK)
        tally->wronged = is_friendly_fire(event) ? event->target : DC_NOBODY;
    tally->counts[MEASURE_REVIVES] += event->type == DC_EVENT_REVIVE_STARTED;
    tally->counts[MEASURE_REVIVES_BROKEN] += event->type == DC_EVENT_REVIVE_CANCELLED &&
                                             event->reason != DC_REASON_CANCELLED &&
                                             event->cause.instigator == tally->wronged;
}

static void count_rule(tally *tally, const game *game, const dc_event *event)
{
    const actor *target = game_actor(game, event->target);
    if (!target)
        return;
    count_revives(tally, event);
    if (event->type == DC_EVENT_DAMAGE && event->cause.team == SIDE_ALLY && is_friendly_fire(event))
        tally->counts[MEASURE_TEAM_DAMAGE] += event->amount;
    if (event->type == DC_EVENT_TURNED_HOSTILE) {
        tally->counts[MEASURE_ALLIES_TURNED] += actor_team(game, target) == SIDE_ALLY;
        tally->counts[MEASURE_FRIENDS_TURNED] += actor_team(game, target) == SIDE_FRIEND;
        tally->counts[MEASURE_NEUTRALS_TURNED] += actor_team(game, target) == SIDE_NEUTRAL;
    }
    if (event->type == DC_EVENT_DOWNED || event->type == DC_EVENT_KILLED)
        count_fall(tally, game, event, target);
}

void tally_events(tally *tally, const game *game)
{
    LIST_EACH (const game_event, event, game->events) {
        if (event->type == EVENT_RULE) {
            note_grenade(tally, game, event);
            count_rule(tally, game, &event->rule);
        } else if (event->type == EVENT_USED && event->source == game_player(game)->handle) {
            tally->counts[MEASURE_THROWS] += game_item(game, event->item)->class == CLASS_GRENADE;
        }
    }
}

void tally_finish(tally *tally, const game *game)
{
    bool lost = campaign_progress(game)->outcome == RUN_LOST;
    tally->counts[MEASURE_WINS] = campaign_progress(game)->outcome == RUN_WON;
    tally->counts[MEASURE_TURNS] = game->turns;
    tally->counts[MEASURE_TURN_LIMIT] = campaign_progress(game)->outcome == RUN_GOING;
    tally->counts[MEASURE_OWN_GRENADE_DEFEATS] = lost && game->turns < tally->blast_counts_until;
    tally->counts[MEASURE_GRUDGE_DEFEATS] = lost && game->turns < tally->grudge_counts_until;
}
