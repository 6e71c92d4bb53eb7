/* Straight lines across the board. */
#ifndef SIM_MAP_LINE_H
#define SIM_MAP_LINE_H

#include "sim/map/board.h"

/* Whether no tile strictly between two places on the board has any of these traits. It is the
 * same from either end and under every rotation and mirroring. `layer` is the board's terrain, or
 * what is remembered of it. */
bool line_is_clear(const board *board, const ground *layer, point from, point to, unsigned traits);

/* The first `length` tiles after `from`, on the line through `to` and beyond. It ends early at
 * the edge, or with the first tile that has any of the traits. Returns how many. */
int line_trace(const board *board, point from, point to, int length, unsigned traits,
               point tiles[LINE_LIMIT]);

/* Whether the line passes through or grazes a tile that lies strictly between its ends. */
bool line_crosses(point from, point to, point tile);

#endif
