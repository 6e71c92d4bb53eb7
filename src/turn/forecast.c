/* A forecast runs the real action on a scratch copy of the game, then sums up the copy's events
 * for each victim. So it holds no rule of its own, and cannot differ from the real thing. */
#include "turn/forecast.h"

#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "turn/acts.h"
#include "turn/clock.h"
#include "turn/command.h"
#include "turn/scratch.h"

const victim *forecast_victim(const forecast *forecast, dc_actor who)
{
    LIST_EACH (const victim, each, forecast->victims)
        if (each->who == who)
            return each;
    return NULL;
}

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
                                          .shrugs_off = DC_NONE,
                                          .from = NOWHERE,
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
        victim->armour +=
            event->trace.amounts[DC_STAGE_ELEMENT] - event->trace.amounts[DC_STAGE_DEFENSE];
        victim->resists |= event->trace.element_factor < 100;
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
    case DC_EVENT_STATUS_REFUSED:
        if (event->reason == DC_REASON_RESISTED || event->reason == DC_REASON_IMMUNE)
            victim->shrugs_off = event->status;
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
        victim->wrongful |= fall_is_a_strike(event);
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
    bool is_rule = event->type == EVENT_RULE && !is_bookkeeping(scratch, &event->rule);
    if (!is_rule && event->type != EVENT_PUSHED && event->type != EVENT_FELL)
        return;
    victim *victim = victim_for(forecast, event->target);
    if (is_rule && point_equal(victim->from, NOWHERE))
        victim->from = event->at;
    if (is_rule)
        note_rule(forecast, &event->rule,
                  event->item != NO_REFERENCE &&
                      (game_item(scratch, event->item)->traits & ITEM_HELPFUL));
    else
        victim->lands = event->at;
    if (event->type == EVENT_FELL)
        victim->falls_in = event->amount;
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

static bool doses_will_fell(const game *game, dc_actor who)
{
    const dc_prognosis *prognosis;
    return dc_forecast_statuses(game->world, who, DC_FOREVER, &prognosis) == DC_OK &&
           prognosis->falls_in != DC_FOREVER;
}

/* `end` is the scratch game in which what lingers has landed. */
static void weigh(forecast *forecast, const game *game, const struct game *end, const actor *user,
                  victim *victim)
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
    victim->stands = who->at;
    victim->from = point_equal(victim->from, NOWHERE) ? who->at : victim->from;
    victim->lands = point_equal(victim->lands, NOWHERE) ? victim->from : victim->lands;
    victim->policy = victim->policy < 0 ? 100 : victim->policy;
    forecast->grave |= victim->wrongful;
    if (actors_are_hostile(game, user, who) && !fooled)
        return;
    forecast->at_risk += victim->harmed;
    victim->succumbs = victim->harmed && victim->status_count > 0 && victim->fate == FATE_STANDS &&
                       actor_is_player(game, user) &&
                       doses_will_fell(victim->lingers ? end : forecast->scratch, victim->who) &&
                       !doses_will_fell(game, victim->who);
    forecast->grave |= is_grave(victim);
}

static void note_swap(forecast *forecast, const game *game, const game_event *event)
{
    const actor *other = event->type == EVENT_SWAPPED ? game_actor(game, event->target) : NULL;
    const actor *patient = other ? actor_patient(game, other) : NULL;
    if (patient)
        forecast->disturbs = patient->handle;
}

static void note_tiles(forecast *forecast, const game *game, uint64_t action)
{
    LIST_EACH (const traced_tile, each, forecast->scratch->trace.tiles) {
        if (each->action != action)
            continue;
        if (each->use == TILE_CROSSED)
            LIST_PUSH(forecast->path, each->at);
        else if (each->use == TILE_REACHED)
            points_add(&forecast->area, each->at);
        else if (each->use == TILE_SETS_OFF)
            LIST_PUSH(forecast->chained, each->at);
        else if (each->use == TILE_UNSEEN)
            points_add(&forecast->unseen, each->at);
        else if (board_remembered_traits(&game->board, each->at) & TERRAIN_GOAL)
            forecast->clears = game->board.remembered.items[board_index(&game->board, each->at)];
    }
}

static void weigh_all(forecast *forecast, const game *game, const struct game *end,
                      const actor *user)
{
    forecast->at_risk = 0;
    for (int32_t i = forecast->victims.count - 1; i >= 0; i--) {
        const actor *known = game_actor(game, forecast->victims.items[i].who);
        if (known && scratch_includes(game, user, known))
            weigh(forecast, game, end, user, &forecast->victims.items[i]);
        else
            LIST_REMOVE(forecast->victims, i);
    }
    sort_victims(forecast);
}

/* The first `own` events are all the action's. Of the rest, those are that bear its number, but for
 * the ticks that it leaves behind. */
static void sum_up(forecast *forecast, const game *game, const actor *user, uint64_t action,
                   int32_t own)
{
    const struct game *scratch = forecast->scratch;
    note_tiles(forecast, game, action);
    bool harmless =
        forecast->item == NO_REFERENCE || (game_item(game, forecast->item)->traits & ITEM_HELPFUL &&
                                           game_item(game, forecast->item)->amount == 0);
    if (harmless)
        forecast->unseen.count = 0;
    LIST_EACH (const hit_chance, each, scratch->trace.chances)
        if (each->source == user->handle)
            victim_for(forecast, each->target)->chance = each->percent;
    for (int32_t i = 0; i < scratch->events.count; i++) {
        const game_event *event = &scratch->events.items[i];
        if (i < own)
            note_swap(forecast, game, event);
        if (i < own || (event->rule.cause.action == action && event->rule.kind != DC_KIND_DOT))
            note_event(forecast, scratch, event);
        if (event->type == EVENT_BURST && event->item == forecast->item &&
            event->source == user->handle)
            forecast->centre = event->at;
    }
    weigh_all(forecast, game, scratch, user);
}

/* A fuse's forecast has run to the turn's end, and lacks only the ticks. Any other stopped at once.
 */
void forecast_add_sequel(forecast *forecast, const game *game, const struct game *end)
{
    bool has_any = false;
    LIST_EACH (const game_event, event, end->events) {
        const dc_event *rule = &event->rule;
        bool is_tick = event->type == EVENT_RULE && rule->kind == DC_KIND_DOT;
        if (rule->cause.instigator != game_player(game)->handle ||
            rule->cause.action < forecast->action ||
            !(is_tick || (forecast->fuse == 0 && event->time > game_now(game))))
            continue;
        const victim *before = forecast_victim(forecast, event->target);
        bool was_struck = before && before->harmed && !before->lingers;
        note_event(forecast, end, event);
        if (event->type == EVENT_RULE && rule->harmed && !is_bookkeeping(end, rule))
            victim_for(forecast, event->target)->lingers = is_tick && !was_struck;
        has_any = true;
    }
    if (has_any)
        weigh_all(forecast, game, end, game_player(game));
}

static void start(forecast *forecast, int32_t item, point centre)
{
    forecast->item = item;
    forecast->centre = centre;
    forecast->radius = forecast->fuse = forecast->at_risk = 0;
    forecast->path.count = forecast->area.count = forecast->chained.count = 0;
    forecast->victims.count = forecast->unseen.count = 0;
    forecast->grave = forecast->bursts_later = false;
    forecast->clears = NO_REFERENCE;
    forecast->disturbs = forecast->fielder = DC_NOBODY;
}

static game *begin_run(forecast *forecast, const game *game, const actor *user)
{
    forecast->scratch = scratch_copy(forecast->scratch, game, user);
    forecast->scratch->trace.is_on = true;
    forecast->scratch->dice.favoured = user->handle;
    return forecast->scratch;
}

static bool has_thrown_back(const game *scratch, dc_actor who)
{
    LIST_EACH (const played_act, each, scratch->trace.acts)
        if (each->who == who && each->act.kind == ACT_THROW_BACK)
            return true;
    return false;
}

/* Lets the fuse that was lit last burst: the player's after the rest of the turn. */
static void burn_down(forecast *forecast, game *scratch, bool is_players)
{
    const charge lit = scratch->fuses.items[scratch->fuses.count - 1];
    forecast->centre = lit.at;
    if (is_players) {
        acts_react(scratch, &lit);
        clock_advance(scratch, game_turn_end(scratch) - game_now(scratch));
        LIST_EACH (const game_event, each, scratch->events)
            if (each->type == EVENT_FUSE_LIT && each->item == lit.item &&
                has_thrown_back(scratch, each->source) && point_steps(each->from, lit.at) <= 1) {
                forecast->fielder = each->source;
                forecast->comes_back_to = each->at;
            }
    }
    for (int32_t i = 0; i < scratch->fuses.count; i++)
        if (scratch->fuses.items[i].cause.action == lit.cause.action) {
            forecast->bursts_later = is_players;
            clock_burst_fuse(scratch, i);
        }
}

refusal forecast_command(const game *game, const actor *user, command command, forecast *forecast)
{
    int32_t overriding_status;
    start(forecast, NO_REFERENCE, command.at);
    refusal refusal = check_and_override(game, user, &command, &overriding_status);
    if (refusal != ACCEPTED)
        return refusal;
    command = command_as_forecast(game, command);
    forecast->item = command_item(game, user, command);
    if (forecast->item != NO_REFERENCE) {
        forecast->centre = aim_point(user, game_item(game, forecast->item), command.at);
        forecast->radius = charge_prepare(game, user, forecast->item, forecast->centre).radius;
        forecast->fuse = item_fuse(game, user, forecast->item);
    }
    struct game *scratch = begin_run(forecast, game, user);
    if (forecast->fuse > 0 && actor_is_player(game, user))
        acts_choose(scratch);
    forecast->action = dc_new_action(scratch->world);
    command_perform_overridden(scratch, game_actor(scratch, user->handle), command);
    int32_t own = scratch->events.count;
    if (forecast->fuse > 0)
        burn_down(forecast, scratch, actor_is_player(game, user));
    sum_up(forecast, game, user, forecast->action + 1, own);
    return ACCEPTED;
}

void forecast_fuse(const game *game, const charge *fuse, forecast *forecast)
{
    start(forecast, fuse->item, fuse->at);
    forecast->radius = fuse->radius;
    forecast->fuse = (int32_t)(fuse->bursts_at - game_now(game));
    struct game *scratch = begin_run(forecast, game, game_player(game));
    scratch->dice.favoured = fuse->cause.instigator;
    blast_set_off(scratch, fuse);
    sum_up(forecast, game, game_player(game), fuse->cause.action, scratch->events.count);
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
    scratch_free(forecast->scratch);
    forecast->scratch = NULL;
}
