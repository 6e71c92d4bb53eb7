/* A copy of the scene as one actor knows it, on which forecasts run the real code. */
#include "sim/engine.h"

/* Every status that has a chance lands. The events say what the chance was. */
static int32_t always_lands(void *context, const dc_roll_info *roll)
{
    (void)context;
    (void)roll;
    return 1;
}

static game *scratch_new(const game *original)
{
    game *scratch = game_blank(original->content);
    scratch->world = or_abort(dc_world_new(NULL));
    dc_set_roll_hook(scratch->world, always_lands, NULL);
    return scratch;
}

/* Wiping the few tiles in use is far cheaper than wiping the board. */
static void clear_board(game *scratch, const board *original)
{
    board *board = &scratch->board;
    if (board->width != original->width || board->height != original->height) {
        board->width = original->width;
        board->height = original->height;
        ground_prepare(scratch);
        return;
    }
    LIST_EACH (const actor, each, scratch->actors)
        if (each->present)
            roster_set_occupant(scratch, each->at, NULL);
    LIST_EACH (const zone, each, scratch->zones)
        board->zones.items[board_index(board, each->at)] = 0;
}

static void copy_seen(game *scratch, const game *original, const actor *viewer)
{
    LIST_COPY(scratch->actors, original->actors);
    LIST_EACH (actor, each, scratch->actors)
        each->present = each->present && actor_sees(original, viewer, each->at);
    roster_index(scratch);
    scratch->zones.count = 0;
    LIST_EACH (const zone, each, original->zones)
        if (actor_sees(original, viewer, each->at)) {
            LIST_PUSH(scratch->zones, *each);
            scratch->board.zones.items[board_index(&scratch->board, each->at)] =
                scratch->zones.count;
        }
}

game *scratch_of(const game *original, const actor *viewer, forecast *sketch)
{
    if (!original->engine->scratch)
        original->engine->scratch = scratch_new(original);
    game *scratch = original->engine->scratch;
    const board *board = &original->board;
    world_or_abort(dc_world_copy(scratch->world, original->world));
    clear_board(scratch, board);
    const ground *known = is_player(original, viewer) ? &board->remembered : &board->terrain;
    LIST_COPY(scratch->board.terrain, *known);
    copy_seen(scratch, original, viewer);
    LIST_COPY(scratch->holdings, original->holdings);
    LIST_COPY(scratch->perks, original->perks);
    for (int table = 0; table < MENTION_TABLES; table++)
        LIST_COPY(scratch->bound[table], original->bound[table]);
    scratch->view = original->view;
    scratch->progress.sight_limit = original->progress.sight_limit;
    scratch->binding = original->binding;
    scratch->engine->sketch = sketch;
    event_clear_all(scratch);
    return scratch;
}
