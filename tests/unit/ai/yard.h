/* What the tests of decisions add to the engine's scenes. */
#ifndef TESTS_YARD_H
#define TESTS_YARD_H

#include "sim/scene.h"

/* A scene in which each `h` is a harmless, rooted creature, since nobody attacks a dummy. */
game *yard(const char *map);
actor *add_target(game *game, side side, int x, int y);

/* Bare floor, with the player at a place. */
game *open_ground(int width, int height, int x, int y);

const dc_actor_info *info_of(const game *game, const actor *actor);
void set_hp(game *game, const actor *actor, int32_t hp);
void strike_down(game *game, const actor *actor); /* by the world's hand */
void order_squad(game *game, order order, point at);

/* Lights one of the fixture's bombs, of radius 2, to burst in so many turns. */
void light_bomb(game *game, const actor *thrower, point at, int turns);

/* A run of the game's own content, for game_free(). */
game *new_campaign(uint64_t seed);

/* The game, taken through its saved form, for game_free(). */
game *reloaded(const game *game);

#endif
