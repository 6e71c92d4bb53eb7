/* Decides whether an actor may do what it is about to do.
 *
 * Each active status gives an answer, and the most restrictive one wins. dc_ask only reports it.
 * dc_attempt also counts steps, spends the statuses that an attack spends, and may cancel a
 * revive.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "attempts.h"

#include "names.h"
#include "reserve.h"
#include "revive.h"
#include "statuses.h"

static bool is_attack(dc_act act)
{
    return act == DC_ACT_ATTACK || act == DC_ACT_SPELL_ATTACK;
}

static dc_answer answer_of(const dc_world *world, const actor_record *self,
                           const status_instance *status, dc_act act, const char *ability)
{
    const dc_status_def *def = def_of(world, status->status);
    bool is_player = self->info.flags & DC_ACTOR_PLAYER;
    bool forced = def->flags & DC_STATUS_FORCES;
    bool reversed = is_player && (def->flags & DC_STATUS_REVERSES);
    bool cooling = def->type == DC_TYPE_COOLDOWN && dci_names_equal(status->key, ability) &&
                   (*ability || act == DC_ACT_ABILITY);
    if ((def->forbids >> act & 1) || cooling || (act == DC_ACT_TRAVEL && (forced || reversed)))
        return DC_ANSWER_FORBIDDEN;
    if (act == DC_ACT_MOVE && def->stumble_after > 0 && status->steps_taken >= def->stumble_after)
        return DC_ANSWER_LOST;
    if (forced)
        return DC_ANSWER_FORCED;
    if (!is_player && (def->flags & DC_STATUS_RANDOMIZES))
        return DC_ANSWER_RANDOM;
    return reversed && act == DC_ACT_MOVE ? DC_ANSWER_REVERSED : DC_ANSWER_ALLOWED;
}

/* When statuses disagree, the answer with the greatest weight wins. */
static int weight_of(dc_answer answer)
{
    static const int weights[] = {[DC_ANSWER_REVERSED] = 1,
                                  [DC_ANSWER_RANDOM] = 2,
                                  [DC_ANSWER_FORCED] = 3,
                                  [DC_ANSWER_LOST] = 4,
                                  [DC_ANSWER_FORBIDDEN] = 5};
    return weights[answer];
}

static bool allows(const dc_world *world, const status_instance *status, const char *ability)
{
    return has_flag(world, status, DC_STATUS_ALLOWS) &&
           (!status->key[0] || dci_names_equal(status->key, ability));
}

/* Whether an actor in its present state may do such an act, statuses aside. */
static bool is_able(const dc_world *world, const actor_record *self, dc_act act)
{
    static const dc_setting permits[] = {[DC_ACT_MOVE] = DC_SETTING_DOWNED_MAY_MOVE,
                                         [DC_ACT_TRAVEL] = DC_SETTING_DOWNED_MAY_MOVE,
                                         [DC_ACT_ATTACK] = DC_SETTING_DOWNED_MAY_ATTACK,
                                         [DC_ACT_CAST] = DC_SETTING_DOWNED_MAY_CAST,
                                         [DC_ACT_SPELL_ATTACK] = DC_SETTING_DOWNED_MAY_CAST,
                                         [DC_ACT_ABILITY] = DC_SETTING_DOWNED_MAY_CAST,
                                         [DC_ACT_OTHER] = DC_SETTING_DOWNED_MAY_USE};
    if (self->info.state == DC_STATE_DEAD || act == DC_ACT_SPECIAL)
        return false;
    return self->info.state == DC_STATE_UP || act == DC_ACT_WAIT || world->settings[permits[act]];
}

static dc_verdict judge(const dc_world *world, const actor_record *self, dc_act act,
                        const char *ability)
{
    bool sure = self->status_flags & DC_STATUS_SURE_HIT;
    dc_verdict verdict = {DC_ANSWER_ALLOWED, DC_NONE, self->attack_percent,
                          sure ? DC_SURE_HIT : self->attributes[DC_ACCURACY]};
    bool able = is_able(world, self, act);
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        dc_answer answer =
            each->inactive ? DC_ANSWER_ALLOWED : answer_of(world, self, each, act, ability);
        if (weight_of(answer) > weight_of(verdict.answer)) {
            verdict.answer = answer;
            verdict.status = each->status;
        }
        able = able || allows(world, each, ability);
    }
    if (!able && verdict.answer != DC_ANSWER_FORBIDDEN) {
        verdict.answer = DC_ANSWER_FORBIDDEN;
        verdict.status = DC_NONE;
    }
    return verdict;
}

bool dci_attempts_can_act(const dc_world *world, const actor_record *self)
{
    dc_verdict verdict = judge(world, self, DC_ACT_OTHER, "");
    return verdict.answer != DC_ANSWER_FORBIDDEN || verdict.status == DC_NONE;
}

bool dc_is_standing(const dc_world *world, dc_actor actor)
{
    const actor_record *self = find_actor(world, actor);
    if (!self || self->info.state != DC_STATE_UP || self->info.role == DC_ROLE_SUMMON)
        return false;
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        if (!each->inactive && (def_of(world, each->status)->forbids >> DC_ACT_OTHER & 1) &&
            dci_status_time_left(world, each) == DC_FOREVER)
            return false;
    }
    return true;
}

const dc_verdict *dc_ask(dc_world *world, dc_actor actor, dc_act act, const char *ability)
{
    const actor_record *self = find_actor(world, actor);
    if (!self || !within(act, 0, DC_ACT_SPECIAL))
        return NULL;
    world->verdict = judge(world, self, act, ability ? ability : "");
    return &world->verdict;
}

/* Adds a step for each status that makes its bearer stumble. Any other act resets the count. */
static void count_steps(dc_world *world, actor_record *self, bool steps)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        status_instance *each = &self->lists.instances.items[i];
        bool counts = steps && !each->inactive && def_of(world, each->status)->stumble_after > 0;
        if (counts || each->steps_taken > 0)
            note_change(world, self);
        each->steps_taken = counts ? each->steps_taken + 1 : 0;
    }
}

const dc_verdict *dc_attempt(dc_world *world, dc_actor actor, dc_act act, const char *ability)
{
    const dc_verdict *verdict = world->in_hook ? NULL : dc_ask(world, actor, act, ability);
    if (!verdict || verdict->answer == DC_ANSWER_FORBIDDEN || act == DC_ACT_TRAVEL)
        return verdict;
    actor_record *self = find_actor(world, actor);
    if (!reserve_events(world, self->lists.instances.count + EVENTS_OF_A_REVIVE))
        return NULL;
    count_steps(world, self, act == DC_ACT_MOVE && verdict->answer != DC_ANSWER_LOST);
    if (is_attack(act))
        dci_status_end_flagged(world, self, DC_STATUS_ENDS_ON_ATTACK, DC_REASON_SPENT);
    bool interrupts_revive = act == DC_ACT_CAST || is_attack(act);
    if (act == DC_ACT_MOVE)
        dci_revive_cancel(world, self, DC_REASON_CANCELLED, NULL);
    else if (self->info.patient && (interrupts_revive || !dci_attempts_can_act(world, self)))
        dci_revive_leave(world, self, DC_REASON_CANCELLED, NULL);
    return verdict;
}
