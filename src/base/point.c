/* Distances and directions, in whole numbers. */
#include "base/point.h"

const point direction_steps[DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
const char *const direction_names[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};
const char *const direction_words[DIRECTION_COUNT] = {"north", "north-east", "east", "south-east",
                                                      "south", "south-west", "west", "north-west"};

static const field point_fields[] = {
    {FIELD(point, x, FIELD_NUMBER), .min = -1, .max = BOARD_LIMIT - 1, .preset = -1},
    {FIELD(point, y, FIELD_NUMBER), .min = -1, .max = BOARD_LIMIT - 1, .preset = -1},
};
const schema point_schema = SCHEMA(point, point_fields);

int point_tenths(point a, point b)
{
    int square = 100 * point_squared(a, b);
    int root = 10 * point_steps(a, b);
    if (root == 0)
        return 0;
    root = (root + square / root + 1) / 2; /* one step of Newton's method lands just above */
    while (root * root - root >= square)
        root--;
    return root;
}

direction point_direction(point from, point to)
{
    static const direction by_signs[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, NORTH, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    int across = to.x - from.x;
    int down = to.y - from.y;
    /* 12/5 is the slope, near enough, at which a diagonal stops being the nearest way. */
    int column = 12 * abs(across) <= 5 * abs(down) ? 1 : 2 * (across > 0);
    int row = 12 * abs(down) <= 5 * abs(across) ? 1 : 2 * (down > 0);
    return by_signs[row][column];
}

bool points_hold(const point_list *points, point at)
{
    LIST_EACH (const point, each, *points)
        if (point_equal(*each, at))
            return true;
    return false;
}

void points_add(point_list *points, point at)
{
    if (!points_hold(points, at))
        LIST_PUSH(*points, at);
}
