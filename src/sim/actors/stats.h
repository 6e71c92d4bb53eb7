/* An actor's stats and mana. */
#ifndef SIM_ACTORS_STATS_H
#define SIM_ACTORS_STATS_H

#include "sim/state/state.h"

/* Adds (times = 1) or takes away (-1) stats for good, as a level or a difficulty does.
 * It changes max HP, but neither HP nor the shield. */
void stats_add(game *game, actor *actor, const stats *stats, int times);

/* Gives the actor another kind. It keeps its HP, and whatever was added to the old kind's stats. */
void stats_change_kind(game *game, actor *actor, int32_t kind);

int32_t actor_mana(const game *game, const actor *actor);
int32_t actor_max_mana(const game *game, const actor *actor);
void stats_spend_mana(game *game, actor *actor, int32_t cost);

#endif
