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

/* Sets actor->foe, and tells the core whether the actor is in combat. */
void senses_look_around(game *game, actor *actor);

/* Puts a newcomer in combat at once with the foes who see it, or whom it sees. */
void senses_notice_arrival(game *game, actor *arrival);

#endif
