/* A walker: someone about to move, with the ground as they know it and the dangers they heed. */
#ifndef AI_WALKER_H
#define AI_WALKER_H

#include "ai/harm.h"

typedef struct walker {
    const game *game;
    const actor *self;
    const uint8_t *ground; /* the terrain, or for the player what is remembered of it */

    unsigned needs;      /* terrain traits that it will not walk off */
    bool ventures;       /* it may step onto unknown ground */
    bool queues;         /* it waits behind others who are going the same way */
    bool recalls;        /* it heeds permanent zones on known ground, even out of sight */
    bool spares_revives; /* it goes round both the reviver and the fallen */
    bool heeds_zones;
    bool trusts;  /* it is kneeling or about to, and does so whatever its own side throws */
    blasts fuses; /* the lit ones that it has seen and heeds, and what they will set off */

    /* The last zone that was forecast, and its harm. A search meets many zones that are alike. */
    const zone *last_zone;
    int last_zone_harm;
} walker;

void walker_init(walker *walker, const game *game, const actor *self);

/* Whether it could stand on a tile, once any door there is open. People are not counted, but see
 * `spares_revives`. */
bool walker_can_enter(const walker *walker, point at);

/* The harm that it expects at a place: from a turn in the zone there, and from the fuses. */
int walker_zone_harm(walker *walker, point at);
int walker_fuse_harm(const walker *walker, point at);

/* Whether either is worth staying out of. */
bool walker_fears(walker *walker, point at);

#endif
