/* Ways across the board, for someone who knows some of it and fears some of it. */
#ifndef AI_ROUTE_H
#define AI_ROUTE_H

#include "ai/harm.h"
#include "sim/state.h"

/* A walker: someone about to move, with the ground as they know it and the dangers they heed. */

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
    bool trusts; /* it is kneeling or about to, and does so whatever its own side throws */

    /* The last zone that was forecast, and its harm. A search meets many zones that are alike. */
    const zone *last_zone;
    int last_zone_harm;

    /* The lit ones that it has seen and heeds, and what they will set off. This is nearly all of a
     * walker, so it comes last and only its count is zeroed. */
    blasts fuses;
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

/* Ways across the board: a straight walk where there is one, and a search where there is not. */

enum { ANY_EFFORT = BOARD_LIMIT * BOARD_LIMIT };

/* The first step of a walk of at most two straight runs, over ground that the walker can enter
 * and, if it is `careful`, does not fear. People are no obstacle, and the goal may be anything. */
bool route_straight(walker *walker, point goal, bool careful, point *step);

/* Routes leave out the walker's own tile, and last until the next search. They go round dangers
 * and bystanders where that is not too far. `effort` is how many tiles a search may look from. */

/* To a place, which may be solid. Failing that, as near as it found, which may be no step. */
const point_list *route_to(walker *walker, point goal, int effort);

static inline bool route_arrives(const point_list *route, point goal)
{
    return route->count > 0 && point_equal(route->items[route->count - 1], goal);
}

/* To the nearest other tile that is wanted, or NULL. */
typedef bool tile_test(walker *walker, point at, const void *context);
const point_list *route_to_nearest(walker *walker, tile_test *wanted, const void *context,
                                   int effort);

/* Chooses single steps, but takes none. Each choice is false when there is no good step. */

/* Out of a blast or zone. */
bool step_to_safety(walker *walker, point *step);

/* To a free, safe neighbour that is further from a place. */
bool step_away(walker *walker, point from, point *step);

/* Towards a place, round walls, dangers and people. The leg that it is on is kept in `mind`. */
bool step_towards(walker *walker, mind *mind, point goal, int effort, point *step);

/* Whether a neighbour is empty, can be walked onto, and is not feared. */
bool step_is_free(walker *walker, point to);

#endif
