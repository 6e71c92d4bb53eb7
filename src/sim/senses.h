/* What actors see. */
#ifndef SIM_SENSES_H
#define SIM_SENSES_H

#include "sim/state.h"

/* Sight is symmetric, except that each viewer has its own radius. On an open board only blindness
 * limits that, and the player sees past walls too. */
bool actor_sees(const game *game, const actor *viewer, point at);

int actor_sight(const game *game, const actor *actor);
bool actor_is_blinded(const game *game, const actor *actor); /* of over half its sight */

/* Whoever is on a tile, if the viewer sees it or stands beside it. */
const actor *senses_actor_at(const game *game, const actor *viewer, point at);

/* Brings game->view, and what the player remembers, up to date. */
void senses_refresh_view(game *game);

/* Makes the board an open one, until it is next reset. */
void senses_open_board(game *game);

/* Whether the player knows of an enemy who stands, or is on its way. Dummies make no fight. */
bool senses_fight_is_on(const game *game);

/* Puts someone in combat if a fight is near, whether or not it has noticed. */
void senses_join_fight(game *game, const actor *actor);

/* Sets actor->foe, and tells the core whether the actor is in combat: it is if it sees a foe, or a
 * fight is near. */
void senses_look_around(game *game, actor *actor);

/* Puts a newcomer in combat at once with the foes who see it, or whom it sees. */
void senses_notice_arrival(game *game, actor *arrival);

#endif
