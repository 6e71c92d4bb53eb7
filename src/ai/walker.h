/* Someone who is about to walk: the ground as they know it, and the dangers that they heed. */
#ifndef AI_WALKER_H
#define AI_WALKER_H

#include "ai/harm.h"

typedef struct walker {
    const game *game;
    const actor *self;
    const uint8_t *ground; /* the terrain, or for the player what is remembered of it */

    unsigned needs; /* traits that it will not walk off */
    bool ventures;  /* onto unknown ground */
    bool queues;    /* behind others who are going the same way */
    bool recalls;   /* zones that never end, on any ground that it knows, in sight or not */
    bool heeds_zones;
    blasts fuses; /* the lit ones that it has seen and heeds, and what they will set off */

    /* The last zone that was priced: its neighbours are mostly the same. */
    const zone *priced;
    int price;
} walker;

void walker_init(walker *walker, const game *game, const actor *self);

/* Whether it could stand on a tile of this terrain, once any door there is open. */
bool walker_can_tread_doubtful(const walker *walker, uint8_t terrain);

static inline bool walker_can_tread(const walker *walker, uint8_t terrain)
{
    unsigned traits = walker->game->board.traits[terrain];
    if ((traits & (TERRAIN_SOLID | TERRAIN_DOOR)) == TERRAIN_SOLID)
        return false;
    bool plain = !((traits & (TERRAIN_SOLID | TERRAIN_DEADLY)) | walker->needs);
    return (plain && terrain != UNKNOWN_GROUND) || walker_can_tread_doubtful(walker, terrain);
}

static inline bool walker_can_enter(const walker *walker, point at)
{
    const board *board = &walker->game->board;
    return board_contains(board, at) &&
           walker_can_tread(walker, walker->ground[board_index(board, at)]);
}

/* The harm that it expects at a place: from a turn in the zone there, and from the fuses. */
int walker_zone_harm(walker *walker, point at);
int walker_fuse_harm(const walker *walker, point at);

/* Whether either is worth staying out of. */
bool walker_fears_harm(walker *walker, point at);

static inline bool walker_fears(walker *walker, point at)
{
    return (walker->fuses.count > 0 || (walker->heeds_zones && game_zone_at(walker->game, at))) &&
           walker_fears_harm(walker, at);
}

/* What it expects to lose to free blows by a step. */
int walker_parting_harm(const walker *walker, point to);

#endif
