/* Cuts rooms and the ways between them out of a district's fill. */
#include "campaign/campaign.h"
#include "campaign/mapgen/draft.h"
#include "sim/actors/ground.h"

enum { SMALLEST_ROOM = 6 };

/* The board has a rim of fill, one tile wide, around its cells. */
area cell_area(const draft *draft, int site)
{
    const district *plan = draft->plan;
    point place = draft->layout.cells[site].place;
    point low = {1 + place.x * plan->cell_width, 1 + place.y * plan->cell_height};
    return (area){low, {low.x + plan->cell_width - 1, low.y + plan->cell_height - 1}};
}

area board_area(const draft *draft)
{
    return (area){{1, 1}, {draft->game->board.width - 2, draft->game->board.height - 2}};
}

point random_point(draft *draft, area area)
{
    int x = random_between(&draft->random, area.low.x, area.high.x);
    return (point){x, random_between(&draft->random, area.low.y, area.high.y)};
}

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
                ground_set_terrain(draft->game, at, draft->plan->floor);
}

/* Short random walks from the centre make a ragged cave that is all one piece. */
static void carve_cave(draft *draft, area room)
{
    int length = room.high.x - room.low.x + room.high.y - room.low.y;
    for (int walker = 0; walker < length; walker++) {
        point at = centre_of(room);
        for (int steps = 0; steps < length && area_has(room, at); steps++) {
            ground_set_terrain(draft->game, at, draft->plan->floor);
            at = point_step(at, random_below(&draft->random, 4) * 2);
        }
    }
}

void carve_room(draft *draft, int site)
{
    area room = cell_area(draft, site);
    if (draft->plan->rooms == ROOM_CAVE) {
        carve_cave(draft, room);
    } else {
        trim(draft, &room.low.x, &room.high.x);
        trim(draft, &room.low.y, &room.high.y);
        carve_shape(draft, room, draft->plan->rooms == ROOM_ROUND);
    }
    campaign_progress(draft->game)->sites.items[site].heart = centre_of(room);
}

static bool is_loose_fill(const draft *draft, point at)
{
    return !(tile_at(draft, at)->flags & TILE_FIXED) && !is_open(draft, at);
}

static bool may_carve(const draft *draft, point at)
{
    return !(tile_at(draft, at)->flags & TILE_FIXED) || is_passable(draft, at);
}

static void pave(draft *draft, point spine)
{
    tile_at(draft, spine)->flags |= TILE_SPINE;
    if (tile_at(draft, spine)->flags & TILE_FIXED)
        return;
    int width = draft->plan->way_width;
    for (int i = 0; i < width * width; i++) {
        point at = {spine.x + i % width - width / 2, spine.y + i / width - width / 2};
        if (area_has(board_area(draft), at) && is_loose_fill(draft, at))
            ground_set_terrain(draft->game, at, draft->plan->way);
    }
}

/* From a site's anchor to a tile on its cell's edge, through a set piece's own openings. */
static void carve_leg(draft *draft, int site, point gate)
{
    point anchor = draft->layout.cells[site].anchor;
    point at = anchor;
    flood_begin(draft, anchor, cell_area(draft, site));
    while (!point_equal(at, gate) && flood_next(draft, may_carve, &at))
        continue;
    for (; !point_equal(at, anchor); at = point_step(at, (tile_at(draft, at)->came_by + 4) % 8))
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
    point gate = random_point(draft, side_of(cell_area(draft, from), way));
    carve_leg(draft, from, gate);
    carve_leg(draft, to, point_step(gate, way));
}

/* A wide way can spill past the corner of a set piece, and leave ground that nobody can reach. */
void fill_pockets(draft *draft)
{
    area all = board_area(draft);
    point at;
    flood_begin(draft, draft->layout.cells[0].anchor, all);
    while (flood_next(draft, is_passable, &at))
        continue;
    for (at = all.low; at.y <= all.high.y; at.y++)
        for (at.x = all.low.x; at.x <= all.high.x; at.x++) {
            const draft_tile *tile = tile_at(draft, at);
            if (tile->flood != draft->floods && !(tile->flags & TILE_FIXED) && is_open(draft, at))
                ground_set_terrain(draft->game, at, draft->plan->fill);
        }
}
