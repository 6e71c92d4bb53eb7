/* Turns the characters of set pieces and stops into ground, finds and creatures. */
#include <string.h>

#include "campaign/mapgen/draft.h"
#include "campaign/run.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/combat/zone.h"

enum {
    SAFE_TILES = 10, /* no enemy waits this near the entrance */
    TRIES = 12,
    PACKING = 75, /* percent of the tiles under a crowd that it fills */
};

static int32_t choose_terrain(draft *draft, const map_mark *mark, char symbol)
{
    if (!mark)
        return plain_terrain(draft->game->content, draft->plan, symbol);
    return mark->terrain.count ? pick_one(&draft->random, &mark->terrain) : draft->plan->floor;
}

static void note_mark(draft *draft, int index, const map_mark *mark, point at)
{
    site *site = &campaign_progress(draft->game)->sites.items[index];
    if (mark->landmark == LANDMARK_BREACH)
        LIST_PUSH(site->breaches, at);
    if (random_percent(&draft->random, mark->chance))
        LIST_PUSH(draft->placements, (placement){mark, at, index});
}

static void stamp_tile(draft *draft, int site, const piece *piece, char symbol, point at)
{
    const map_mark *mark = find_mark(draft->game->content, draft->plan, piece, symbol);
    ground_set_terrain(draft->game, at, choose_terrain(draft, mark, symbol));
    tile_at(draft, at)->flags |= TILE_FIXED;
    if (mark && mark->landmark == LANDMARK_HEART)
        campaign_progress(draft->game)->sites.items[site].heart = at;
    if (mark)
        note_mark(draft, site, mark, at);
}

/* Mirrored at random, and clear of its cell's edge, so that a way can always go round it. */
void stamp_piece(draft *draft, int site, const piece *piece)
{
    point size = piece_size(piece);
    area cell = cell_area(draft, site);
    point corner = random_point(draft, (area){{cell.low.x + 1, cell.low.y + 1},
                                              {cell.high.x - size.x, cell.high.y - size.y}});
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
        arcs += is_passable(draft, point_step(at, way)) &&
                !is_passable(draft, point_step(at, (way + 1) % DIRECTION_COUNT));
    return arcs <= 1 && !(tile_at(draft, at)->flags & (TILE_SPINE | TILE_TAKEN));
}

static bool is_bare(const draft *draft, point at)
{
    const board *board = &draft->game->board;
    int32_t terrain = board->terrain.items[board_index(board, at)];
    return terrain == draft->plan->floor || terrain == draft->plan->way;
}

static bool strew_tile(draft *draft, int site, char symbol, point at)
{
    const content *content = draft->game->content;
    const map_mark *mark = find_mark(content, draft->plan, NULL, symbol);
    bool is_ground = !mark || mark->terrain.count > 0;
    if (!is_bare(draft, at) || (is_ground && (tile_at(draft, at)->flags & TILE_FIXED)))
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

/* A patch of up to `size` tiles, somewhere in a site's cell. */
void strew(draft *draft, int site, char symbol, int size)
{
    area cell = cell_area(draft, site);
    point at = NOWHERE;
    bool begun = false;
    for (int tries = 0; tries < TRIES * TRIES && !begun; tries++) {
        at = random_point(draft, cell);
        begun = strew_tile(draft, site, symbol, at);
    }
    for (int laid = 1, tries = 0; begun && laid < size && tries < size * 3; tries++) {
        point next = point_step(at, random_below(&draft->random, 4) * 2);
        if (!area_has(board_area(draft), next))
            continue;
        if (is_open(draft, next))
            at = next;
        laid += strew_tile(draft, site, symbol, next);
    }
}

static bool may_wait_at(draft *draft, int32_t kind, point at)
{
    const game *game = draft->game;
    if (!is_open(draft, at) || (tile_at(draft, at)->flags & TILE_TAKEN))
        return false;
    return game->content->creatures.items[kind].side != SIDE_HOSTILE ||
           !point_within(at, campaign_progress(game)->entrance, SAFE_TILES);
}

static void place_crowd(draft *draft, const placement *placement, reference_list *kinds)
{
    site *site = &campaign_progress(draft->game)->sites.items[placement->site];
    draw_crowd(draft->game, &draft->random, &placement->mark->crowd, kinds);
    if (kinds->count == 0)
        return;
    flood_begin(draft, placement->at, board_area(draft));
    int placed = 0;
    for (point at; placed < kinds->count && flood_next(draft, is_open, &at);) {
        int32_t kind = kinds->items[placed];
        if (!may_wait_at(draft, kind, at) || (placed && !random_percent(&draft->random, PACKING)))
            continue;
        tile_at(draft, at)->flags |= TILE_TAKEN;
        LIST_PUSH(site->extras, (extra){kind, placement->mark->errand, at});
        placed++;
    }
}

void fill_placements(draft *draft)
{
    game *game = draft->game;
    const dc_cause nature = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    reference_list kinds = {0};
    LIST_EACH (const placement, each, draft->placements) {
        const map_mark *mark = each->mark;
        place_crowd(draft, each, &kinds);
        if (!is_open(draft, each->at))
            continue;
        if (mark->finds.count > 0)
            loot_drop(game, each->at, pick_one(&draft->random, &mark->finds), mark->count);
        if (mark->zone != NO_REFERENCE)
            zone_place(game, each->at, mark->zone, &nature);
    }
    LIST_FREE(kinds);
}
