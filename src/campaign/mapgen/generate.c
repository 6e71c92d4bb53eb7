/* Generates a district, in stages. Each has its own seed, whatever happened in those before. */
#include "base/hash.h"
#include "campaign/mapgen/draft.h"
#include "campaign/run.h"
#include "sim/actors/ground.h"

/* A heart may be a lever, so ways begin on the open ground beside it. */
static point anchor_of(const draft *draft, point heart)
{
    for (int way = 0; way < DIRECTION_COUNT && !is_open(draft, heart); way += 2)
        if (is_open(draft, point_step(heart, way)))
            return point_step(heart, way);
    return heart;
}

static void build_site(draft *draft, int index)
{
    progress *progress = campaign_progress(draft->game);
    cell *cell = &draft->layout.cells[index];
    int32_t piece = pick_one(&draft->random, &cell->stop->pieces);
    bool on_route = index < draft->plan->route.count;
    LIST_PUSH(progress->sites, (site){.stop = on_route ? index : -1,
                                      .piece = piece,
                                      .task = on_route ? cell->stop->task : TASK_NONE});
    if (piece == NO_REFERENCE)
        carve_room(draft, index);
    else
        stamp_piece(draft, index, &draft->game->content->pieces.items[piece]);
    cell->anchor = anchor_of(draft, progress->sites.items[index].heart);
}

static void join_sites(draft *draft)
{
    for (int index = 0; index < draft->layout.count; index++)
        for (int i = 0; i < COUNT_OF(draft->layout.cells[index].links); i++)
            if (draft->layout.cells[index].links[i] >= 0)
                carve_way(draft, draft->layout.cells[index].links[i], index);
    fill_pockets(draft);
}

static void mark_ends(draft *draft)
{
    game *game = draft->game;
    const cell *last = &draft->layout.cells[draft->plan->route.count - 1];
    campaign_progress(game)->entrance = draft->layout.cells[0].anchor;
    campaign_progress(game)->exit = last->stop->task == TASK_NONE ? last->anchor : NOWHERE;
    ground_set_terrain(game, campaign_progress(game)->exit, game->content->campaign.exit);
    tile_at(draft, campaign_progress(game)->entrance)->flags |= TILE_TAKEN;
}

static void furnish(draft *draft)
{
    LIST_EACH (const scatter, each, draft->plan->scatter)
        for (int patch = 0; patch < each->patches; patch++)
            strew(draft, random_below(&draft->random, draft->layout.count), each->symbol[0],
                  each->size);
    for (int index = 0; index < draft->layout.count; index++)
        for (const char *symbol = draft->layout.cells[index].stop->holds; *symbol; symbol++)
            if (*symbol != ' ')
                strew(draft, index, *symbol, 1);
    fill_placements(draft);
}

static void clear_sites(progress *progress)
{
    LIST_EACH (site, each, progress->sites) {
        LIST_FREE(each->breaches);
        LIST_FREE(each->extras);
    }
    progress->sites.count = 0;
}

void generate_district(game *game)
{
    const district *plan = current_district(game);
    draft draft = {game, plan, .random = random_from(game->seed, hash_text(HASH_START, plan->id))};
    clear_sites(campaign_progress(game));
    ground_reset(game, plan->columns * plan->cell_width + 2, plan->rows * plan->cell_height + 2,
                 plan->fill);
    draft.tiles = allocate((size_t)game->board.terrain.count * sizeof *draft.tiles);
    lay_out(plan, &draft.random, &draft.layout);
    for (int index = 0; index < draft.layout.count; index++)
        build_site(&draft, index);
    join_sites(&draft);
    mark_ends(&draft);
    furnish(&draft);
    free(draft.tiles);
    LIST_FREE(draft.placements);
    LIST_FREE(draft.queue);
}
