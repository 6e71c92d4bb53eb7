/* How a creature, an item or a piece of ground is drawn: two columns, on the map and in lists. */
#ifndef UI_DESCRIBE_SPRITE_H
#define UI_DESCRIBE_SPRITE_H

#include "ui/ui.h"

enum { OVERLAY_BEAT = 300 }; /* ms for which one frame of an overlay is shown */

typedef struct figure {
    uint32_t codes[2];
    style styles[2];
} figure;

/* An actor and its overlay, as they are at this moment of the animation. */
figure figure_of_actor(const ui *ui, const actor *actor);
figure figure_of_look(const ui *ui, const appearance *look);

/* What marks a side without colour: allies are in reverse, friends underlined, enemies bold and
 * neutrals plain. An overlay that is one of several is underlined. */
unsigned side_attributes(side side);

/* The overlay of a status, made up from its name and type if the skin has none. */
overlay overlay_of(const ui *ui, int32_t status);

/* One of an actor's statuses, with all its instances taken together. */
typedef struct ailment {
    int32_t status, instances;
    int32_t index; /* of the instance that lasts longest */
    dc_time time_left;
    bool harmful;
    overlay overlay; /* its mark is empty if it shows none */
} ailment;

enum { AILMENT_LIMIT = 40 };

/* The gravest first, and cooldowns left out. Returns how many. */
int actor_ailments(const ui *ui, const actor *actor, ailment ailments[AILMENT_LIMIT]);

void pen_figure(pen *pen, figure figure);

#endif
