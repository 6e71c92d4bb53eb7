/* Fields of view. */
#ifndef SIM_MAP_VIEW_H
#define SIM_MAP_VIEW_H

#include "sim/map/board.h"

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
