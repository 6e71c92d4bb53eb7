/* Builds the ground of a district or a board from its content and the seed. */
#include "campaign/mapgen.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "combat/zone.h"
#include "content/district.h"
#include "sim/ground.h"
#include "sim/pack.h"

/* Crowds. Turns a crowd into a list of creatures: first its random picks, then its fixed members.
 */

int32_t crowd_pick(random_stream *random, const reference_list *rows)
{
    return rows->count ? rows->items[random_below(random, rows->count)] : NO_REFERENCE;
}

void crowd_draw(const content *content, int32_t percent, random_stream *random, const crowd *crowd,
                reference_list *kinds)
{
    kinds->count = 0;
    for (int pick = 0; pick < crowd->picks && crowd->any.count > 0; pick++)
        LIST_PUSH(*kinds, crowd_pick(random, &crowd->any));
    LIST_EACH (const rating, each, crowd->creatures) {
        const creature *kind = &content->creatures.items[each->of];
        bool hostile = kind->side == SIDE_HOSTILE && !(kind->traits & CREATURE_UNIQUE);
        int32_t count = hostile ? dc_scale(each->value, percent) : each->value;
        for (int32_t i = 0; i < count; i++)
            LIST_PUSH(*kinds, each->of);
    }
}

/* Drafts. The areas of a draft, and a breadth-first search over its tiles. Each search has a
 * number, which it leaves on the tiles that it reaches, so nothing needs clearing between searches.
 */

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

static area board_area(const draft *draft)
{
    const board *board = &draft->game->board;
    int rim = !draft->is_board;
    return (area){{rim, rim}, {board->width - 1 - rim, board->height - 1 - rim}};
}

static draft_tile *draft_tile_at(const draft *draft, point at)
{
    return &draft->tiles[board_index(&draft->game->board, at)];
}

static bool draft_is_open(const draft *draft, point at)
{
    return traits_are_open(board_traits(&draft->game->board, at));
}

static bool draft_is_passable(const draft *draft, point at)
{
    return traits_are_passable(board_traits(&draft->game->board, at));
}

static bool area_has(area area, point at)
{
    return at.x >= area.low.x && at.x <= area.high.x && at.y >= area.low.y && at.y <= area.high.y;
}

/* A route has a rim of fill, one tile wide, around its cells. */
static area cell_area(const draft *draft, int site)
{
    const district *district = draft->district;
    if (draft->is_board)
        return board_area(draft);
    point place = draft->layout.cells[site].place;
    point low = {1 + place.x * district->cell_width, 1 + place.y * district->cell_height};
    return (area){low, {low.x + district->cell_width - 1, low.y + district->cell_height - 1}};
}

static point random_point(draft *draft, area area)
{
    int x = random_between(&draft->random, area.low.x, area.high.x);
    return (point){x, random_between(&draft->random, area.low.y, area.high.y)};
}

static void enqueue(draft *draft, point at, int way)
{
    draft_tile_at(draft, at)->search = draft->searches;
    draft_tile_at(draft, at)->came_by = (uint8_t)way;
    LIST_PUSH(draft->queue, at);
}

static void search_begin(draft *draft, point from, area bounds)
{
    draft->searches++;
    draft->bounds = bounds;
    draft->queue.count = draft->head = 0;
    draft->first_way = random_below(&draft->random, 4) * 2;
    enqueue(draft, from, NORTH);
}

static bool search_next(draft *draft, tile_test *may_enter, point *at)
{
    if (draft->head == draft->queue.count)
        return false;
    *at = draft->queue.items[draft->head++];
    for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        int way = (draft->first_way + turn) % DIRECTION_COUNT;
        point next = point_step(*at, way);
        if (area_has(draft->bounds, next) &&
            draft_tile_at(draft, next)->search != draft->searches && may_enter(draft, next))
            enqueue(draft, next, way);
    }
    return true;
}

/* Carving. Cuts rooms and ways out of a district's fill. A way runs from one cell's anchor to a
 * random point on the edge that two cells share, and on to the other's anchor. */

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

static void carve_room(draft *draft, int site)
{
    area room = cell_area(draft, site);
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
        if (area_has(board_area(draft), at) && is_loose_fill(draft, at))
            ground_set_terrain(draft->game, at, draft->district->way);
    }
}

/* From a site's anchor to a tile on its cell's edge, through a set piece's own openings. */
static void carve_leg(draft *draft, int site, point gate)
{
    point anchor = draft->layout.cells[site].anchor;
    point at = anchor;
    search_begin(draft, anchor, cell_area(draft, site));
    while (!point_equal(at, gate) && search_next(draft, may_carve, &at))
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

/* Joins two sites that are side by side. */
static void carve_way(draft *draft, int from, int to)
{
    const cell *cells = draft->layout.cells;
    direction way = point_direction(cells[from].place, cells[to].place);
    point gate = random_point(draft, side_of(cell_area(draft, from), way));
    carve_leg(draft, from, gate);
    carve_leg(draft, to, point_step(gate, way));
}

/* A wide way can spill past the corner of a set piece, and leave ground that nobody can reach. */
static void carve_fill_pockets(draft *draft)
{
    area all = board_area(draft);
    point at;
    search_begin(draft, draft->layout.cells[0].anchor, all);
    while (search_next(draft, draft_is_passable, &at))
        continue;
    for (at = all.low; at.y <= all.high.y; at.y++)
        for (at.x = all.low.x; at.x <= all.high.x; at.x++) {
            const draft_tile *tile = draft_tile_at(draft, at);
            if (tile->search != draft->searches && !(tile->flags & TILE_FIXED) &&
                draft_is_open(draft, at))
                ground_set_terrain(draft->game, at, draft->district->fill);
        }
}

/* Marks. Turns the characters of set pieces and stops into terrain, loot and spawns. Terrain is
 * laid at once. The rest is noted as a placement and filled in last, when the ground will not
 * change again. */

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
static void stamp_piece(draft *draft, int site, const piece *piece)
{
    point size = piece_size(piece);
    area cell = cell_area(draft, site);
    area corners = {{cell.low.x + 1, cell.low.y + 1}, {cell.high.x - size.x, cell.high.y - size.y}};
    point corner = draft->is_board ? cell.low : random_point(draft, corners);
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

/* A patch of up to `size` tiles, somewhere in a site's cell. */
static void scatter_patch(draft *draft, int site, char symbol, int size)
{
    area cell = cell_area(draft, site);
    point at = NOWHERE;
    bool begun = false;
    for (int tries = 0; tries < TRIES * TRIES && !begun; tries++) {
        at = random_point(draft, cell);
        begun = scatter_tile(draft, site, symbol, at);
    }
    for (int laid = 1, tries = 0; begun && laid < size && tries < size * 3; tries++) {
        point next = point_step(at, random_below(&draft->random, 4) * 2);
        if (!area_has(board_area(draft), next))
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
    return draft->is_board || !kind_is_enemy(game, kind) ||
           !point_within(at, draft->map.entrance, SAFE_TILES);
}

static void place_crowd(draft *draft, const placement *placement, reference_list *kinds)
{
    site_map *site = &draft->map.sites[placement->site];
    crowd_draw(draft->game->content, draft->crowds, &draft->random, &placement->mark->crowd, kinds);
    if (kinds->count == 0)
        return;
    search_begin(draft, placement->at, board_area(draft));
    int placed = 0;
    for (point at; placed < kinds->count && search_next(draft, draft_is_open, &at);) {
        int32_t kind = kinds->items[placed];
        if (!may_wait_at(draft, kind, at) || (placed && !random_percent(&draft->random, PACKING)))
            continue;
        draft_tile_at(draft, at)->flags |= TILE_TAKEN;
        LIST_PUSH(site->spawns, (spawn){kind, placement->mark->errand, at});
        placed++;
    }
}

/* Adds the spawns, loot and zones of every mark so far. */
static void fill_placements(draft *draft)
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

/* The steps of generation: lay the stops out on a grid of cells, give each a room or a
 * set piece, join them with ways, and then scatter terrain, loot and creatures. A district has its
 * own random stream, so it depends on the seed and not on what was played before. */

/* A heart may be a lever, so ways begin on the open ground beside it. */
static point anchor_of(const draft *draft, point heart)
{
    for (int way = 0; way < DIRECTION_COUNT && !draft_is_open(draft, heart); way += 2)
        if (draft_is_open(draft, point_step(heart, way)))
            return point_step(heart, way);
    return heart;
}

static void build_site(draft *draft, int index)
{
    cell *cell = &draft->layout.cells[index];
    int32_t piece = crowd_pick(&draft->random, &cell->stop->pieces);
    draft->map.sites[index].piece = piece;
    if (piece == NO_REFERENCE)
        carve_room(draft, index);
    else
        stamp_piece(draft, index, &draft->game->content->pieces.items[piece]);
    cell->anchor = anchor_of(draft, draft->map.sites[index].heart);
}

static void join_sites(draft *draft)
{
    for (int index = 0; index < draft->layout.count; index++)
        for (int i = 0; i < COUNT_OF(draft->layout.cells[index].links); i++)
            if (draft->layout.cells[index].links[i] >= 0)
                carve_way(draft, draft->layout.cells[index].links[i], index);
    carve_fill_pockets(draft);
}

static void mark_ends(draft *draft)
{
    game *game = draft->game;
    const cell *last = &draft->layout.cells[draft->district->route.count - 1];
    draft->map.entrance = draft->layout.cells[0].anchor;
    draft->map.exit = last->stop->task == TASK_NONE ? last->anchor : NOWHERE;
    ground_set_terrain(game, draft->map.exit, game->content->campaign.exit);
    draft_tile_at(draft, draft->map.entrance)->flags |= TILE_TAKEN;
}

static void furnish(draft *draft, const scatter_list *scatters)
{
    LIST_EACH (const scatter, each, *scatters)
        for (int patch = 0; patch < each->patches; patch++)
            scatter_patch(draft, random_below(&draft->random, draft->layout.count), each->symbol[0],
                          each->size);
    for (int index = 0; index < draft->layout.count; index++)
        for (const char *symbol = draft->layout.cells[index].stop->holds; *symbol; symbol++)
            if (*symbol != ' ')
                scatter_patch(draft, index, *symbol, 1);
    fill_placements(draft);
}

static void begin(draft *draft, point size, int32_t terrain)
{
    ground_reset(draft->game, size.x, size.y, terrain);
    draft->tiles = allocate((size_t)draft->game->board.terrain.count * sizeof *draft->tiles);
}

static district_map finish(draft *draft)
{
    free(draft->tiles);
    LIST_FREE(draft->placements);
    LIST_FREE(draft->queue);
    draft->map.site_count = draft->layout.count;
    return draft->map;
}

district_map mapgen_generate(game *game, const district *district, int32_t crowds)
{
    draft draft = {game, district, crowds,
                   .random = random_from(game->seed, hash_text(HASH_START, district->id))};
    begin(&draft,
          (point){district->columns * district->cell_width + 2,
                  district->rows * district->cell_height + 2},
          district->fill);
    lay_out(district, &draft.random, &draft.layout);
    for (int index = 0; index < draft.layout.count; index++)
        build_site(&draft, index);
    join_sites(&draft);
    mark_ends(&draft);
    furnish(&draft, &district->scatter);
    return finish(&draft);
}

/* A heart may be a lever, which nothing must wall in. */
static void keep_clear_round(draft *draft, point heart)
{
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (board_contains(&draft->game->board, point_step(heart, way)))
            draft_tile_at(draft, point_step(heart, way))->flags |= TILE_SPINE;
}

district_map mapgen_board(game *game, const district *district, const stop *stop, int32_t piece,
                          int32_t crowds, random_stream *random)
{
    const struct piece *drawn = piece == NO_REFERENCE ? NULL : &game->content->pieces.items[piece];
    point size = drawn ? piece_size(drawn) : (point){stop->width, stop->height};
    draft draft = {game, district, crowds, true, .random = random_from(random_next(random), 0)};
    begin(&draft, size, drawn ? district->fill : district->floor);
    draft.layout = (layout){{{.stop = stop}}, 1};
    draft.map.entrance = (point){size.x / 2, size.y / 2};
    draft.map.exit = NOWHERE;
    draft.map.sites[0] = (site_map){.piece = piece, .heart = NOWHERE};
    if (drawn)
        stamp_piece(&draft, 0, drawn);
    if (board_contains(&game->board, draft.map.sites[0].heart))
        keep_clear_round(&draft, draft.map.sites[0].heart);
    furnish(&draft, &stop->scatter);
    return finish(&draft);
}
