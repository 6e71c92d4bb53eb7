/* The errands, a row each. All but following are about a place: the `post` in the creature's mind.
 * A pet follows its owner whatever its errand. */
#include "ai/errands.h"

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

static bool stay(turn *turn)
{
    return go_to_post(turn, POST_EFFORT);
}

static bool travel(turn *turn)
{
    return go_to_post(turn, ANY_EFFORT);
}

static bool wander(turn *turn)
{
    if (turn_steps_to(turn, turn->mind->post) > WANDER_LEASH)
        return stay(turn);
    if (!random_percent(&turn->game->random, WANDER_CHANCE))
        return false;
    point to = point_step(turn->self->at, random_below(&turn->game->random, DIRECTION_COUNT));
    return point_steps(to, turn->mind->post) <= WANDER_LEASH &&
           !(board_traits(&turn->game->board, to) & TERRAIN_SOLID) &&
           step_is_free(&turn->walker, to) && turn_step(turn, to);
}

static const errand_row rows[] = {
    [ERRAND_STAY] = {.run = stay},
    [ERRAND_WANDER] = {.run = wander},
    [ERRAND_MARCH] = {.run = travel, .leaves_post = true},
    [ERRAND_FLEE] = {.run = travel, .ignores_foes = true},
    [ERRAND_FOLLOW] = {.run = stay, .follows_player = true},
};
_Static_assert(COUNT_OF(rows) == ERRAND_COUNT, "every errand needs a row");

const errand_row *errands_row(const turn *turn)
{
    return &rows[turn->mind->errand];
}

bool errands_run(turn *turn)
{
    const game *game = turn->game;
    if (errands_row(turn)->follows_player && turn->side != SIDE_HOSTILE)
        return turn_follow(turn, game_player(game));
    const actor *owner = game_actor(game, dc_get_actor(game->world, turn->self->handle)->owner);
    return owner && owner->present ? turn_follow(turn, owner) : errands_row(turn)->run(turn);
}
