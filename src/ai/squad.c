/* Orders, following and rescues. */
#include "ai/turn.h"
#include "sim/actors/senses.h"
#include "sim/combat/aim.h"

enum {
    HEEL = 2,         /* steps at which a follower stops */
    FOLLOW_LEASH = 7, /* steps from the player within which a follower goes for a foe */
    CLEAR_TURNS = 6,  /* for which an order to clear a blast stands */
    CLEAR_TILES = 3,
    CLEAR_EFFORT = 80,
    RESCUE_REACH = 20,   /* steps: as far as a call for help carries */
    RESCUE_SPARE = 4,    /* turns of bleeding at which danger no longer counts */
    NOT_A_RESCUER = 100, /* steps by which a trained rescuer is preferred */
    PINNED = 300,        /* and by which one who is in a melee is passed over */
    TENDING_REACH = 4,   /* steps from the player */
    HURT = 75,           /* percent of its HP: worth a healer's walk */
    BADLY_HURT = 40,     /* worth it in a fight, too */
    MENDING_EVERY = 3,   /* turns between looks at who needs tending, out of a fight */
};

bool turn_follow(turn *turn, const actor *leader)
{
    const actor *self = turn->self;
    const board *board = &turn->game->board;
    if (point_steps(self->at, leader->at) <= HEEL &&
        line_is_clear(board, &board->terrain, self->at, leader->at, TERRAIN_WALL))
        return false;
    turn->walker.queues = true;
    return turn_approach(turn, leader->at, ANY_EFFORT);
}

static bool is_in_melee(const game *game, const actor *self)
{
    const actor *foe = self->foe ? game_actor(game, self->foe) : NULL;
    return foe && foe->present && point_steps(self->at, foe->at) <= 1;
}

/* Rescues */

static bool may_rescue(const game *game, const actor *self)
{
    const creature *kind = game_kind(game, self);
    return kind && self != game_player(game) &&
           ((kind->temper.habits & HABIT_RESCUER) || actor_side(game, self) == SIDE_ALLY);
}

/* The lowest goes. It is the same whoever asks, so that exactly one does. */
static int rescue_rank(const game *game, const actor *self, const actor *patient)
{
    int steps = point_steps(self->at, patient->at);
    if (steps > RESCUE_REACH || !may_rescue(game, self) || self->held_by ||
        !actors_are_friendly(game, self, patient))
        return INT32_MAX;
    const dc_actor_info *info = dc_get_actor(game->world, self->handle);
    dc_act needed = steps > 1 ? DC_ACT_MOVE : DC_ACT_OTHER;
    if (info->patient ||
        dc_ask(game->world, self->handle, needed, NULL)->answer != DC_ANSWER_ALLOWED)
        return INT32_MAX;
    bool trained = game_kind(game, self)->temper.habits & HABIT_RESCUER;
    return steps + NOT_A_RESCUER * (!trained + (info->owner != DC_NOBODY)) +
           PINNED * is_in_melee(game, self);
}

static const actor *rescuer_of(const game *game, const actor *patient)
{
    const actor *rescuer = NULL;
    int lowest = INT32_MAX;
    LIST_EACH (actor *const, each, game->living) {
        int rank = rescue_rank(game, *each, patient);
        if (rank < lowest) {
            rescuer = *each;
            lowest = rank;
        }
    }
    return rescuer;
}

/* The player comes first, being first in the list. */
static const actor *patient_of(const turn *turn)
{
    const game *game = turn->game;
    LIST_EACH (actor *const, each, game->living) {
        const dc_actor_info *info = dc_get_actor(game->world, (*each)->handle);
        if (info->state == DC_STATE_DOWNED && !info->reviver &&
            rescuer_of(game, *each) == turn->self)
            return *each;
    }
    return NULL;
}

static bool is_urgent(const turn *turn, const actor *patient)
{
    dc_time left = dc_time_left(turn->game->world, patient->handle, DC_TIMER_BLEEDOUT);
    return left <= (dc_time)(point_steps(turn->self->at, patient->at) + RESCUE_SPARE) * TURN;
}

/* A blow would break the revive, so a foe at hand is dealt with first, for as long as there is
 * time. A blast or a zone is never knelt in. */
bool turn_rescue(turn *turn)
{
    if (turn->side != SIDE_ALLY && !turn_has_habit(turn, HABIT_RESCUER))
        return false;
    if (dc_get_actor(turn->game->world, turn->self->handle)->patient)
        return true;
    const actor *patient = patient_of(turn);
    if (!patient)
        return false;
    int foe_steps = turn->foe ? point_steps(turn->self->at, turn->foe->at) : INT32_MAX;
    if (foe_steps <= 1 || (foe_steps <= 2 && !is_urgent(turn, patient)))
        return false;
    if (point_steps(turn->self->at, patient->at) > 1)
        return turn_approach(turn, patient->at, ANY_EFFORT) || turn->walker.fuses.count > 0;
    command revive = {VERB_REVIVE, NO_REFERENCE, patient->at};
    return !walker_fears(&turn->walker, turn->self->at) &&
           command_perform(turn->game, turn->self, revive) == ACCEPTED;
}

/* Orders */

static bool stand_fast(turn *turn)
{
    return (turn->foe || turn->now / TURN % MENDING_EVERY == 0) && turn_use_ability(turn);
}

static bool has_dressing_ready(const turn *turn)
{
    LIST_EACH (const int32_t, row, game_kind(turn->game, turn->self)->uses) {
        const item *item = game_item(turn->game, *row);
        if ((item->traits & ITEM_HELPFUL) && item->amount > 0 && item->range <= 1 &&
            check_item_use(turn->game, turn->self, *row) == ACCEPTED)
            return true;
    }
    return false;
}

static const actor *worst_off(const turn *turn, int below)
{
    const game *game = turn->game;
    const actor *worst = NULL;
    LIST_EACH (actor *const, each, game->living)
        if (point_steps((*each)->at, game_player(game)->at) <= TENDING_REACH &&
            actor_team(game, *each) == SIDE_ALLY && health_of(game, *each) < below &&
            actor_is_up(game, *each) && actors_are_friendly(game, turn->self, *each) &&
            actor_sees(game, turn->self, (*each)->at)) {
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

/* Whoever is kept from acting cannot come for a cure, and may never recover without one. */
static const actor *helpless_one(const turn *turn)
{
    const game *game = turn->game;
    LIST_EACH (actor *const, each, game->living) {
        const dc_actor_info *info = dc_get_actor(game->world, (*each)->handle);
        if (info->team == SIDE_ALLY && info->status_count > 0 &&
            dc_ask(game->world, info->id, DC_ACT_OTHER, NULL)->answer == DC_ANSWER_FORBIDDEN &&
            can_cure(turn, *each) && actors_are_friendly(game, turn->self, *each) &&
            point_steps(turn->self->at, (*each)->at) <= RESCUE_REACH)
            return *each;
    }
    return NULL;
}

/* A healer whose touch is short goes to whichever of the squad is worst off. */
static bool go_and_tend(turn *turn)
{
    if (!turn_has_habit(turn, HABIT_RESCUER) || is_in_melee(turn->game, turn->self))
        return false;
    const actor *patient = helpless_one(turn);
    if (!patient && has_dressing_ready(turn))
        patient = worst_off(turn, turn->foe ? BADLY_HURT : HURT);
    if (!patient)
        return false;
    return point_steps(turn->self->at, patient->at) <= 1
               ? turn_use_ability(turn)
               : turn_approach(turn, patient->at, CHASE_EFFORT);
}

static bool follow(turn *turn)
{
    const actor *player = game_player(turn->game);
    if ((turn->foe && turn_flee(turn)) || go_and_tend(turn))
        return true;
    if (turn->foe && point_steps(turn->foe->at, player->at) <= FOLLOW_LEASH)
        return turn_fight(turn);
    return stand_fast(turn) || turn_follow(turn, player);
}

static bool hold(turn *turn)
{
    point at = turn->game->orders.at;
    return stand_fast(turn) || (at.x >= 0 && point_steps(turn->self->at, at) > 1 &&
                                turn_approach(turn, at, ANY_EFFORT));
}

/* They go for where it was pointed out, until they see it for themselves. */
static bool attack(turn *turn)
{
    const game *game = turn->game;
    const actor *target = game_actor(game, game->orders.target);
    if (!target || !target->present || !actors_are_hostile(game, turn->self, target))
        return follow(turn);
    if (turn->foe)
        return turn_fight(turn);
    bool fresh = turn->now < game->orders.given_at + (dc_time)MEMORY_TURNS * TURN;
    return (fresh && turn_approach(turn, game->orders.at, CHASE_EFFORT)) || follow(turn);
}

static bool fall_back(turn *turn)
{
    return turn_follow(turn, game_player(turn->game)) || stand_fast(turn);
}

static bool is_clear(walker *walker, point at, const void *centre)
{
    return !point_within(at, *(const point *)centre, CLEAR_TILES) && step_is_free(walker, at);
}

/* An order is obeyed whatever the free blows cost. */
static bool clear_blast(turn *turn)
{
    const struct orders *orders = &turn->game->orders;
    if (turn->now >= orders->given_at + (dc_time)CLEAR_TURNS * TURN)
        return follow(turn);
    const point_list *route =
        point_within(turn->self->at, orders->at, CLEAR_TILES)
            ? route_to_nearest(&turn->walker, is_clear, &orders->at, CLEAR_EFFORT)
            : NULL;
    return (route && !game_actor_at(turn->game, route->items[0]) &&
            turn_step(turn, route->items[0])) ||
           stand_fast(turn);
}

bool turn_obey(turn *turn)
{
    static bool (*const ways[ORDER_COUNT])(struct turn *) = {[ORDER_FOLLOW] = follow,
                                                             [ORDER_HOLD] = hold,
                                                             [ORDER_ATTACK] = attack,
                                                             [ORDER_FALL_BACK] = fall_back,
                                                             [ORDER_CLEAR] = clear_blast};
    return ways[turn->game->orders.kind](turn);
}
