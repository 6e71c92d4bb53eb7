/* A district while it is being generated. Private to the generator. */
#ifndef CAMPAIGN_MAPGEN_DRAFT_H
#define CAMPAIGN_MAPGEN_DRAFT_H

#include "campaign/mapgen/mapgen.h"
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
    uint8_t came_by; /* the direction in which the latest search entered */
    uint16_t search; /* the number of that search */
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
    const district *district;
    int32_t crowds; /* percent */
    bool is_board;  /* one site, with no rim */
    random_stream random;
    district_map map; /* the result so far */
    layout layout;
    draft_tile *tiles;
    LIST(placement) placements;

    uint16_t searches;
    area bounds; /* of the latest search */
    point_list queue;
    int32_t head;
    int first_way;
} draft;

/* A breadth-first walk by the four straight steps, one tile a call. */
typedef bool tile_test(const draft *draft, point at);
void draft_search_begin(draft *draft, point from, area bounds);
bool draft_search_next(draft *draft, tile_test *may_enter, point *at);

area draft_cell_area(const draft *draft, int site);
area draft_board_area(const draft *draft);
point draft_random_point(draft *draft, area area);

static inline draft_tile *draft_tile_at(const draft *draft, point at)
{
    return &draft->tiles[board_index(&draft->game->board, at)];
}

static inline bool draft_is_open(const draft *draft, point at)
{
    return traits_are_open(board_traits(&draft->game->board, at));
}

static inline bool draft_is_passable(const draft *draft, point at)
{
    return traits_are_passable(board_traits(&draft->game->board, at));
}

static inline bool area_has(area area, point at)
{
    return at.x >= area.low.x && at.x <= area.high.x && at.y >= area.low.y && at.y <= area.high.y;
}

#endif
