/* What a creature does besides fighting: first aid, errands, and the player's orders. */

#include "ai/habits.h"
#include "ai/route.h"
#include "ai/turn.h"
#include "combat/charge.h"
#include "combat/use.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "turn/acts.h"

/* Rescues and first aid. Nobody is assigned to a patient: on each turn, each creature works
 * out who is best placed to go, and goes if that is itself. */

enum {
    RESCUE_REACH = 20,    /* steps within which it goes to help */
    RESCUE_SPARE = 4,     /* turns of bleeding to spare, at which a rescue is urgent */
    LAST_TURNS = 3,       /* of the player's bleeding, in which even one in a melee kneels */
    UNTRAINED_COST = 100, /* steps added to the cost of a pet, or of one with no such habit */
    MELEE_COST = 300,     /* the same, for one who is in a melee */
    LATE_COST = 1000,     /* and for one who, at its own stride, would come too late */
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
    const dc_actor_info *info = actor_info(game, self);
    dc_act needed = steps > 1 ? DC_ACT_MOVE : DC_ACT_OTHER;
    if (info->patient ||
        dc_ask(game->world, self->handle, needed, NULL)->answer != DC_ANSWER_ALLOWED)
        return INT32_MAX;
    int stride = acts_stride(game, self);
    int turns_to_come = (steps - 1 + stride - 1) / stride;
    bool is_late = (dc_time)(turns_to_come + 1) * TURN >
                   dc_time_left(game->world, patient->handle, DC_TIMER_BLEEDOUT);
    return steps + LATE_COST * is_late + UNTRAINED_COST * (!trained + (info->owner != DC_NOBODY)) +
           MELEE_COST * is_in_melee(game, self);
}

typedef LIST(dc_actor) handle_list;

static bool is_listed(const handle_list *list, const actor *actor)
{
    LIST_EACH (const dc_actor, each, *list)
        if (*each == actor->handle)
            return true;
    return false;
}

/* Who is best placed of those not yet sent to anyone, or NULL. Of two whose costs are equal, the
 * one who came first goes. No cost is less than the steps. */
static const actor *rescuer_of(const game *game, const actor *patient, const handle_list *sent)
{
    const actor *best = NULL;
    int least = INT32_MAX;
    EACH_NEAR (each, game, patient->at, RESCUE_REACH) {
        if (point_steps((*each)->at, patient->at) >= least || is_listed(sent, *each))
            continue;
        int cost = rescue_cost(game, *each, patient);
        if (cost < least) {
            least = cost;
            best = *each;
        }
    }
    return best;
}

/* Whom this creature should rescue. Each of the downed within its reach, the player first, is given
 * one rescuer, so that it counts on nobody for two of them. */
static const actor *patient_of(const turn *turn)
{
    const game *game = turn->game;
    const actor *patient = NULL;
    handle_list sent = {0};
    EACH_NEAR (each, game, turn->self->at, RESCUE_REACH) {
        const dc_actor_info *info = actor_info(game, *each);
        if (patient || info->state != DC_STATE_DOWNED || info->reviver ||
            rescue_cost(game, turn->self, *each) == INT32_MAX)
            continue;
        const actor *rescuer = rescuer_of(game, *each, &sent);
        if (rescuer == turn->self)
            patient = *each;
        else if (rescuer)
            LIST_PUSH(sent, rescuer->handle);
    }
    LIST_FREE(sent);
    return patient;
}

/* On a board the whole squad makes for a downed player, since the way of any one may be blocked,
 * and any friend beside the player kneels. One in a melee fights on while there is time. */
static bool lift_player(turn *turn)
{
    const game *game = turn->game;
    const actor *player = game_player(game);
    if (!game->board.is_open || !actor_is_downed(game, player) ||
        actor_info(game, player)->reviver || !side_is_friendly(turn->side))
        return false;
    if (turn_steps_to(turn, player->at) > 1)
        return turn->side == SIDE_ALLY && !actor_info(game, turn->self)->patient &&
               turn_approach(turn, player->at, ANY_EFFORT);
    bool has_time =
        dc_time_left(game->world, player->handle, DC_TIMER_BLEEDOUT) > (dc_time)LAST_TURNS * TURN;
    return !(has_time && is_in_melee(game, turn->self)) &&
           turn_perform(turn, command_bare(VERB_REVIVE, player->at));
}

/* A blow would break the revive, so it fights a nearby foe first, unless the patient is nearly
 * dead. It never starts a revive inside a blast or a zone that it fears. */
bool aid_rescue(turn *turn)
{
    if (lift_player(turn))
        return true;
    if (turn->side != SIDE_ALLY && !habits_give(turn->game, turn->self, GIVES_AID | LIFTS_FRIENDS))
        return false;
    if (actor_info(turn->game, turn->self)->patient)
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
    EACH_NEAR (each, game, game_player(game)->at, TENDING_REACH)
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
    EACH_NEAR (each, game, turn->self->at, RESCUE_REACH) {
        const dc_actor_info *info = actor_info(game, *each);
        if (info->team == SIDE_ALLY && info->status_count > 0 &&
            dc_ask(game->world, info->id, DC_ACT_OTHER, NULL)->answer == DC_ANSWER_FORBIDDEN &&
            can_cure(turn, *each) && actors_are_friendly(game, turn->self, *each) &&
            turn_steps_to(turn, (*each)->at) <= RESCUE_REACH)
            return *each;
    }
    return NULL;
}

/* A healer goes to whichever of the squad is worst off. */
static bool aid_tend(turn *turn)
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

/* Errands. All but following are about a place: the `post` in the
 * creature's mind. A pet follows its owner whatever its errand. */

enum {
    WANDER_LEASH = 3,   /* steps from its post */
    WANDER_CHANCE = 30, /* percent, of moving on a turn */
    POST_EFFORT = 300,  /* tiles searched for the way back to a post */
};

/* If the post is occupied or dangerous, it stops beside it. */
static bool go_to_post(turn *turn, int effort)
{
    point post = turn->mind->post;
    int steps = turn_steps_to(turn, post);
    return steps > 0 && (steps > 1 || step_is_free(&turn->walker, post)) &&
           turn_approach(turn, post, effort);
}

static bool wander(turn *turn)
{
    if (turn_steps_to(turn, turn->mind->post) > WANDER_LEASH)
        return go_to_post(turn, POST_EFFORT);
    if (!random_percent(&turn->game->random, WANDER_CHANCE))
        return false;
    point to = point_step(turn->self->at, random_below(&turn->game->random, DIRECTION_COUNT));
    return point_steps(to, turn->mind->post) <= WANDER_LEASH &&
           !(board_traits(&turn->game->board, to) & TERRAIN_SOLID) &&
           step_is_free(&turn->walker, to) && turn_step(turn, to);
}

bool errands_run(turn *turn)
{
    const game *game = turn->game;
    const errand errand = (enum errand)turn->mind->errand;
    if (errand == ERRAND_FOLLOW && turn->side != SIDE_HOSTILE)
        return turn_follow(turn, game_player(game));
    const actor *owner = game_actor(game, actor_info(game, turn->self)->owner);
    if (owner && owner->present)
        return turn_follow(turn, owner);
    if (errand == ERRAND_WANDER)
        return wander(turn);
    return go_to_post(turn,
                      errand == ERRAND_MARCH || errand == ERRAND_FLEE ? ANY_EFFORT : POST_EFFORT);
}

/* Orders. What a member of the squad does under each of the player's orders, a row each. An order
 * that has run out, or whose target is gone, acts as `follow`. */

enum {
    FOLLOW_LEASH = 7, /* steps from the player within which a follower goes for a foe */
    CLEAR_TURNS = 6,  /* for which an order to clear a blast stands */
    CLEAR_TILES = 3,  /* kept between itself and the place */
    CLEAR_EFFORT = 80,
    MENDING_EVERY = 3, /* turns between looks at who needs tending, out of a fight */
};

static bool act_in_place(turn *turn)
{
    return (turn->foe || turn->now / TURN % MENDING_EVERY == 0) && fight_use_ability(turn);
}

static bool follow(turn *turn)
{
    const actor *player = game_player(turn->game);
    if ((turn->foe && fight_flee(turn)) || aid_tend(turn))
        return true;
    if (turn->foe && point_steps(turn->foe->at, player->at) <= FOLLOW_LEASH)
        return fight_foe(turn);
    return act_in_place(turn) || turn_follow(turn, player);
}

static bool hold(turn *turn)
{
    point at = turn->game->orders.at;
    return act_in_place(turn) ||
           (at.x >= 0 && turn_steps_to(turn, at) > 1 && turn_approach(turn, at, ANY_EFFORT));
}

/* Until it sees a foe, it walks to where the target was when the order was given. */
static bool attack(turn *turn)
{
    const game *game = turn->game;
    const actor *target = game_actor(game, game->orders.target);
    if (!target || !target->present || !actors_are_hostile(game, turn->self, target))
        return follow(turn);
    if (turn->foe)
        return fight_foe(turn);
    bool fresh = turn->now < game->orders.given_at + (dc_time)MEMORY_TURNS * TURN;
    return (fresh && turn_approach(turn, game->orders.at, CHASE_EFFORT)) || follow(turn);
}

/* Takes the first step to the nearest tile that fits, if there is a way and the step is free. */
static bool step_to_nearest(turn *turn, bool (*fits)(walker *, point, const void *),
                            const void *context)
{
    const point_list *route = route_to_nearest(&turn->walker, fits, context, CLEAR_EFFORT);
    return route && !game_actor_at(turn->game, route->items[0]) && turn_step(turn, route->items[0]);
}

static bool is_out_of_melee(walker *walker, point at, const void *context)
{
    const turn *turn = context;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const actor *other = game_actor_at(turn->game, point_step(at, way));
        if (other && guise_seems_hostile(turn->game, turn->self, other))
            return false;
    }
    return step_is_free(walker, at);
}

/* One who is beside the player already still leaves a melee. */
static bool fall_back(turn *turn)
{
    return turn_follow(turn, game_player(turn->game)) ||
           (is_in_melee(turn->game, turn->self) && step_to_nearest(turn, is_out_of_melee, turn)) ||
           act_in_place(turn);
}

static bool is_clear(walker *walker, point at, const void *centre)
{
    return !point_within(at, *(const point *)centre, CLEAR_TILES) && step_is_free(walker, at);
}

static bool clear_blast(turn *turn)
{
    const struct orders *orders = &turn->game->orders;
    if (turn->now >= orders->given_at + (dc_time)CLEAR_TURNS * TURN)
        return follow(turn);
    return (point_within(turn->self->at, orders->at, CLEAR_TILES) &&
            step_to_nearest(turn, is_clear, &orders->at)) ||
           act_in_place(turn);
}

static bool (*const order_rows[])(turn *) = {
    [ORDER_FOLLOW] = follow,       [ORDER_HOLD] = hold,         [ORDER_ATTACK] = attack,
    [ORDER_FALL_BACK] = fall_back, [ORDER_CLEAR] = clear_blast,
};
_Static_assert(COUNT_OF(order_rows) == ORDER_COUNT, "every order needs a row");

bool orders_obey(turn *turn)
{
    return order_rows[turn->game->orders.kind](turn);
}
