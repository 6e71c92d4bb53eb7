/* What actors see. */
#ifndef SIM_ACTORS_SENSES_H
#define SIM_ACTORS_SENSES_H

#include "sim/state/state.h"

/* Sight is symmetric, except that each viewer has its own radius. */
bool actor_sees(const game *game, const actor *viewer, point at);

int actor_sight(const game *game, const actor *actor);

/* Whoever is on a tile, if the viewer sees it or stands beside it. */
const actor *senses_actor_at(const game *game, const actor *viewer, point at);

/* Brings game->view, and what the player remembers, up to date. */
void senses_refresh_view(game *game);

/* Notes where the player sees each non-hostile, and forgets a place that is seen to be empty. */
void senses_remember_people(game *game);

/* Puts someone in combat if a fight is near, whether or not it has noticed. */
void senses_join_fight(game *game, const actor *actor);

/* Sets actor->foe, and tells the core whether the actor is in combat: it is if it sees a foe, or a
 * fight is near. */
void senses_look_around(game *game, actor *actor);

/* Puts a newcomer in combat at once with the foes who see it, or whom it sees. */
void senses_notice_arrival(game *game, actor *arrival);

#endif
