/* A forecast runs the real action on a scratch copy of the game, then sums up the copy's events
 * for each victim. So it holds no rule of its own, and cannot differ from the real thing. */
#include "sim/forecast/forecast.h"

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/senses.h"
#include "sim/combat/aim.h"
#include "sim/combat/blast.h"
#include "sim/combat/charge.h"
#include "sim/combat/shape.h"
#include "sim/forecast/scratch.h"
#include "sim/turn/check.h"
#include "sim/turn/clock.h"

static victim *victim_for(forecast *forecast, dc_actor who)
{
    LIST_EACH (victim, each, forecast->victims)
        if (each->who == who)
            return each;
    LIST_PUSH(forecast->victims, (victim){.who = who,
                                          .chance = 100,
                                          .policy = -1,
                                          .allowance = DC_NONE,
                                          .reason = -1,
                                          .lands = NOWHERE,
                                          .falls_in = NO_REFERENCE});
    return &forecast->victims.items[forecast->victims.count - 1];
}

static void note_row(victim *victim, const dc_event *event)
{
    if (victim->policy < 0)
        victim->policy = event->trace.row.damage;
}

static void note_status(victim *victim, const dc_event *event, bool helpful)
{
    victim->helped |= helpful;
    victim->harmed |= !helpful;
    for (int32_t i = 0; i < victim->status_count; i++)
        if (victim->statuses[i].status == event->status)
            return;
    if (victim->status_count < VICTIM_STATUSES)
        victim->statuses[victim->status_count++] =
            (struct status_chance){event->status, event->amount};
}

static void note_response(victim *victim, const dc_event *event, response response)
{
    victim->witness = (event->flags & DC_EVENT_WITNESSED) && !victim->harmed;
    victim->response = response;
    victim->hits = event->hits;
    victim->allowed = event->allowed;
}

static void note_rule(forecast *forecast, const dc_event *event, bool helpful)
{
    victim *victim = victim_for(forecast, event->target);
    if (event->allowance != DC_NONE)
        victim->allowance = event->allowance;
    switch (event->type) {
    case DC_EVENT_DAMAGE:
        victim->damage += event->amount;
        /* fall through */
    case DC_EVENT_KNOCKBACK:
        victim->harmed = true;
        note_row(victim, event);
        break;
    case DC_EVENT_HEAL:
        victim->healed += event->amount;
        victim->helped = true;
        break;
    case DC_EVENT_BLOCKED_FRIENDLY:
    case DC_EVENT_BLOCKED:
        victim->reason = (int32_t)event->reason;
        note_row(victim, event);
        break;
    case DC_EVENT_STATUS_ON:
        note_status(victim, event, helpful);
        if (!helpful)
            note_row(victim, event);
        break;
    case DC_EVENT_FORGIVEN:
        note_response(victim, event, RESPONSE_FORGIVES);
        break;
    case DC_EVENT_TURNED_HOSTILE:
        note_response(victim, event, RESPONSE_TURNS);
        break;
    case DC_EVENT_DOWNED:
    case DC_EVENT_KILLED:
        victim->harmed = true;
        victim->fate = event->type == DC_EVENT_DOWNED ? FATE_DOWNED : FATE_KILLED;
        victim->wrongful |= event->wrongful;
        break;
    case DC_EVENT_AMENDS:
        victim->helped = victim->amends = true;
        break;
    default:
        victim->helped |= event->reason == DC_REASON_CURED;
    }
}

/* Events that make nobody a victim: a cooldown, a status running out, revives and scoring. */
static bool is_bookkeeping(const game *scratch, const dc_event *event)
{
    switch (event->type) {
    case DC_EVENT_STATUS_ON:
        return event->status == scratch->binding->cooldown;
    case DC_EVENT_STATUS_OFF:
        return event->reason != DC_REASON_CURED;
    case DC_EVENT_REVIVE_STARTED:
    case DC_EVENT_REVIVE_CANCELLED:
    case DC_EVENT_REVIVED:
    case DC_EVENT_RAISED:
    case DC_EVENT_STRIKE:
    case DC_EVENT_STRIKE_LIMIT:
        return true;
    default:
        return false;
    }
}

static void note_event(forecast *forecast, const game *scratch, const game_event *event)
{
    if (event->type == EVENT_RULE && !is_bookkeeping(scratch, &event->rule)) {
        bool helpful =
            event->item != NO_REFERENCE && (game_item(scratch, event->item)->traits & ITEM_HELPFUL);
        note_rule(forecast, &event->rule, helpful);
    } else if (event->type == EVENT_PUSHED) {
        victim_for(forecast, event->target)->lands = event->at;
    } else if (event->type == EVENT_FELL) {
        victim_for(forecast, event->target)->lands = event->at;
        victim_for(forecast, event->target)->falls_in = event->amount;
    } else if (event->type == EVENT_USED && event->item == forecast->item &&
               shape_of(game_item(scratch, event->item))->is_thrown) {
        forecast->centre = event->at;
    }
}

static bool is_grave(const victim *victim)
{
    return victim->response == RESPONSE_TURNS || victim->fate != FATE_STANDS || victim->succumbs;
}

/* The user, the non-hostiles who come off worst, the other non-hostiles, the enemies, and last
 * those who are safe because they are down. */
static int rank_of(const victim *victim)
{
    static const int ranks[SIDE_COUNT] = {
        [SIDE_ALLY] = 2, [SIDE_FRIEND] = 3, [SIDE_NEUTRAL] = 4, [SIDE_HOSTILE] = 5};
    if (victim->is_user)
        return 0;
    if (victim->reason == DC_REASON_DOWNED && !victim->harmed)
        return 6;
    return victim->side != SIDE_HOSTILE && is_grave(victim) ? 1 : ranks[victim->side];
}

static void sort_victims(forecast *forecast)
{
    victim *all = forecast->victims.items;
    for (int32_t i = 1; i < forecast->victims.count; i++) {
        victim moved = all[i];
        int32_t slot = i;
        for (; slot > 0 && rank_of(&all[slot - 1]) > rank_of(&moved); slot--)
            all[slot] = all[slot - 1];
        all[slot] = moved;
    }
}

static void weigh(forecast *forecast, const game *game, const actor *user, victim *victim)
{
    static const dc_relation relations[SIDE_COUNT] = {[SIDE_ALLY] = DC_RELATION_ALLY,
                                                      [SIDE_FRIEND] = DC_RELATION_FRIEND,
                                                      [SIDE_NEUTRAL] = DC_RELATION_NEUTRAL,
                                                      [SIDE_HOSTILE] = DC_RELATION_HOSTILE};
    const actor *who = game_actor(game, victim->who);
    bool fooled = guise_fools(game, user, who);
    victim->side = fooled ? guise_side(game, who) : actor_side(game, who);
    victim->is_user = who == user;
    victim->relation = victim->is_user ? DC_RELATION_SELF : relations[victim->side];
    victim->stands = victim->from = who->at;
    LIST_EACH (const intent, each, forecast->intents)
        victim->from = each->who == victim->who ? each->to : victim->from;
    victim->lands = point_equal(victim->lands, NOWHERE) ? victim->from : victim->lands;
    victim->policy = victim->policy < 0 ? 100 : victim->policy;
    forecast->grave |= victim->wrongful;
    if (actors_are_hostile(game, user, who) && !fooled)
        return;
    forecast->at_risk += victim->harmed;
    victim->succumbs = victim->harmed && victim->status_count > 0 && victim->fate == FATE_STANDS &&
                       actor_is_player(game, user) &&
                       scratch_doses_fell(forecast->scratch, victim->who);
    forecast->grave |= is_grave(victim);
}

static void note_swap(forecast *forecast, const game *game, const game_event *event)
{
    const actor *other = event->type == EVENT_SWAPPED ? game_actor(game, event->target) : NULL;
    const actor *patient = other ? actor_patient(game, other) : NULL;
    if (patient)
        forecast->disturbs = patient->handle;
}

static void sum_up(forecast *forecast, const game *game, const struct game *scratch,
                   const actor *user)
{
    LIST_COPY(forecast->path, scratch->trace.path);
    LIST_COPY(forecast->area, scratch->trace.area);
    LIST_COPY(forecast->chained, scratch->trace.chained);
    bool harmless =
        forecast->item == NO_REFERENCE || (game_item(game, forecast->item)->traits & ITEM_HELPFUL &&
                                           game_item(game, forecast->item)->amount == 0);
    if (!harmless)
        LIST_COPY(forecast->unseen, scratch->trace.unseen);
    LIST_EACH (const hit_chance, each, scratch->trace.chances)
        victim_for(forecast, each->target)->chance = each->percent;
    LIST_EACH (const game_event, event, scratch->events) {
        note_event(forecast, scratch, event);
        note_swap(forecast, game, event);
    }
    for (int32_t i = forecast->victims.count - 1; i >= 0; i--) {
        const actor *known = game_actor(game, forecast->victims.items[i].who);
        if (known && scratch_includes(game, user, known))
            weigh(forecast, game, user, &forecast->victims.items[i]);
        else
            LIST_REMOVE(forecast->victims, i);
    }
    sort_victims(forecast);
    LIST_EACH (const point, at, scratch->trace.broken)
        if (!game->is_forecast && board_remembered_traits(&game->board, *at) & TERRAIN_GOAL)
            forecast->clears = game->board.remembered.items[board_index(&game->board, *at)];
}

static void start(forecast *forecast, int32_t item, point centre)
{
    forecast->item = item;
    forecast->centre = centre;
    forecast->radius = forecast->fuse = forecast->at_risk = 0;
    forecast->path.count = forecast->area.count = forecast->chained.count = 0;
    forecast->victims.count = forecast->unseen.count = forecast->imperilled.count = 0;
    forecast->intents.count = 0;
    forecast->grave = forecast->looks_ahead = forecast->thrown_back = false;
    forecast->clears = NO_REFERENCE;
    forecast->disturbs = DC_NOBODY;
}

/* The fuse that was lit last burns to its last moment, and only its burst is left in the events. */
static void burn_down(forecast *forecast, const game *game, struct game *scratch)
{
    const charge lit = scratch->fuses.items[scratch->fuses.count - 1];
    int32_t path = scratch->trace.path.count;
    scratch_roll_dice(scratch, true);
    int32_t index = clock_run_to_burst(scratch, &lit);
    scratch_roll_dice(scratch, false);
    scratch->trace.path.count = path;
    scratch_clear(scratch);
    LIST_EACH (const actor, each, scratch->actors) {
        const actor *now = game_actor(game, each->handle);
        if (each->present && !point_equal(each->at, now->at))
            LIST_PUSH(forecast->intents, (intent){each->handle, each->at});
    }
    forecast->thrown_back = index < 0;
    forecast->centre = index < 0 ? lit.at : scratch->fuses.items[index].at;
    if (index >= 0)
        clock_burst_fuse(scratch, index);
}

refusal forecast_command(const game *game, const actor *user, command command, forecast *forecast)
{
    int32_t overriding_status;
    start(forecast, NO_REFERENCE, command.at);
    refusal refusal = check_and_override(game, user, &command, &overriding_status);
    /* A supply that is given away is used on whoever takes it. */
    if (refusal == ACCEPTED && command.verb == VERB_OFFER &&
        game_item(game, command.what)->class == CLASS_SUPPLY)
        command.verb = VERB_USE;
    if (refusal != ACCEPTED || !verb_forms[command.verb].has_forecast)
        return refusal;
    forecast->item = command_item(game, user, command);
    if (forecast->item != NO_REFERENCE) {
        forecast->centre = aim_point(user, game_item(game, forecast->item), command.at);
        forecast->radius = charge_prepare(game, user, forecast->item, forecast->centre).radius;
        forecast->fuse = item_fuse(game, user, forecast->item);
    }
    struct game *scratch = forecast->scratch = scratch_copy(forecast->scratch, game, user);
    forecast->looks_ahead =
        game->content->basics.intent && forecast->fuse > 0 && actor_is_player(game, user);
    if (forecast->looks_ahead)
        scratch_look_ahead(scratch, game);
    command_perform_overridden(scratch, game_actor(scratch, user->handle), command);
    if (forecast->looks_ahead)
        burn_down(forecast, game, scratch);
    sum_up(forecast, game, scratch, user);
    return ACCEPTED;
}

void forecast_fuse(const game *game, const charge *fuse, forecast *forecast)
{
    start(forecast, fuse->item, fuse->at);
    forecast->radius = fuse->radius;
    forecast->fuse = (int32_t)(fuse->bursts_at - game_now(game));
    struct game *scratch = forecast->scratch =
        scratch_copy(forecast->scratch, game, game_player(game));
    blast_set_off(scratch, fuse);
    sum_up(forecast, game, scratch, game_player(game));
    if (fuse->cause.instigator == game_player(game)->handle)
        return;
    LIST_EACH (victim, each, forecast->victims) {
        each->wrongful = false;
        if (!guise_fools(game, game_player(game), game_actor(game, each->who)))
            each->relation = dc_cause_relation(game->world, &fuse->cause, each->who);
    }
}

void forecast_free(forecast *forecast)
{
    LIST_FREE(forecast->path);
    LIST_FREE(forecast->area);
    LIST_FREE(forecast->chained);
    LIST_FREE(forecast->victims);
    LIST_FREE(forecast->unseen);
    LIST_FREE(forecast->intents);
    LIST_FREE(forecast->imperilled);
    scratch_free(forecast->scratch);
    forecast->scratch = NULL;
}
