/* Straight lines between the centres of tiles.
 *
 * A line moves one tile at a time along its longer axis. Where it passes exactly between two tiles
 * it grazes both: obstacles on one side let it by, and obstacles on both sides, anywhere along it,
 * stop it. No direction is favoured, and view.c draws the same shadows. */
#include "sim/map/line.h"

typedef struct walk {
    point major, minor; /* a step along each axis */
    int run, rise;
} walk;

static walk walk_between(point from, point to)
{
    point across = {to.x < from.x ? -1 : 1, 0};
    point down = {0, to.y < from.y ? -1 : 1};
    int width = abs(to.x - from.x);
    int height = abs(to.y - from.y);
    return width >= height ? (walk){across, down, width, height}
                           : (walk){down, across, height, width};
}

bool line_is_clear(const board *board, const ground *layer, point from, point to, unsigned traits)
{
    walk walk = walk_between(from, to);
    int major = board_index(board, walk.major);
    int minor = board_index(board, walk.minor);
    const uint8_t *tile = layer->items + board_index(board, from);
    bool near_side = false;
    bool far_side = false;
    for (int left = walk.run - 1, drift = 0; left > 0; left--) {
        tile += major;
        drift += 2 * walk.rise;
        if (drift > walk.run) {
            tile += minor;
            drift -= 2 * walk.run;
        }
        if (drift == walk.run) {
            near_side |= (board->traits[tile[0]] & traits) != 0;
            far_side |= (board->traits[tile[minor]] & traits) != 0;
        } else if (board->traits[*tile] & traits) {
            return false;
        }
    }
    return !(near_side && far_side);
}

int line_trace(const board *board, point from, point to, int length, unsigned traits,
               point tiles[LINE_LIMIT])
{
    walk walk = walk_between(from, to);
    point at = from;
    int count = 0;
    for (int drift = 0; walk.run > 0 && count < length && count < LINE_LIMIT;) {
        at = (point){at.x + walk.major.x, at.y + walk.major.y};
        drift += 2 * walk.rise;
        if (drift > walk.run || (drift == walk.run && (board_traits(board, at) & traits))) {
            at = (point){at.x + walk.minor.x, at.y + walk.minor.y};
            drift -= 2 * walk.run;
        }
        if (!board_contains(board, at))
            break;
        tiles[count++] = at;
        if (board_traits(board, at) & traits)
            break;
    }
    return count;
}

bool line_crosses(point from, point to, point tile)
{
    walk walk = walk_between(from, to);
    point offset = {tile.x - from.x, tile.y - from.y};
    int along = offset.x * walk.major.x + offset.y * walk.major.y;
    int aside = offset.x * walk.minor.x + offset.y * walk.minor.y;
    return along > 0 && along < walk.run &&
           2 * abs(aside * walk.run - along * walk.rise) <= walk.run;
}
