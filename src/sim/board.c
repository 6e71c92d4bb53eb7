/* The terrain of one district, and lines and fields of view across it. */
#include "sim/board.h"

#include <string.h>

#include "base/bounds.h"

/* Straight lines between the centres of tiles.
 *
 * A line moves one tile at a time along its longer axis. Where it passes exactly between two tiles
 * it grazes both: obstacles on one side let it by, and obstacles on both sides, anywhere along it,
 * stop it. No direction is favoured, and view_cast() draws the same shadows. */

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

bool line_is_clear(const board *board, const ground *known, point from, point to, unsigned traits)
{
    walk walk = walk_between(from, to);
    int major = board_index(board, walk.major);
    int minor = board_index(board, walk.minor);
    const uint8_t *tile = known->items + board_index(board, from);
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

/* Fields of view. Symmetric shadowcasting, in whole numbers. Each quarter is scanned outwards a row
 * at a time. */

typedef struct slope {
    int rise, run; /* columns for each row; the run is positive */
} slope;

typedef struct quarter {
    view *view;
    const uint8_t *traits;
    const uint8_t *centre;     /* in the board's terrain */
    point out, side;           /* a step to the next row, and to the next column */
    int out_index, side_index; /* the same steps in the terrain */
    int rows;                  /* that are on the board and within reach */
    int leftmost, rightmost;   /* likewise, of the columns */
    const int *widths;         /* the furthest column within reach, by row */
} quarter;

/* Rounds down. The offset keeps the division away from negative numbers. */
static int floor_of(int top, int bottom)
{
    return (top + (SIGHT_LIMIT + 1) * bottom) / bottom - (SIGHT_LIMIT + 1);
}

static void reveal(const quarter *quarter, int row, int first, int last)
{
    int x = SIGHT_LIMIT + row * quarter->out.x;
    int y = SIGHT_LIMIT + row * quarter->out.y;
    if (quarter->side.x != 0) {
        quarter->view->rows[y] |= ((1U << (last - first + 1)) - 1) << (x + first);
        return;
    }
    for (int column = first; column <= last; column++)
        quarter->view->rows[y + column] |= 1U << x;
}

static void scan(const quarter *quarter, int row, slope low, slope high)
{
    if (row > quarter->rows || low.rise * high.run >= high.rise * low.run)
        return;
    int first = -smaller(-floor_of(2 * row * low.rise + low.run, 2 * low.run),
                         smaller(quarter->widths[row], -quarter->leftmost));
    int last = smaller(-floor_of(high.run - 2 * row * high.rise, 2 * high.run),
                       smaller(quarter->widths[row], quarter->rightmost));
    if (first > last)
        return;
    const uint8_t *tiles = quarter->centre + row * quarter->out_index;
    const uint8_t *traits = quarter->traits;
    const ptrdiff_t stride = quarter->side_index;

    /* A wall shows if any of it is lit, and open ground only if its centre is. */
    bool first_shows =
        (traits[tiles[first * stride]] & TERRAIN_OPAQUE) || first * low.run >= row * low.rise;
    bool last_shows =
        (traits[tiles[last * stride]] & TERRAIN_OPAQUE) || last * high.run <= row * high.rise;
    if (first + !first_shows <= last - !last_shows)
        reveal(quarter, row, first + !first_shows, last - !last_shows);

    for (int column = first; column <= last; column++) {
        int start = column;
        while (column <= last && !(traits[tiles[column * stride]] & TERRAIN_OPAQUE))
            column++;
        if (column > start)
            scan(quarter, row + 1, start > first ? (slope){2 * start - 1, 2 * row} : low,
                 column <= last ? (slope){2 * column - 1, 2 * row} : high);
    }
}

static quarter quarter_towards(view *view, const board *board, point out, const int *widths)
{
    point centre = view->centre;
    point room = {board->width - 1 - centre.x, board->height - 1 - centre.y};
    bool upright = out.x == 0;
    int rows = out.x < 0 ? centre.x : out.x > 0 ? room.x : out.y < 0 ? centre.y : room.y;
    point side = {upright, !upright};
    return (quarter){view,
                     board->traits,
                     board->terrain.items + board_index(board, centre),
                     out,
                     side,
                     board_index(board, out),
                     board_index(board, side),
                     smaller(rows, widths[0]),
                     upright ? -centre.x : -centre.y,
                     upright ? room.x : room.y,
                     widths};
}

void view_cast(view *view, const board *board, point centre, int radius)
{
    memset(view, 0, sizeof *view);
    view->centre = centre;
    if (!board_contains(board, centre))
        return;
    view_add(view, centre);
    int widths[SIGHT_LIMIT + 1] = {0};
    for (int row = 0, width = radius; row <= radius; row++) {
        while (!point_within((point){0, 0}, (point){row, width}, radius))
            width--;
        widths[row] = width;
    }
    for (int way = NORTH; way < DIRECTION_COUNT; way += 2) {
        quarter quarter = quarter_towards(view, board, direction_steps[way], widths);
        scan(&quarter, 1, (slope){-1, 1}, (slope){1, 1});
    }
}
