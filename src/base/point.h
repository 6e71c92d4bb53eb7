/* Places and directions on the grid. 0,0 is the top left. */
#ifndef BASE_POINT_H
#define BASE_POINT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/schema.h"

enum {
    BOARD_LIMIT = 256, /* tiles a side */
    SIGHT_LIMIT = 15,  /* tiles */
    LINE_LIMIT = 32,   /* tiles; no range is longer */
};

typedef struct point {
    int32_t x, y;
} point;

#define NOWHERE ((point){-1, -1})

typedef LIST(point) point_list;
extern const schema point_schema;

/* Clockwise, so that adding 4 reverses one. */
typedef enum direction {
    NORTH,
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    DIRECTION_COUNT
} direction;

extern const point direction_steps[DIRECTION_COUNT];
extern const char *const direction_names[];                /* n, ne, e ... */
extern const char *const direction_words[DIRECTION_COUNT]; /* north, north-east ... */

static inline bool point_equal(point a, point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline point point_step(point from, int way)
{
    return (point){from.x + direction_steps[way].x, from.y + direction_steps[way].y};
}

/* In moves: a diagonal is one. */
static inline int point_steps(point a, point b)
{
    int across = abs(a.x - b.x);
    int down = abs(a.y - b.y);
    return across > down ? across : down;
}

static inline int point_squared(point a, point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Within a round reach of so many tiles, as sight and ranges are. A reach of 1 has diagonals. */
static inline bool point_within(point a, point b, int tiles)
{
    return point_squared(a, b) <= tiles * tiles + tiles;
}

bool points_hold(const point_list *points, point at);
void points_add(point_list *points, point at); /* unless it is there already */

/* Euclidean, in tenths of a tile, to the nearest. */
int point_tenths(point a, point b);

/* The nearest of the eight ways from one place to another, which must differ. */
direction point_direction(point from, point to);

#endif
