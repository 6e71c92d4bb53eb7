/* The moves that every part of a creature's turn is made of. Each goes through command_perform(),
 * so a creature obeys the same rules as the player. */
#include "ai/turn.h"

#include "ai/habits.h"

enum { FOLLOW_DISTANCE = 2 }; /* steps at which a follower stops */

bool turn_perform(turn *turn, command command)
{
    return command_perform(turn->game, turn->self, command) == ACCEPTED;
}

bool turn_step(turn *turn, point step)
{
    return turn_perform(turn, step_command(turn->self, step));
}

bool turn_approach(turn *turn, point goal, int effort)
{
    point step;
    return !actor_has_trait(turn->game, turn->self, CREATURE_ROOTED) &&
           step_towards(&turn->walker, turn->mind, goal, effort, &step) && turn_step(turn, step);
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
