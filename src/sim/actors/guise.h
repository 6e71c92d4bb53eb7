/* Actors as they seem. An enemy who wears the look of a harmless creature is taken for one, by the
 * player and by everyone on the player's side. For anyone else these give the truth. */
#ifndef SIM_ACTORS_GUISE_H
#define SIM_ACTORS_GUISE_H

#include "sim/actors/actor.h"

/* The kind that it passes for, or NO_REFERENCE if it is in no disguise. */
int32_t guise_of(const game *game, const actor *actor);

const creature *guise_kind(const game *game, const actor *actor);
const char *guise_name(const game *game, const actor *actor);
bool guise_is_named(const game *game, const actor *actor);
side guise_side(const game *game, const actor *actor);
side guise_team(const game *game, const actor *actor);
int32_t guise_hp(const game *game, const actor *actor);
int32_t guise_max_hp(const game *game, const actor *actor);

/* Whether a viewer is fooled by it. */
bool guise_fools(const game *game, const actor *viewer, const actor *actor);

/* What the viewer would say to actors_are_hostile(). All that the player is told goes by this. */
bool guise_seems_hostile(const game *game, const actor *viewer, const actor *actor);

/* Call when its statuses, kind or team may have changed. */
void guise_refresh(const game *game, actor *actor);

/* Ends its disguise, if it has one. */
void guise_drop(game *game, actor *actor);

#endif
