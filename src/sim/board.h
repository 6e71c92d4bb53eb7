/* The terrain of one district, and lines and fields of view across it. */
#ifndef SIM_BOARD_H
#define SIM_BOARD_H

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

/* Straight lines across the board. */

/* Whether no tile strictly between two places on the board has any of these traits. It is the
 * same from either end and under every rotation and mirroring. `known` is the board's terrain, or
 * what is remembered of it. */
bool line_is_clear(const board *board, const ground *known, point from, point to, unsigned traits);

/* The first `length` tiles after `from`, on the line through `to` and beyond. It ends early at
 * the edge, or with the first tile that has any of the traits. Returns how many. */
int line_trace(const board *board, point from, point to, int length, unsigned traits,
               point tiles[LINE_LIMIT]);

/* Whether the line passes through or grazes a tile that lies strictly between its ends. */
bool line_crosses(point from, point to, point tile);

/* Fields of view. */

/* The tiles seen from one place, a bit each. */
typedef struct view {
    point centre;
    uint32_t rows[2 * SIGHT_LIMIT + 1];
} view;

/* Symmetric shadowcasting. For open ground it agrees with line_is_clear() and point_within(). */
void view_cast(view *view, const board *board, point centre, int radius);

static inline bool view_has(const view *view, point at)
{
    uint32_t column = (uint32_t)(at.x - view->centre.x + SIGHT_LIMIT);
    uint32_t row = (uint32_t)(at.y - view->centre.y + SIGHT_LIMIT);
    return column <= 2 * SIGHT_LIMIT && row <= 2 * SIGHT_LIMIT && (view->rows[row] >> column & 1);
}

/* False if the tile was there already, or lies too far from the centre. */
static inline bool view_add(view *view, point at)
{
    if (point_steps(view->centre, at) > SIGHT_LIMIT || view_has(view, at))
        return false;
    view->rows[at.y - view->centre.y + SIGHT_LIMIT] |= 1U << (at.x - view->centre.x + SIGHT_LIMIT);
    return true;
}

#endif
