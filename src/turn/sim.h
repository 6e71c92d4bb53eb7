/* The life cycle of the sim's share of a game. campaign/game.h builds a whole game on it. */
#ifndef TURN_SIM_H
#define TURN_SIM_H

#include "sim/state.h"

/* First sim_init(). Then either sim_start(), which makes a world under a copy of these rules, or
 * fill in the stored fields and the world and call sim_restore(), which returns NULL or a fault. */
void sim_init(game *game, const content *content, const sim_hooks *hooks);
void sim_start(game *game, const dc_world *rules, uint64_t seed);
const char *sim_restore(game *game);

/* The first of its invariants that a game in play breaks, or NULL. */
const char *sim_check(const game *game);

/* Frees all that is not stored. The stored lists are freed by their schema. */
void sim_release(game *game);

/* Restarts both random streams. */
void game_reseed(game *game, uint64_t seed);

/* Call after a status, element or role has been added to the world. */
void game_bind(game *game);

/* Gives the enemy the policy that the content names for them, if it names one. */
void game_set_foes_mode(game *game);

#endif
