/* Symmetric shadowcasting, in whole numbers. Each quarter is scanned outwards a row at a time. */
#include "sim/map/view.h"

#include <string.h>

#include "base/bounds.h"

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
