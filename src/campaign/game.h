/* A whole game: the sim, with the AI and the campaign hooked into it. */
#ifndef CAMPAIGN_GAME_H
#define CAMPAIGN_GAME_H

#include "sim/state.h"

extern const schema game_schema;

/* A game at time 0 under a copy of these rules, holding only the player: a dummy called "you", at
 * 0,0 on one tile of floor. The content must outlive it. */
game *game_new(const content *content, const dc_world *rules, uint64_t seed);
void game_free(game *game);

/* Loading: fill a game_blank() through game_schema, give it its world, then game_restore(), which
 * rebuilds what is derived. It returns NULL if the game is safe to play, else what is wrong. */
game *game_blank(const content *content);
const char *game_restore(game *game);

/* In its place, for a game that was saved before release 1.2.0. `rules` are its campaign's, or NULL
 * to keep its own. */
const char *game_upgrade(game *game, const dc_world *rules);

/* The first invariant that a game in play breaks, its world's and its run's included; or NULL. */
const char *game_check(const game *game);

/* Of the whole state, the world's included. */
uint64_t game_hash(const game *game);

#endif
