/* A scene: the people whom one viewer sees, and how much it minds harming each of them. */
#ifndef AI_SCENE_H
#define AI_SCENE_H

#include "ai/cache.h"
#include "sim/forecast/forecast.h"

/* What harm to someone costs the viewer, as a percentage of what the same harm to a foe gains. */
typedef struct harm_weights {
    int32_t self, ally, friend, neutral;
} harm_weights;

enum { NEVER = 1000000 }; /* a weight that no gain outweighs */

/* A scene lasts until the next one is taken in the same game. */
typedef struct scene {
    const game *game;
    const actor *self;
    harm_weights weights;
    sighting_list seen; /* those who are up, the viewer first; borrowed */
    int foes;
} scene;

/* A shallow copy of the game with the ground as the player remembers it, and only those on it whom
 * the player knows of, so that an aim weighed on it gives away nothing unseen. It lasts until the
 * next is made. Only read it, and never free it. */
game scene_remembered_game(const game *game);

scene scene_take(const game *game, const actor *self, harm_weights weights);

const sighting *scene_sighting_at(const scene *scene, point at); /* or NULL */

/* What harm, or help if it is negative, to someone so related is worth to the viewer. */
int scene_worth(const scene *scene, dc_relation relation, int harm);

#endif
