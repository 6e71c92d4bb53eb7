/* The people whom one viewer sees, and what it cares for each of them. */
#ifndef AI_SCENE_H
#define AI_SCENE_H

#include "ai/cache.h"
#include "sim/forecast/forecast.h"

/* What harm to someone costs the viewer, as a percentage of what the same harm to a foe gains. */
typedef struct scruples {
    int32_t self, ally, friend, neutral;

} scruples;

enum { NEVER = 1000000 }; /* a scruple that no gain outweighs */

/* There is one scene at a time in a game. */
typedef struct scene {
    const game *game;
    const actor *self;
    scruples scruples;
    figure_list figures; /* those who are up, the viewer first; borrowed */
    int foes;
} scene;

/* A stand-in for the game whose ground is what the player remembers, so that no line or blast that
 * is weighed on it can touch the unseen. It borrows everything: read it, and never free it. */
game game_as_remembered(const game *game);

/* Takes in everyone whom the viewer sees within so many tiles. */
void scene_take(scene *scene, const game *game, const actor *self, int tiles, scruples scruples);

const figure *scene_figure_at(const scene *scene, point at); /* or NULL */

/* What harm, or help if it is negative, to someone so related is worth to the viewer. */
int scene_worth(const scene *scene, dc_relation relation, int harm);

#endif
