/* A district while it is being generated. Private to the generator. */
#ifndef CAMPAIGN_MAPGEN_DRAFT_H
#define CAMPAIGN_MAPGEN_DRAFT_H

#include "content/district.h"
#include "content/layout.h"
#include "sim/state/state.h"

enum tile_flag {
    TILE_FIXED = 1 << 0, /* part of a set piece */
    TILE_SPINE = 1 << 1, /* the middle of a way, which nothing may block */
    TILE_TAKEN = 1 << 2, /* by a creature that is yet to appear */
};

typedef struct draft_tile {
    uint8_t flags;
    uint8_t came_by; /* the direction in which the latest flood entered */
    uint16_t flood;  /* the number of that flood */
} draft_tile;

/* A mark whose creatures and finds wait until the ground is finished. */
typedef struct placement {
    const map_mark *mark;
    point at;
    int site;
} placement;

typedef struct area {
    point low, high; /* both included */
} area;

typedef struct draft {
    game *game;
    const district *plan;
    random_stream random;
    layout layout;
    draft_tile *tiles;
    LIST(placement) placements;

    uint16_t floods;
    area bounds; /* of the latest flood */
    point_list queue;
    int32_t head;
    int first_way;
} draft;

/* flood.c: a breadth-first walk by the four straight steps, one tile a call. */
typedef bool tile_test(const draft *draft, point at);
void flood_begin(draft *draft, point from, area bounds);
bool flood_next(draft *draft, tile_test *may_enter, point *at);

/* carve.c */
area cell_area(const draft *draft, int site);
area board_area(const draft *draft);
point random_point(draft *draft, area area);
void carve_room(draft *draft, int site);
void carve_way(draft *draft, int from, int to);
void fill_pockets(draft *draft);

/* marks.c */

void stamp_piece(draft *draft, int site, const piece *piece);
void strew(draft *draft, int site, char symbol, int size);
void fill_placements(draft *draft);

static inline draft_tile *tile_at(const draft *draft, point at)
{
    return &draft->tiles[board_index(&draft->game->board, at)];
}

static inline bool is_open(const draft *draft, point at)
{
    return traits_are_open(board_traits(&draft->game->board, at));
}

static inline bool is_passable(const draft *draft, point at)
{
    return traits_are_passable(board_traits(&draft->game->board, at));
}

static inline bool area_has(area area, point at)
{
    return at.x >= area.low.x && at.x <= area.high.x && at.y >= area.low.y && at.y <= area.high.y;
}

#endif
