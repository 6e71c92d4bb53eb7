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
const actor *people_bearer(const game *game); /* one who is free to walk, too */

/* Whether someone who is not of the squad is following the player. */
bool people_is_follower(const game *game, const actor *actor);

/* Moving on */

/* Whether someone belongs with the player, able to come or not, and angry or not. */
bool people_is_of_party(const game *game, const actor *actor);

/* Whether one of the player's people would die if the party moved on now: they are trapped, or are
 * down on a board. */
bool people_would_be_left(const game *game, const actor *actor);

/* Takes someone off the board for good, with no ailment left to kill them out of sight. */
void people_send_off(game *game, actor *actor);

/* Counts someone as brought through, if they are up and trust the player. Returns whether. */
bool people_save(game *game, const actor *person);

/* Grudges */

bool people_holds_grudge(const game *game, const actor *actor);
void people_make_amends(game *game, actor *other);

/* Counts someone as wronged, once however often it happens. */
void people_count_wronged(game *game, actor *person);

/* The same for all who hold a grudge, who are lost to the squad too. For a district's end. */
void people_count_grudges(game *game);

/* Gives a new creature all that its kind begins with, and an enemy what the run adds to it. */
void people_welcome(game *game, actor *newcomer);

#endif
