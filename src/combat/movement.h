/* Walking, swapping, being pushed and falling. */
#ifndef COMBAT_MOVEMENT_H
#define COMBAT_MOVEMENT_H

#include "sim/state.h"

refusal movement_check_step(const game *game, const actor *actor, point to);
void movement_step(game *game, actor *actor, point to);

/* Moves an actor to a free tile, and triggers what is there. `mover` is what pushed it, or NULL. */
void movement_enter_tile(game *game, actor *actor, point to, const dc_cause *mover);

void movement_push(game *game, actor *actor, direction way, int tiles, const dc_cause *cause);
void movement_fall(game *game, actor *actor, point into, const dc_cause *cause);

/* How many more steps into the terrain at a place it takes to work it. */
int movement_turns_of_work(const game *game, point at);

/* Whether a push from a place would end in a fall, as the board stands. */
bool movement_push_drops(const game *game, const actor *actor, point from, direction way,
                         int tiles);

/* A captor moves its hostage to a free tile, and answers for what is there. */
void movement_lead(game *game, const actor *captor, actor *hostage, point to);

#endif
