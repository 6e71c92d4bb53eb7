/* The terrain of one district, and what the player remembers of it. */
#ifndef SIM_MAP_BOARD_H
#define SIM_MAP_BOARD_H

#include "base/point.h"
#include "content/content.h"

enum {
    UNKNOWN_GROUND = GRID_NOTHING,
    OUTSIDE = TERRAIN_SOLID | TERRAIN_OPAQUE | TERRAIN_WALL, /* the traits beyond the edge */
};

typedef LIST(uint8_t) ground;

typedef struct board {
    int32_t width, height;
    bool is_open;      /* all of it and everyone on it is known to all, and in the same fight */
    ground terrain;    /* a row of content->terrain for each tile, row by row */
    ground remembered; /* as the player last saw it, or UNKNOWN_GROUND */

    /* Derived. */
    LIST(uint16_t) occupants;         /* index into game->actors, plus 1 */
    LIST(int32_t) zones;              /* index into game->zones, plus 1 */
    uint8_t traits[GRID_NOTHING + 1]; /* of each terrain; unknown ground has none */
    uint32_t changes;                 /* counts changes of terrain, for whoever caches */
} board;

static inline bool board_contains(const board *board, point at)
{
    return (uint32_t)at.x < (uint32_t)board->width && (uint32_t)at.y < (uint32_t)board->height;
}

static inline int32_t board_index(const board *board, point at)
{
    return at.y * board->width + at.x;
}

static inline unsigned board_traits(const board *board, point at)
{
    return board_contains(board, at) ? board->traits[board->terrain.items[board_index(board, at)]]
                                     : OUTSIDE;
}

static inline unsigned board_remembered_traits(const board *board, point at)
{
    return board_contains(board, at)
               ? board->traits[board->remembered.items[board_index(board, at)]]
               : OUTSIDE;
}

#endif
