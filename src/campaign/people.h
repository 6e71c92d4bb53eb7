/* Putting creatures on the board, and where each stands with the player. */
#ifndef CAMPAIGN_PEOPLE_H
#define CAMPAIGN_PEOPLE_H

#include "ai/ai.h"
#include "sim/state/state.h"

/* Adds a creature on or near a tile, with its wares. NULL if there is no room. */
actor *people_spawn(game *game, int32_t kind, point near, errand errand);
bool people_place_near(game *game, actor *actor, point near); /* false if there is no room */

/* The squad */

void people_enlist(game *game, actor *actor);
bool people_is_loyal(const game *game, const actor *actor); /* present, an ally, not the player */
int people_squad_size(const game *game); /* the enlisted who are loyal, up or down */

/* Whether one more may join. A member who is angry keeps a place. */
bool people_squad_has_room(const game *game);

/* A loyal ally who is standing, as the core reckons it, or NULL. */
const actor *people_rescuer(const game *game);

/* Whether someone who is not of the squad is following the player. */
bool people_is_follower(const game *game, const actor *actor);

/* Grudges */

bool people_holds_grudge(const game *game, const actor *actor);
void people_make_amends(game *game, actor *other);

/* Counts everyone who holds a grudge as wronged. Call it as a district or the run ends. */
void people_count_grudges(game *game);

/* Gives a new creature all that its kind begins with, and an enemy what the run adds to it. */
void people_welcome(game *game, actor *newcomer);

#endif
