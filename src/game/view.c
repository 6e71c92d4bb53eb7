/* Symmetric shadowcasting, in whole numbers. Each quarter is scanned outwards a row at a time. */
#include <string.h>

#include "game/board.h"

typedef struct slope {
    int rise, run; /* columns for each row; the run is positive */
} slope;

typedef struct quarter {
    view *view;
    const board *board;
    point out, side;             /* a step to the next row, and to the next column */
    int widths[SIGHT_LIMIT + 1]; /* the furthest column within reach, by row; -1 for none */
} quarter;

/* Rounds down. The offset keeps the division away from negative numbers. */
static int floor_of(int top, int bottom)
{
    return (top + (SIGHT_LIMIT + 1) * bottom) / bottom - (SIGHT_LIMIT + 1);
}

static void reveal(view *view, point at)
{
    view->rows[at.y - view->centre.y + SIGHT_LIMIT] |= 1U << (at.x - view->centre.x + SIGHT_LIMIT);
}

static void scan(const quarter *quarter, int row, slope low, slope high)
{
    if (row > SIGHT_LIMIT || quarter->widths[row] < 0 || low.rise * high.run >= high.rise * low.run)
        return;
    int first = floor_of(2 * row * low.rise + low.run, 2 * low.run);
    int last = -floor_of(high.run - 2 * row * high.rise, 2 * high.run);
    first = first < -quarter->widths[row] ? -quarter->widths[row] : first;
    last = last > quarter->widths[row] ? quarter->widths[row] : last;
    point at = {quarter->view->centre.x + row * quarter->out.x + first * quarter->side.x,
                quarter->view->centre.y + row * quarter->out.y + first * quarter->side.y};
    bool open = false;
    for (int column = first; column <= last; column++) {
        bool opaque = board_traits(quarter->board, at) & TERRAIN_OPAQUE;
        bool centre_lit = (column > first || column * low.run >= row * low.rise) &&
                          (column < last || column * high.run <= row * high.rise);
        if (opaque ? board_contains(quarter->board, at) : centre_lit)
            reveal(quarter->view, at);
        if (opaque && open)
            scan(quarter, row + 1, low, (slope){2 * column - 1, 2 * row});
        else if (!opaque && !open && column > first)
            low = (slope){2 * column - 1, 2 * row};
        open = !opaque;
        at = (point){at.x + quarter->side.x, at.y + quarter->side.y};
    }
    if (open)
        scan(quarter, row + 1, low, high);
}

void view_cast(view *view, const board *board, point centre, int radius)
{
    memset(view, 0, sizeof *view);
    view->centre = centre;
    if (!board_contains(board, centre))
        return;
    reveal(view, centre);
    quarter quarter = {.view = view, .board = board};
    for (int row = 0, width = radius; row <= SIGHT_LIMIT; row++) {
        while (width >= 0 && !point_within((point){0, 0}, (point){row, width}, radius))
            width--;
        quarter.widths[row] = width;
    }
    for (int way = NORTH; way < DIRECTION_COUNT; way += 2) {
        quarter.out = direction_steps[way];
        quarter.side = direction_steps[(way + 2) % DIRECTION_COUNT];
        scan(&quarter, 1, (slope){-1, 1}, (slope){1, 1});
    }
}
