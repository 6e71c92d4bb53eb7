/* Turns the characters of set pieces and stops into terrain, loot and spawns. Terrain is laid at
 * once. The rest is noted as a placement and filled in last, when the ground will not change
 * again. */
#include "campaign/mapgen/marks.h"

#include "campaign/mapgen/crowd.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/combat/zone.h"
#include <string.h>

enum {
    SAFE_TILES = 10, /* no enemy waits this near the entrance */
    TRIES = 12,
    PACKING = 75, /* percent of the tiles under a crowd that it fills */
};

/* A board that a save holds may have a character that the content has lost. That is floor. */
static int32_t choose_terrain(draft *draft, const map_mark *mark, char symbol)
{
    int32_t terrain = mark ? crowd_pick(&draft->random, &mark->terrain)
                           : plain_terrain(draft->game->content, draft->district, symbol);
    return terrain == NO_REFERENCE ? draft->district->floor : terrain;
}

static void note_mark(draft *draft, int index, const map_mark *mark, point at)
{
    site_map *site = &draft->map.sites[index];
    if (mark->landmark == LANDMARK_BREACH)
        LIST_PUSH(site->breaches, at);
    if (random_percent(&draft->random, mark->chance))
        LIST_PUSH(draft->placements, (placement){mark, at, index});
}

static void stamp_tile(draft *draft, int site, const piece *piece, char symbol, point at)
{
    const map_mark *mark = find_mark(draft->game->content, draft->district, piece, symbol);
    ground_set_terrain(draft->game, at, choose_terrain(draft, mark, symbol));
    if (!draft->is_board || symbol != '.')
        draft_tile_at(draft, at)->flags |= TILE_FIXED;
    if (mark && mark->landmark == LANDMARK_START && draft->is_board)
        draft->map.entrance = at;
    if (mark && mark->landmark == LANDMARK_HEART)
        draft->map.sites[site].heart = at;
    if (mark)
        note_mark(draft, site, mark, at);
}

/* Mirrored at random. On a route it is clear of its cell's edge, so that a way can always go round
 * it. */
void marks_stamp_piece(draft *draft, int site, const piece *piece)
{
    point size = piece_size(piece);
    area cell = draft_cell_area(draft, site);
    area corners = {{cell.low.x + 1, cell.low.y + 1}, {cell.high.x - size.x, cell.high.y - size.y}};
    point corner = draft->is_board ? cell.low : draft_random_point(draft, corners);
    int mirror = random_below(&draft->random, 4);
    for (int y = 0; y < size.y; y++) {
        const char *row = piece->map.items[y];
        for (int x = 0; row && row[x]; x++)
            if (row[x] != ' ')
                stamp_tile(draft, site, piece, row[x],
                           (point){corner.x + (mirror & 1 ? size.x - 1 - x : x),
                                   corner.y + (mirror & 2 ? size.y - 1 - y : y)});
    }
}

/* Blocking a tile cuts nothing off if the open ground around it is one unbroken arc. */
static bool may_block(const draft *draft, point at)
{
    int arcs = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++)
        arcs += draft_is_passable(draft, point_step(at, way)) &&
                !draft_is_passable(draft, point_step(at, (way + 1) % DIRECTION_COUNT));
    return arcs <= 1 && !(draft_tile_at(draft, at)->flags & (TILE_SPINE | TILE_TAKEN));
}

static bool is_bare(const draft *draft, point at)
{
    const board *board = &draft->game->board;
    int32_t terrain = board->terrain.items[board_index(board, at)];
    return terrain == draft->district->floor ||
           (!draft->is_board && terrain == draft->district->way);
}

static bool scatter_tile(draft *draft, int site, char symbol, point at)
{
    const content *content = draft->game->content;
    const map_mark *mark = find_mark(content, draft->district, NULL, symbol);
    bool is_ground = !mark || mark->terrain.count > 0;
    if (!is_bare(draft, at) || (is_ground && (draft_tile_at(draft, at)->flags & TILE_FIXED)))
        return false;
    if (is_ground) {
        int32_t terrain = choose_terrain(draft, mark, symbol);
        if (!traits_are_open(content->terrain.items[terrain].traits) && !may_block(draft, at))
            return false;
        ground_set_terrain(draft->game, at, terrain);
    }
    if (mark)
        note_mark(draft, site, mark, at);
    return true;
}

void marks_scatter(draft *draft, int site, char symbol, int size)
{
    area cell = draft_cell_area(draft, site);
    point at = NOWHERE;
    bool begun = false;
    for (int tries = 0; tries < TRIES * TRIES && !begun; tries++) {
        at = draft_random_point(draft, cell);
        begun = scatter_tile(draft, site, symbol, at);
    }
    for (int laid = 1, tries = 0; begun && laid < size && tries < size * 3; tries++) {
        point next = point_step(at, random_below(&draft->random, 4) * 2);
        if (!area_has(draft_board_area(draft), next))
            continue;
        if (draft_is_open(draft, next))
            at = next;
        laid += scatter_tile(draft, site, symbol, next);
    }
}

static bool may_wait_at(draft *draft, int32_t kind, point at)
{
    const game *game = draft->game;
    if (!draft_is_open(draft, at) || (draft_tile_at(draft, at)->flags & TILE_TAKEN))
        return false;
    return draft->is_board || game->content->creatures.items[kind].side != SIDE_HOSTILE ||
           !point_within(at, draft->map.entrance, SAFE_TILES);
}

static void place_crowd(draft *draft, const placement *placement, reference_list *kinds)
{
    site_map *site = &draft->map.sites[placement->site];
    crowd_draw(draft->game->content, draft->crowds, &draft->random, &placement->mark->crowd, kinds);
    if (kinds->count == 0)
        return;
    draft_search_begin(draft, placement->at, draft_board_area(draft));
    int placed = 0;
    for (point at; placed < kinds->count && draft_search_next(draft, draft_is_open, &at);) {
        int32_t kind = kinds->items[placed];
        if (!may_wait_at(draft, kind, at) || (placed && !random_percent(&draft->random, PACKING)))
            continue;
        draft_tile_at(draft, at)->flags |= TILE_TAKEN;
        LIST_PUSH(site->spawns, (spawn){kind, placement->mark->errand, at});
        placed++;
    }
}

void marks_fill_placements(draft *draft)
{
    game *game = draft->game;
    const dc_cause nature = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    reference_list kinds = {0};
    LIST_EACH (const placement, each, draft->placements) {
        const map_mark *mark = each->mark;
        place_crowd(draft, each, &kinds);
        if (!draft_is_open(draft, each->at))
            continue;
        if (mark->finds.count > 0)
            loot_drop(game, each->at, crowd_pick(&draft->random, &mark->finds), mark->count);
        if (mark->zone != NO_REFERENCE)
            zone_place(game, each->at, mark->zone, &nature);
    }
    LIST_FREE(kinds);
}
