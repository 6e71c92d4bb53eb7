/* The steps of generation: lay the stops out on a grid of cells, give each a room or a set
 * piece, join them with ways, and then scatter terrain, loot and creatures. A district has its
 * own random stream, so it depends on the seed and not on what was played before. */
#include "campaign/mapgen/mapgen.h"

#include <stdlib.h>

#include "base/hash.h"
#include "campaign/mapgen/carve.h"
#include "campaign/mapgen/crowd.h"
#include "campaign/mapgen/marks.h"
#include "sim/actors/ground.h"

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
        marks_stamp_piece(draft, index, &draft->game->content->pieces.items[piece]);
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
            marks_scatter(draft, random_below(&draft->random, draft->layout.count), each->symbol[0],
                          each->size);
    for (int index = 0; index < draft->layout.count; index++)
        for (const char *symbol = draft->layout.cells[index].stop->holds; *symbol; symbol++)
            if (*symbol != ' ')
                marks_scatter(draft, index, *symbol, 1);
    marks_fill_placements(draft);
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
        marks_stamp_piece(&draft, 0, drawn);
    if (board_contains(&game->board, draft.map.sites[0].heart))
        keep_clear_round(&draft, draft.map.sites[0].heart);
    furnish(&draft, &stop->scatter);
    return finish(&draft);
}
