/* Plays the real turn on a scratch game, with each roll going the likelier way. If any roll was
 * uncertain it plays the turn again for the other ways, and each actor's odds are the weight of the
 * turns that end alike for it. */
#include "turn/outlook.h"

#include "base/bounds.h"
#include "base/text.h"
#include "sim/actor.h"
#include "sim/senses.h"
#include "turn/acts.h"
#include "turn/scratch.h"

enum { TURNS_TRIED = 32, WHOLE_WEIGHT = 1 << 30 };

static game *play_turn(game *scratch, const game *game, command command, bool then_waits,
                       uint64_t flips)
{
    scratch = scratch_copy(scratch, game, game_player(game));
    scratch->dice.flips = flips;
    scratch->trace.is_on = flips == 0;
    command_play_checked(scratch, command);
    if (then_waits && game_now(scratch) < game_turn_end(game))
        command_play_on(scratch, command_bare(VERB_WAIT, NOWHERE));
    return scratch;
}

/* Prospects */

static prospect *find_prospect(const outlook *outlook, dc_actor who)
{
    LIST_EACH (prospect, each, outlook->prospects)
        if (each->who == who)
            return each;
    return NULL;
}

const prospect *outlook_prospect(const outlook *outlook, dc_actor who)
{
    return find_prospect(outlook, who);
}

static int32_t hits_held(const game *game, dc_actor who, int32_t *allowed)
{
    return dc_friend_hits(game->world, who, game_player(game)->handle, allowed);
}

static bool is_suspect(const game *game, const actor *seen)
{
    LIST_EACH (actor *const, each, game->living)
        if (guise_of(game, *each) != NO_REFERENCE &&
            guise_kind(game, *each) == guise_kind(game, seen))
            return true;
    return false;
}

/* `now` is NULL for a newcomer. */
static prospect prospect_of(const game *game, const actor *now, const struct game *end,
                            const actor *later)
{
    prospect made = {.who = later->handle,
                     .odds = 100,
                     .stands = now ? now->at : NOWHERE,
                     .ends = later->at,
                     .hp = now ? guise_hp(game, now) : 0,
                     .hp_after = actor_hp(end, later),
                     .state_after = actor_info(end, later)->state,
                     .side = now ? guise_side(game, now) : actor_side(end, later),
                     .side_after = actor_side(end, later),
                     .act = later->act,
                     .status = DC_NONE};
    made.hits_after = hits_held(end, made.who, &made.allowed);
    if (!now)
        return made;
    made.hits = hits_held(game, made.who, NULL);
    made.suspect = is_suspect(game, now);
    made.act = later->act.kind == ACT_UNDECIDED ? now->act : later->act;
    made.from = now->at;
    made.aim = acts_aim(game, &made.act, now->at);
    bool had_act = now->act.kind != ACT_UNDECIDED && actor_is_up(game, now);
    made.result = had_act && (made.state_after != DC_STATE_UP || later->act.kind == ACT_UNDECIDED)
                      ? RESULT_FELLED
                      : RESULT_NONE;
    return made;
}

static void note_acts(outlook *outlook)
{
    const game *end = outlook->end;
    int32_t order = 0;
    LIST_EACH (const played_act, played, end->trace.acts) {
        prospect *prospect = find_prospect(outlook, played->who);
        prospect->result = RESULT_DONE;
        prospect->order = ++order;
        prospect->act = played->act;
        prospect->from = played->from;
        prospect->aim = acts_aim(end, &played->act, played->from);
    }
    LIST_EACH (const hit_chance, each, end->trace.chances)
        if (each->percent == 0)
            find_prospect(outlook, each->source)->misses = true;
    LIST_EACH (const game_event, event, end->events) {
        bool is_about_an_act = event->type == EVENT_REACTED || event->type == EVENT_FOILED ||
                               event->type == EVENT_STUMBLED;
        prospect *prospect = is_about_an_act ? find_prospect(outlook, event->source) : NULL;
        if (prospect && event->type == EVENT_REACTED)
            prospect->reacts = true;
        else if (prospect && event->amount != DC_NONE)
            prospect->status = event->amount;
        if (prospect && event->type == EVENT_FOILED)
            prospect->result = RESULT_FOILED;
    }
}

static void list_prospects(outlook *outlook, const game *game)
{
    const struct game *end = outlook->end;
    for (int32_t i = 0; i < end->actors.count; i++) {
        const actor *now = i < game->actors.count ? &game->actors.items[i] : NULL;
        if (!now || scratch_includes(game, game_player(game), now))
            LIST_PUSH(outlook->prospects, prospect_of(game, now, end, &end->actors.items[i]));
    }
    note_acts(outlook);
    LIST_EACH (const game_event, event, end->events)
        if (event->type == EVENT_RULE && fall_is_a_strike(&event->rule) &&
            event->source == game_player(end)->handle && find_prospect(outlook, event->target))
            find_prospect(outlook, event->target)->is_strike = true;
}

/* Blows */

/* The ground into which a blow without an item drops its target, or NULL. */
static const char *drop_behind(const game *end, const game_event *blow)
{
    LIST_EACH (const game_event, event, end->events)
        if (event < blow && event->type == EVENT_FELL && event->target == blow->target &&
            blow->rule.kind == DC_KIND_DISPLACEMENT)
            return end->content->terrain.items[event->amount].name;
    return NULL;
}

static blow *blow_for(outlook *outlook, const game_event *event)
{
    bool is_rule = event->type == EVENT_RULE;
    blow fresh = {.source = event->source,
                  .target = event->target,
                  .item = event->item,
                  .is_tick = is_rule && event->rule.kind == DC_KIND_DOT,
                  .chance = 100,
                  .status =
                      is_rule && event->rule.kind == DC_KIND_DOT ? event->rule.status : DC_NONE};
    bool is_dose = fresh.item == NO_REFERENCE && fresh.status != DC_NONE;
    LIST_EACH (blow, each, outlook->blows)
        if (each->source == fresh.source && each->target == fresh.target &&
            each->item == fresh.item && each->is_tick == fresh.is_tick &&
            (!is_dose || each->status == fresh.status))
            return each;
    const char *drop = drop_behind(outlook->end, event);
    text_copy(fresh.means, sizeof fresh.means,
              is_dose ? dc_name(outlook->end->world, DC_NAMES_STATUS, fresh.status)
              : fresh.item != NO_REFERENCE ? game_item(outlook->end, fresh.item)->name
              : drop                       ? drop
                                           : event->rule.cause.source);
    LIST_EACH (const hit_chance, each, outlook->end->trace.chances)
        if (each->source == fresh.source && each->target == fresh.target && !fresh.is_tick)
            fresh.chance = each->percent;
    LIST_PUSH(outlook->blows, fresh);
    return &outlook->blows.items[outlook->blows.count - 1];
}

static void note_damage(blow *blow, const dc_event *rule)
{
    blow->damage += rule->amount;
    blow->force += larger(rule->amount, rule->trace.amounts[DC_STAGE_SHIELD]);
}

static void note_blow(outlook *outlook, const game_event *event)
{
    const dc_event *rule = &event->rule;
    if (event->type == EVENT_MISSED)
        blow_for(outlook, event)->missed = true;
    else if (event->type != EVENT_RULE)
        return;
    else if (rule->type == DC_EVENT_DAMAGE)
        note_damage(blow_for(outlook, event), rule);
    else if (rule->type == DC_EVENT_HEAL)
        blow_for(outlook, event)->healed += rule->amount;
    else if (rule->type == DC_EVENT_BLOCKED || rule->type == DC_EVENT_BLOCKED_FRIENDLY)
        blow_for(outlook, event)->blocked = true;
    else if (rule->type == DC_EVENT_DOWNED || rule->type == DC_EVENT_KILLED)
        blow_for(outlook, event)->fate = rule->type == DC_EVENT_DOWNED ? FATE_DOWNED : FATE_KILLED;
    else if (rule->type == DC_EVENT_STATUS_ON && rule->status != outlook->end->binding->cooldown &&
             blow_for(outlook, event)->status == DC_NONE)
        blow_for(outlook, event)->status = rule->status;
}

/* Odds */

static bool has_same_statuses(const dc_world *one, const dc_world *other, dc_actor who)
{
    dc_status_state first;
    dc_status_state second;
    for (int32_t i = 0; dc_inspect_status(one, who, i, &first, sizeof first); i++)
        if (!dc_inspect_status(other, who, i, &second, sizeof second) ||
            first.status != second.status || first.time_left != second.time_left)
            return false;
    return true;
}

bool outlook_agrees(const game *one, const game *other, dc_actor who)
{
    const actor *first = game_actor(one, who);
    const actor *second = game_actor(other, who);
    if (!first || !second)
        return false;
    const dc_actor_info *was = actor_info(one, first);
    const dc_actor_info *is = actor_info(other, second);
    return first->present == second->present && point_equal(first->at, second->at) &&
           was->hp == is->hp && was->shield == is->shield && was->state == is->state &&
           was->reviver == is->reviver && first->held_by == second->held_by &&
           actor_side(one, first) == actor_side(other, second) &&
           hits_held(one, who, NULL) == hits_held(other, who, NULL) &&
           was->status_count == is->status_count &&
           has_same_statuses(one->world, other->world, who);
}

static int64_t weight_of(const supposed_dice *dice)
{
    int64_t weight = WHOLE_WEIGHT;
    for (int i = 0; i < smaller(dice->count, SUPPOSED_ROLLS); i++)
        weight = weight * (dice->flips >> i & 1 ? 100 - dice->chances[i] : dice->chances[i]) / 100;
    return weight > 0 ? weight : 1;
}

/* The turns that are still to be tried, as the rolls that each flips. */
typedef struct turn_queue {
    uint64_t items[TURNS_TRIED];
    int32_t count;
    bool is_whole; /* no turn was left off it */
} turn_queue;

/* Each turn leads to those that also flip one roll after its last, so none is tried twice. */
static void queue_variants(turn_queue *queue, const supposed_dice *dice)
{
    for (int32_t roll = 0; roll < dice->count; roll++) {
        if (roll < SUPPOSED_ROLLS && dice->flips >> roll)
            continue;
        if (roll >= SUPPOSED_ROLLS || queue->count == TURNS_TRIED)
            queue->is_whole = false;
        else
            queue->items[queue->count++] = dice->flips | UINT64_C(1) << roll;
    }
}

static int32_t percent_of(int64_t part, int64_t total)
{
    return part == 0       ? 0
           : part == total ? 100
                           : clamp((int)((100 * part + total / 2) / total), 1, 99);
}

static int outcome_of(const outlook *outlook, const game *end)
{
    return outlook->outcome_of ? outlook->outcome_of(end) : 0;
}

/* If there are too many turns to try, the odds are from those that were, and nobody's are 100. */
static void work_out_odds(outlook *outlook, const game *game, command command)
{
    turn_queue queue = {.is_whole = true};
    int64_t *against = allocate((size_t)outlook->prospects.count * sizeof *against);
    int64_t total = weight_of(&outlook->end->dice);
    int64_t outcomes[OUTCOMES] = {0};
    outcomes[outcome_of(outlook, outlook->end)] = total;
    queue_variants(&queue, &outlook->end->dice);
    for (int32_t next = 0; next < queue.count; next++) {
        outlook->other =
            play_turn(outlook->other, game, command, outlook->then_waits, queue.items[next]);
        int64_t weight = weight_of(&outlook->other->dice);
        total += weight;
        outcomes[outcome_of(outlook, outlook->other)] += weight;
        for (int32_t i = 0; i < outlook->prospects.count; i++)
            if (!outlook_agrees(outlook->end, outlook->other, outlook->prospects.items[i].who))
                against[i] += weight;
        queue_variants(&queue, &outlook->other->dice);
    }
    for (int32_t i = 0; i < outlook->prospects.count; i++)
        outlook->prospects.items[i].odds =
            smaller(percent_of(total - against[i], total), queue.is_whole ? 100 : 99);
    for (int i = 0; i < OUTCOMES; i++)
        outlook->outcome_odds[i] = percent_of(outcomes[i], total);
    free(against);
}

static unsigned doubts_of(const game *game, const outlook *outlook)
{
    unsigned doubts = actor_is_blinded(game, game_player(game)) ? DOUBT_BLIND
                      : game->board.is_open                     ? 0
                                                                : DOUBT_UNSEEN;
    if (outlook->loses_turn && !senses_fight_is_on(game))
        doubts |= DOUBT_UNSEEN;
    LIST_EACH (const prospect, each, outlook->prospects)
        doubts |= each->suspect ? DOUBT_DISGUISE : 0;
    return doubts;
}

static bool has_bled_out(const game *end, dc_actor who)
{
    LIST_EACH (const game_event, event, end->events)
        if (event->type == EVENT_RULE && event->rule.type == DC_EVENT_KILLED &&
            event->target == who)
            return event->rule.reason == DC_REASON_EXPIRED;
    return false;
}

/* A hit that leaves the downed too little time to see out the turn kills them, unless someone
 * finishes them off first. */
static void note_bleeding_out(outlook *outlook, const game *game)
{
    forecast *action = &outlook->action;
    dc_time span = game_now(outlook->end) - game_now(game);
    LIST_EACH (victim, each, action->victims)
        if (each->harmed && dc_time_left(game->world, each->who, DC_TIMER_BLEEDOUT) > span &&
            dc_time_left(action->scratch->world, each->who, DC_TIMER_BLEEDOUT) <= span &&
            has_bled_out(outlook->end, each->who)) {
            each->fate = FATE_KILLED;
            action->grave |= each->side != SIDE_HOSTILE;
        }
}

refusal outlook_take(const game *game, command command, outlook *outlook)
{
    outlook->prospects.count = outlook->blows.count = 0;
    refusal refusal = forecast_command(game, game_player(game), command, &outlook->action);
    if (refusal != ACCEPTED)
        return refusal;
    struct game *end = outlook->end =
        play_turn(outlook->end, game, command, outlook->then_waits, 0);
    outlook->acts_again = game_now(end) < game_turn_end(game);
    outlook->loses_turn = actor_is_recovering(end, game_player(end));
    forecast_add_sequel(&outlook->action, game, end);
    note_bleeding_out(outlook, game);
    list_prospects(outlook, game);
    LIST_EACH (const game_event, event, end->events)
        note_blow(outlook, event);
    work_out_odds(outlook, game, command);
    outlook->doubts = doubts_of(game, outlook);
    return ACCEPTED;
}

static bool is_anyone_undecided(const game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if ((*each)->kind != NO_REFERENCE && *each != game_player(game) &&
            actor_is_up(game, *each) && (*each)->act.kind == ACT_UNDECIDED)
            return true;
    return false;
}

void outlook_take_onward(const game *game, command command, const outlook *quick, outlook *onward)
{
    onward->then_waits = true;
    onward->outcome_of = quick->outcome_of;
    outlook_take(game, command, onward);
    if (is_anyone_undecided(quick->end))
        onward->doubts |= DOUBT_INTERLUDE;
}

void outlook_free(outlook *outlook)
{
    forecast_free(&outlook->action);
    LIST_FREE(outlook->prospects);
    LIST_FREE(outlook->blows);
    scratch_free(outlook->end);
    scratch_free(outlook->other);
    outlook->end = outlook->other = NULL;
}
