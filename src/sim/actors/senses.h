/* What actors see. */
#ifndef SIM_ACTORS_SENSES_H
#define SIM_ACTORS_SENSES_H

#include "sim/state/state.h"

/* Sight is symmetric but for each viewer's own radius. */
bool actor_sees(const game *game, const actor *viewer, point at);

int actor_sight(const game *game, const actor *actor);

/* Whoever is on a tile, if the viewer sees it or stands beside it. */
const actor *senses_actor_at(const game *game, const actor *viewer, point at);

void senses_refresh_view(game *game);
void senses_look_around(game *game, actor *actor);
void senses_notice_arrival(game *game, actor *arrival);

#endif
