/* What a forecast cannot promise, but can warn of. The scratch game is played on from where the
 * action left it, with the worst supposed: whatever could burst does, and fire runs its course. */
#include "sim/combat/aftermath.h"
#include "sim/combat/zone.h"
#include "sim/forecast/forecast.h"

enum { SPREADING_TURNS = 6 };

static const victim *victim_of(const forecast *forecast, dc_actor who)
{
    LIST_EACH (const victim, each, forecast->victims)
        if (each->who == who)
            return each;
    return NULL;
}

/* During a fuse a creature may step into the blast or be wounded by others. A dose or a zone may
 * finish off one that the blast leaves standing. */
static bool may_die_of_it(const game *scratch, const forecast *forecast, const actor *creature)
{
    const item *item = game_item(scratch, forecast->item);
    int steps = (forecast->fuse + TURN - 1) / TURN;
    if (steps > 0 && point_tenths(forecast->centre, creature->at) <= forecast->radius + 10 * steps)
        return true;
    bool lingers = item->zone != NO_REFERENCE;
    LIST_EACH (const affliction, each, item->statuses)
        lingers |= each->amount > 0;
    return lingers && victim_of(forecast, creature->handle);
}

static void suppose_the_worst(game *scratch, const forecast *forecast)
{
    dc_cause cause = dc_cause_of(scratch->world, game_player(scratch)->handle, NULL);
    LIST_EACH (actor, each, scratch->actors)
        if (each->present && each->kind != NO_REFERENCE &&
            game_kind(scratch, each)->on_death != NO_REFERENCE &&
            may_die_of_it(scratch, forecast, each)) {
            world_or_abort(dc_kill(scratch->world, each->handle, &cause));
            aftermath_settle(scratch);
        }
    for (int turn = 0; turn < SPREADING_TURNS && scratch->zones.count > 0; turn++)
        zone_tick_all(scratch);
}

static bool harms_a_non_hostile(const game *scratch, const game_event *event)
{
    const dc_event *rule = &event->rule;
    bool helpful =
        event->item != NO_REFERENCE && (game_item(scratch, event->item)->traits & ITEM_HELPFUL);
    return event->type == EVENT_RULE && !helpful && event->source == game_player(scratch)->handle &&
           rule->relation != DC_RELATION_HOSTILE &&
           (rule->type == DC_EVENT_DAMAGE || rule->type == DC_EVENT_KNOCKBACK ||
            rule->type == DC_EVENT_STATUS_ON);
}

static void note_peril(forecast *forecast, dc_actor who)
{
    const victim *known = victim_of(forecast, who);
    LIST_EACH (const dc_actor, each, forecast->imperilled)
        if (*each == who)
            return;
    if (!known || !known->harmed)
        LIST_PUSH(forecast->imperilled, who);
}

void forecast_perils(const game *game, forecast *forecast)
{
    struct game *scratch = forecast->scratch;
    if (forecast->item == NO_REFERENCE || (game_item(game, forecast->item)->traits & ITEM_HELPFUL))
        return;
    /* Zones that were there before are not this action's doing. */
    for (int32_t i = scratch->zones.count - 1; i >= 0; i--) {
        const zone *now = &scratch->zones.items[i];
        const zone *before = game_zone_at(game, now->at);
        if (before && before->cause.action == now->cause.action &&
            game->content->zones.items[now->kind].spreads)
            zone_remove(scratch, now->at);
        else if (before && before->cause.action == now->cause.action)
            scratch->zones.items[i].cause = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    }
    event_clear_all(scratch);
    suppose_the_worst(scratch, forecast);
    LIST_EACH (const game_event, event, scratch->events)
        if (harms_a_non_hostile(scratch, event))
            note_peril(forecast, event->target);
    LIST_COPY(forecast->unseen, scratch->trace.unseen);
}

const actor *forecast_last_seen(const game *game, const forecast *forecast)
{
    LIST_EACH (const actor, each, game->actors) {
        if (!each->was_seen || (each->present && player_knows(game, each)))
            continue;
        LIST_EACH (const point, at, forecast->unseen)
            if (point_equal(*at, each->last_seen))
                return each;
    }
    return NULL;
}
