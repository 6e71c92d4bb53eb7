/* The terrain under the actors. */
#ifndef SIM_GROUND_H
#define SIM_GROUND_H

#include "sim/state.h"

/* A fresh board of one terrain. Zones, fuses and loot are gone, and nobody is present. */
void ground_reset(game *game, int width, int height, int32_t terrain);

/* Sizes and clears the derived layers of the board. */
void ground_prepare(game *game);

void ground_set_terrain(game *game, point at, int32_t terrain);

/* NULL outside the board, and on ground that is not known. */
const terrain *ground_terrain_at(const game *game, point at);
const terrain *ground_remembered_at(const game *game, point at);

/* Whether a tile can be stood on, is free, and is not behind a wall from `near`. */
bool ground_is_room(const game *game, point near, point at);

/* The nearest such tile within so many steps. The second prefers one that is clear of zones. */
bool ground_find_footing(const game *game, point near, int steps, point *found);
bool ground_find_room(const game *game, point near, int steps, point *found);

#endif
