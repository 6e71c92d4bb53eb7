/* Cuts rooms and ways out of a district's fill. A way runs from one cell's anchor to a random
 * point on the edge that two cells share, and on to the other's anchor. */
#include "campaign/mapgen/carve.h"

#include "sim/actors/ground.h"

enum { SMALLEST_ROOM = 6 };

static point centre_of(area area)
{
    return (point){(area.low.x + area.high.x) / 2, (area.low.y + area.high.y) / 2};
}

static void trim(draft *draft, int32_t *low, int32_t *high)
{
    int spare = (*high - *low - 1 - SMALLEST_ROOM) / 2;
    *low += 1 + random_below(&draft->random, spare + 1);
    *high -= 1 + random_below(&draft->random, spare + 1);
}

/* Whether a tile is within the ellipse that fills an area, in half tiles from its centre. */
static bool is_in_ellipse(area area, point at)
{
    int64_t width = area.high.x - area.low.x + 1;
    int64_t height = area.high.y - area.low.y + 1;
    int64_t across = (2 * at.x - area.low.x - area.high.x) * height;
    int64_t down = (2 * at.y - area.low.y - area.high.y) * width;
    return across * across + down * down <= width * width * height * height;
}

static void carve_shape(draft *draft, area room, bool round)
{
    for (point at = room.low; at.y <= room.high.y; at.y++)
        for (at.x = room.low.x; at.x <= room.high.x; at.x++)
            if (!round || is_in_ellipse(room, at))
                ground_set_terrain(draft->game, at, draft->district->floor);
}

/* Short random walks from the centre make a ragged cave that is all connected. */
static void carve_cave(draft *draft, area room)
{
    int length = room.high.x - room.low.x + room.high.y - room.low.y;
    for (int walker = 0; walker < length; walker++) {
        point at = centre_of(room);
        for (int steps = 0; steps < length && area_has(room, at); steps++) {
            ground_set_terrain(draft->game, at, draft->district->floor);
            at = point_step(at, random_below(&draft->random, 4) * 2);
        }
    }
}

void carve_room(draft *draft, int site)
{
    area room = draft_cell_area(draft, site);
    if (draft->district->rooms == ROOM_CAVE) {
        carve_cave(draft, room);
    } else {
        trim(draft, &room.low.x, &room.high.x);
        trim(draft, &room.low.y, &room.high.y);
        carve_shape(draft, room, draft->district->rooms == ROOM_ROUND);
    }
    draft->map.sites[site].heart = centre_of(room);
}

static bool is_loose_fill(const draft *draft, point at)
{
    return !(draft_tile_at(draft, at)->flags & TILE_FIXED) && !draft_is_open(draft, at);
}

static bool may_carve(const draft *draft, point at)
{
    return !(draft_tile_at(draft, at)->flags & TILE_FIXED) || draft_is_passable(draft, at);
}

static void pave(draft *draft, point spine)
{
    draft_tile_at(draft, spine)->flags |= TILE_SPINE;
    if (draft_tile_at(draft, spine)->flags & TILE_FIXED)
        return;
    int width = draft->district->way_width;
    for (int i = 0; i < width * width; i++) {
        point at = {spine.x + i % width - width / 2, spine.y + i / width - width / 2};
        if (area_has(draft_board_area(draft), at) && is_loose_fill(draft, at))
            ground_set_terrain(draft->game, at, draft->district->way);
    }
}

/* From a site's anchor to a tile on its cell's edge, through a set piece's own openings. */
static void carve_leg(draft *draft, int site, point gate)
{
    point anchor = draft->layout.cells[site].anchor;
    point at = anchor;
    draft_search_begin(draft, anchor, draft_cell_area(draft, site));
    while (!point_equal(at, gate) && draft_search_next(draft, may_carve, &at))
        continue;
    for (; !point_equal(at, anchor);
         at = point_step(at, (draft_tile_at(draft, at)->came_by + 4) % 8))
        pave(draft, at);
    pave(draft, anchor);
}

/* The middle half of one side of an area. */
static area side_of(area cell, direction way)
{
    point inset = {(cell.high.x - cell.low.x) / 4, (cell.high.y - cell.low.y) / 4};
    area side = {{cell.low.x + inset.x, cell.low.y + inset.y},
                 {cell.high.x - inset.x, cell.high.y - inset.y}};
    if (way == EAST || way == WEST)
        side.low.x = side.high.x = way == EAST ? cell.high.x : cell.low.x;
    else
        side.low.y = side.high.y = way == SOUTH ? cell.high.y : cell.low.y;
    return side;
}

void carve_way(draft *draft, int from, int to)
{
    const cell *cells = draft->layout.cells;
    direction way = point_direction(cells[from].place, cells[to].place);
    point gate = draft_random_point(draft, side_of(draft_cell_area(draft, from), way));
    carve_leg(draft, from, gate);
    carve_leg(draft, to, point_step(gate, way));
}

/* A wide way can spill past the corner of a set piece, and leave ground that nobody can reach. */
void carve_fill_pockets(draft *draft)
{
    area all = draft_board_area(draft);
    point at;
    draft_search_begin(draft, draft->layout.cells[0].anchor, all);
    while (draft_search_next(draft, draft_is_passable, &at))
        continue;
    for (at = all.low; at.y <= all.high.y; at.y++)
        for (at.x = all.low.x; at.x <= all.high.x; at.x++) {
            const draft_tile *tile = draft_tile_at(draft, at);
            if (tile->search != draft->searches && !(tile->flags & TILE_FIXED) &&
                draft_is_open(draft, at))
                ground_set_terrain(draft->game, at, draft->district->fill);
        }
}
