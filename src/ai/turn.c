/* The moves that every part of a creature's turn is made of. Each goes through acts_commit(),
 * so a creature obeys the same rules as the player. */
#include "ai/turn.h"

#include "ai/habits.h"
#include "ai/step.h"
#include "turn/acts.h"

enum { FOLLOW_DISTANCE = 2 }; /* steps at which a follower stops */

bool turn_perform(turn *turn, command command)
{
    return acts_commit(turn->game, turn->self, command);
}

bool turn_step(turn *turn, point step)
{
    return turn_perform(turn, step_command(turn->self, step));
}

/* A quick walker chooses each further tile as if it stood on the last. */
static void lengthen_step(turn *turn, point step, point goal, int effort)
{
    actor *self = turn->self;
    const point home = self->at;
    for (int left = acts_stride(turn->game, self) - 1;
         left > 0 && point_steps(step, goal) > 1 && !game_actor_at(turn->game, step) &&
         !(board_traits(&turn->game->board, step) & TERRAIN_SOLID);
         left--) {
        self->at = step;
        if (!step_towards(&turn->walker, turn->mind, goal, effort, &step) ||
            game_actor_at(turn->game, step))
            break;
        acts_lengthen_step(self, point_direction(self->at, step));
    }
    self->at = home;
}

bool turn_approach(turn *turn, point goal, int effort)
{
    point step;
    if (actor_is_fixed(turn->game, turn->self) ||
        !step_towards(&turn->walker, turn->mind, goal, effort, &step) || !turn_step(turn, step))
        return false;
    lengthen_step(turn, step, goal, effort);
    return true;
}

bool turn_follow(turn *turn, const actor *leader)
{
    const board *board = &turn->game->board;
    if (turn_steps_to(turn, leader->at) <= FOLLOW_DISTANCE &&
        line_is_clear(board, &board->terrain, turn->self->at, leader->at, TERRAIN_WALL))
        return false;
    turn->walker.queues = true;
    return turn_approach(turn, leader->at, ANY_EFFORT);
}

scene turn_scene(const turn *turn)
{
    harm_weights weights = {NEVER, NEVER, NEVER, .neutral = turn->side == SIDE_HOSTILE ? 0 : NEVER};
    if (turn->side != SIDE_ALLY && habits_give(turn->game, turn->self, RISKS_OWN_SIDE))
        weights = (harm_weights){.self = 100, .ally = 50, .friend = 50, .neutral = weights.neutral};
    if (habits_give(turn->game, turn->self, TRUSTS_POLICY))
        weights = (harm_weights){.self = 200, .ally = 70, .friend = 70, .neutral = weights.neutral};
    return scene_take(turn->game, turn->self, weights);
}
