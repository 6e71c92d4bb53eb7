/* All that anyone can do. Keyboard, script, replay and bot enter through command_play(). */
#ifndef SIM_TURN_COMMAND_H
#define SIM_TURN_COMMAND_H

#include "sim/turn/verb.h"

/* Clears the events, carries out the player's command, and runs the game until the player is next
 * to act. A refused command changes nothing. */
refusal command_play(game *game, command command);

/* What command_play() would answer. It reveals nothing that the actor cannot
 * see. */
refusal check_command(const game *game, const actor *actor, command command);

/* The world's id of the status that forbids a command, or -1. */
int32_t check_forbidding_status(const game *game, const actor *actor, command command);

/* The same as command_play(), for a command that check_command() has accepted. */
void command_play_checked(game *game, command command);

/* Anyone's action, for a command that has been checked and overridden already. */
void command_perform_overridden(game *game, actor *actor, command command);

/* Whether a step would go where it is meant to. Explore and travel are off when it would not. */
bool compulsion_allows_steering(const game *game, const actor *actor);

#endif
