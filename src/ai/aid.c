/* Rescues and first aid. Nobody is assigned to a patient: on each turn, each creature works out who
 * is best placed to go, and goes if that is itself. */
#include "ai/aid.h"

#include "ai/fight.h"
#include "ai/habits.h"
#include "sim/actors/nearby.h"
#include "sim/actors/senses.h"
#include "sim/combat/aim.h"
#include "sim/combat/charge.h"

enum {
    RESCUE_REACH = 20,    /* steps within which it goes to help */
    RESCUE_SPARE = 4,     /* turns of bleeding to spare, at which a rescue is urgent */
    UNTRAINED_COST = 100, /* steps added to the cost of a pet, or of one with no such habit */
    MELEE_COST = 300,     /* the same, for one who is in a melee */
    TENDING_REACH = 4,    /* steps from the player */
    HURT = 75,            /* percent of its HP, below which a healer walks to a patient */
    BADLY_HURT = 40,      /* the same, in a fight */
};

static bool is_in_melee(const game *game, const actor *self)
{
    const actor *foe = self->foe ? game_actor(game, self->foe) : NULL;
    return foe && foe->present && point_steps(self->at, foe->at) <= 1;
}

static bool would_rescue(const game *game, const actor *self)
{
    return habits_give(game, self, GIVES_AID | LIFTS_FRIENDS) ||
           (actor_team(game, self) != SIDE_HOSTILE && actor_side(game, self) == SIDE_ALLY);
}

/* The ally with the lowest cost rescues. All compute the same costs, so only one goes. */
static int rescue_cost(const game *game, const actor *self, const actor *patient)
{
    int steps = point_steps(self->at, patient->at);
    if (steps > RESCUE_REACH || !game_kind(game, self) || self == game_player(game) ||
        self->held_by || !would_rescue(game, self) || !actors_are_friendly(game, self, patient))
        return INT32_MAX;
    bool trained = habits_give(game, self, GIVES_AID | LIFTS_FRIENDS);
    const dc_actor_info *info = dc_get_actor(game->world, self->handle);
    dc_act needed = steps > 1 ? DC_ACT_MOVE : DC_ACT_OTHER;
    if (info->patient ||
        dc_ask(game->world, self->handle, needed, NULL)->answer != DC_ANSWER_ALLOWED)
        return INT32_MAX;
    return steps + UNTRAINED_COST * (!trained + (info->owner != DC_NOBODY)) +
           MELEE_COST * is_in_melee(game, self);
}

/* Of two whose costs are equal, the one who came first goes. No cost is less than the steps. */
static bool is_best_placed(const game *game, const actor *self, const actor *patient)
{
    int own = rescue_cost(game, self, patient);
    if (own == INT32_MAX)
        return false;
    nearby near;
    nearby_find(&near, game, patient->at, RESCUE_REACH);
    LIST_EACH (actor *const, each, near)
        if (*each != self && point_steps((*each)->at, patient->at) <= own &&
            rescue_cost(game, *each, patient) < own + (int64_t)(*each < self))
            return false;
    return true;
}

/* The first of the downed whom this creature should rescue. The player is first in the list. */
static const actor *patient_of(const turn *turn)
{
    const game *game = turn->game;
    nearby near;
    nearby_find(&near, game, turn->self->at, RESCUE_REACH);
    LIST_EACH (actor *const, each, near) {
        const dc_actor_info *info = dc_get_actor(game->world, (*each)->handle);
        if (info->state == DC_STATE_DOWNED && !info->reviver &&
            is_best_placed(game, turn->self, *each))
            return *each;
    }
    return NULL;
}

/* A blow would break the revive, so it fights a nearby foe first, unless the patient is nearly
 * dead. It never starts a revive inside a blast or a zone that it fears. */
bool aid_rescue(turn *turn)
{
    if (turn->side != SIDE_ALLY && !habits_give(turn->game, turn->self, GIVES_AID | LIFTS_FRIENDS))
        return false;
    if (dc_get_actor(turn->game->world, turn->self->handle)->patient)
        return true;
    int foe_steps = turn->foe ? turn_steps_to(turn, turn->foe->at) : INT32_MAX;
    const actor *patient = foe_steps > 1 ? patient_of(turn) : NULL;
    if (!patient)
        return false;
    int steps = turn_steps_to(turn, patient->at);
    bool urgent = habits_give(turn->game, turn->self, KNEELS_AT_ONCE) ||
                  dc_time_left(turn->game->world, patient->handle, DC_TIMER_BLEEDOUT) <=
                      (dc_time)(steps + RESCUE_SPARE) * TURN;
    if (foe_steps == 2 && !urgent)
        return false;
    if (steps > 1)
        return turn_approach(turn, patient->at, ANY_EFFORT) || turn->walker.fuses.count > 0;
    return !walker_fears(&turn->walker, turn->self->at) &&
           turn_perform(turn, command_bare(VERB_REVIVE, patient->at));
}

/* Tending */

/* Its ready means of healing by touch, or NO_REFERENCE. */
static int32_t healing_touch(const turn *turn)
{
    LIST_EACH (const int32_t, row, game_kind(turn->game, turn->self)->uses) {
        const item *item = game_item(turn->game, *row);
        if ((item->traits & ITEM_HELPFUL) && item->amount > 0 && item->range <= 1 &&
            check_item_use(turn->game, turn->self, *row) == ACCEPTED)
            return *row;
    }
    return NO_REFERENCE;
}

static bool would_help(const turn *turn, int32_t item, const actor *patient)
{
    charge charge = charge_prepare(turn->game, turn->self, item, patient->at);
    return harm_of_charge(turn->game, &charge, patient, patient->at).body < 0;
}

static const actor *worst_off(const turn *turn, int32_t item, int below)
{
    const game *game = turn->game;
    const actor *worst = NULL;
    nearby near;
    nearby_find(&near, game, game_player(game)->at, TENDING_REACH);
    LIST_EACH (actor *const, each, near)
        if (point_steps((*each)->at, game_player(game)->at) <= TENDING_REACH &&
            actor_team(game, *each) == SIDE_ALLY && health_of(game, *each) < below &&
            actor_is_up(game, *each) && actors_are_friendly(game, turn->self, *each) &&
            actor_sees(game, turn->self, (*each)->at) && would_help(turn, item, *each)) {
            worst = *each;
            below = health_of(game, worst);
        }
    return worst;
}

static bool can_cure(const turn *turn, const actor *patient)
{
    const game *game = turn->game;
    LIST_EACH (const int32_t, row, game_kind(game, turn->self)->uses)
        LIST_EACH (const int32_t, cure, game_item(game, *row)->cures)
            if (dc_has_status(game->world, patient->handle, game_bound(game, TABLE_STATUS, *cure)))
                return true;
    return false;
}

/* An ally whom a status keeps from acting, and whom this creature can cure. */
static const actor *disabled_ally(const turn *turn)
{
    const game *game = turn->game;
    nearby near;
    nearby_find(&near, game, turn->self->at, RESCUE_REACH);
    LIST_EACH (actor *const, each, near) {
        const dc_actor_info *info = dc_get_actor(game->world, (*each)->handle);
        if (info->team == SIDE_ALLY && info->status_count > 0 &&
            dc_ask(game->world, info->id, DC_ACT_OTHER, NULL)->answer == DC_ANSWER_FORBIDDEN &&
            can_cure(turn, *each) && actors_are_friendly(game, turn->self, *each) &&
            turn_steps_to(turn, (*each)->at) <= RESCUE_REACH)
            return *each;
    }
    return NULL;
}

bool aid_tend(turn *turn)
{
    if (!habits_give(turn->game, turn->self, GIVES_AID) || is_in_melee(turn->game, turn->self))
        return false;
    const actor *patient = disabled_ally(turn);
    int32_t touch = patient ? NO_REFERENCE : healing_touch(turn);
    if (touch != NO_REFERENCE)
        patient = worst_off(turn, touch, turn->foe ? BADLY_HURT : HURT);
    if (!patient)
        return false;
    return turn_steps_to(turn, patient->at) <= 1 ? fight_use_ability(turn)
                                                 : turn_approach(turn, patient->at, CHASE_EFFORT);
}
