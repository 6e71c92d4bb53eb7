/* Copies the scene as one actor knows it: only the actors and zones in its sight, with any
 * disguise taken for the truth. The player also knows the squad, and the terrain as remembered.
 * The content, binding and hooks are borrowed, and only read. */
#include "sim/forecast/scratch.h"

#include <stdlib.h>

#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/guise.h"
#include "sim/actors/roster.h"
#include "sim/actors/senses.h"
#include "sim/state/hooks.h"

enum {
    WEAKNESS_MARGIN = 2, /* as for a burn on someone who is oiled */
    DOSE_HORIZON = 20 * TURN,
};

/* Every status that has a chance lands. The events say what the chance was. */
static int32_t always_lands(void *context, const dc_roll_info *roll)
{
    (void)context;
    (void)roll;
    return 1;
}

void scratch_roll_dice(game *scratch, bool rolls)
{
    scratch->supposes = !rolls;
    dc_set_roll_hook(scratch->world, rolls ? NULL : always_lands, NULL);
}

static game *scratch_new(void)
{
    game *scratch = allocate(sizeof *scratch);
    scratch->is_forecast = true;
    scratch->dealt_item = NO_REFERENCE;
    scratch->world = or_abort(dc_world_new(NULL));
    scratch_roll_dice(scratch, false);
    return scratch;
}

/* The creature that a disguised enemy passes for takes its place. */
static void take_at_face_value(game *scratch, actor *actor)
{
    int32_t kind = guise_of(scratch, actor);
    guise_drop(scratch, actor);
    roster_set_kind(scratch, actor, kind);
    roster_join(scratch, actor, (side)game_kind(scratch, actor)->side);
    while (dc_next_event(scratch->world))
        continue;
}

bool scratch_includes(const game *original, const actor *viewer, const actor *other)
{
    return other->present &&
           (actor_is_player(original, viewer) ? player_knows(original, other)
                                              : actor_sees(original, viewer, other->at));
}

static void copy_seen(game *scratch, const game *original, const actor *viewer)
{
    LIST_COPY(scratch->actors, original->actors);
    LIST_EACH (actor, each, scratch->actors)
        each->present = scratch_includes(original, viewer, each);
    roster_index(scratch);
    LIST_EACH (actor, each, scratch->actors)
        if (each->present && guise_fools(original, viewer, each))
            take_at_face_value(scratch, each);
    scratch->zones.count = 0;
    LIST_EACH (const zone, each, original->zones)
        if (actor_sees(original, viewer, each->at)) {
            LIST_PUSH(scratch->zones, *each);
            scratch->board.zones.items[board_index(&scratch->board, each->at)] =
                scratch->zones.count;
        }
}

game *scratch_copy(game *scratch, const game *original, const actor *viewer)
{
    const board *board = &original->board;
    if (!scratch)
        scratch = scratch_new();
    scratch->content = original->content;
    scratch->binding = original->binding;
    scratch->hooks = original->hooks;
    scratch->progress = original->progress;
    scratch->view = original->view;
    world_or_abort(dc_world_copy(scratch->world, original->world));
    scratch->board.width = board->width;
    scratch->board.height = board->height;
    ground_prepare(scratch);
    const ground *known = actor_is_player(original, viewer) ? &board->remembered : &board->terrain;
    LIST_COPY(scratch->board.terrain, *known);
    copy_seen(scratch, original, viewer);
    LIST_COPY(scratch->holdings, original->holdings);
    LIST_COPY(scratch->perks, original->perks);
    scratch->looks_ahead = false;
    scratch->fuses.count = scratch->trace.path.count = 0;
    scratch_clear(scratch);
    return scratch;
}

void scratch_clear(game *scratch)
{
    trace *trace = &scratch->trace;
    trace->broken.count = trace->unseen.count = trace->area.count = trace->chained.count =
        trace->chances.count = 0;
    event_clear_all(scratch);
}

void scratch_look_ahead(game *scratch, const game *original)
{
    scratch->looks_ahead = true;
    scratch->orders = original->orders;
    scratch->random = original->random;
    LIST_EACH (const charge, fuse, original->fuses)
        if (player_sees(original, fuse->at) ||
            fuse->cause.instigator == game_player(original)->handle)
            LIST_PUSH(scratch->fuses, *fuse);
    scratch->hooks->lend_minds(scratch, original);
}

/* The core is asked by letting time pass in a copy, but only if the doses could be enough. */
bool scratch_doses_fell(const game *scratch, dc_actor who)
{
    dc_status_state state;
    int64_t doses = 0;
    dc_time longest = 0;
    for (int32_t i = 0; dc_inspect_status(scratch->world, who, i, &state, sizeof state); i++)
        if (state.amount > 0) {
            doses += state.amount;
            longest = state.time_left > longest ? state.time_left : longest;
        }
    if (WEAKNESS_MARGIN * doses < dc_get_actor(scratch->world, who)->hp)
        return false;
    dc_world *later = or_abort(dc_world_new(NULL));
    world_or_abort(dc_world_copy(later, scratch->world));
    world_or_abort(dc_advance(later, longest < DOSE_HORIZON ? longest : DOSE_HORIZON));
    bool falls = dc_get_actor(later, who)->state != DC_STATE_UP;
    dc_world_free(later);
    return falls;
}

void scratch_free(game *scratch)
{
    if (!scratch)
        return;
    scratch->hooks->free_minds(scratch);
    game_release_unstored(scratch);
    LIST_FREE(scratch->fuses);
    LIST_FREE(scratch->board.terrain);
    LIST_FREE(scratch->actors);
    LIST_FREE(scratch->holdings);
    LIST_FREE(scratch->zones);
    LIST_FREE(scratch->perks);
    free(scratch);
}
