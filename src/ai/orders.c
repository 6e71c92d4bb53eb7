/* What a member of the squad does under each of the player's orders, a row each. An order that
 * has run out, or whose target is gone, acts as `follow`. */
#include "ai/orders.h"

#include "ai/aid.h"
#include "ai/fight.h"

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

static bool fall_back(turn *turn)
{
    return turn_follow(turn, game_player(turn->game)) || act_in_place(turn);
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
    const point_list *route =
        point_within(turn->self->at, orders->at, CLEAR_TILES)
            ? route_to_nearest(&turn->walker, is_clear, &orders->at, CLEAR_EFFORT)
            : NULL;
    return (route && !game_actor_at(turn->game, route->items[0]) &&
            turn_step(turn, route->items[0])) ||
           act_in_place(turn);
}

static bool (*const rows[])(turn *) = {
    [ORDER_FOLLOW] = follow,       [ORDER_HOLD] = hold,         [ORDER_ATTACK] = attack,
    [ORDER_FALL_BACK] = fall_back, [ORDER_CLEAR] = clear_blast,
};
_Static_assert(COUNT_OF(rows) == ORDER_COUNT, "every order needs a row");

bool orders_obey(turn *turn)
{
    return rows[turn->game->orders.kind](turn);
}
