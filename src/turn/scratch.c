/* Copies the scene as one actor knows it: only the actors, zones, fuses and arrivals in its sight,
 * with any disguise taken for the truth. The player also knows the squad, its own fuses, and the
 * terrain as remembered. The content, binding, hooks and progress are borrowed, and only read. */
#include "turn/scratch.h"

#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"
#include "sim/senses.h"

static int32_t suppose(void *scratch, const dc_roll_info *roll)
{
    return game_roll(scratch, roll->source, roll->chance) ? 1 : roll->sides;
}

static game *scratch_new(void)
{
    game *scratch = allocate(sizeof *scratch);
    scratch->is_forecast = true;
    scratch->dealt_item = NO_REFERENCE;
    scratch->world = or_abort(dc_world_new(NULL));
    LIST_RESERVE(scratch->actors, ACTOR_LIMIT); /* so that pointers to actors stay valid */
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

static void copy_actors(game *scratch, const game *original, const actor *viewer)
{
    LIST_COPY(scratch->actors, original->actors);
    LIST_EACH (actor, each, scratch->actors)
        each->present = scratch_includes(original, viewer, each);
    roster_index(scratch);
    LIST_EACH (actor, each, scratch->actors)
        if (each->present && guise_fools(original, viewer, each))
            take_at_face_value(scratch, each);
}

static void copy_things(game *scratch, const game *original, const actor *viewer)
{
    scratch->zones.count = scratch->fuses.count = scratch->arrivals.count = 0;
    LIST_EACH (const zone, each, original->zones)
        if (actor_sees(original, viewer, each->at)) {
            LIST_PUSH(scratch->zones, *each);
            scratch->board.zones.items[board_index(&scratch->board, each->at)] =
                scratch->zones.count;
        }
    LIST_EACH (const charge, each, original->fuses)
        if (each->cause.instigator == viewer->handle || actor_sees(original, viewer, each->at))
            LIST_PUSH(scratch->fuses, *each);
    LIST_EACH (const arrival, each, original->arrivals)
        if (actor_sees(original, viewer, each->at))
            LIST_PUSH(scratch->arrivals, *each);
    LIST_COPY(scratch->riders, original->riders);
    LIST_COPY(scratch->holdings, original->holdings);
    LIST_COPY(scratch->perks, original->perks);
}

static void copy_board(game *scratch, const game *original, const actor *viewer)
{
    const board *board = &original->board;
    bool remembers = actor_is_player(original, viewer) && !original->is_forecast;
    scratch->board.width = board->width;
    scratch->board.height = board->height;
    scratch->board.is_open = board->is_open;
    ground_prepare(scratch);
    LIST_COPY(scratch->board.terrain, *(remembers ? &board->remembered : &board->terrain));
    LIST_COPY(scratch->board.remembered, scratch->board.terrain);
    scratch->view = original->view;
    scratch->sees_all = original->sees_all;
}

game *scratch_copy(game *scratch, const game *original, const actor *viewer)
{
    if (!scratch)
        scratch = scratch_new();
    scratch->original = original;
    scratch->content = original->content;
    scratch->binding = original->binding;
    scratch->hooks = original->hooks;
    scratch->progress = original->progress;
    scratch->ai = original->ai;
    scratch->seed = original->seed;
    scratch->turns = original->turns;
    scratch->orders = original->orders;
    scratch->toil = original->toil;
    world_or_abort(dc_world_copy(scratch->world, original->world));
    dc_set_roll_hook(scratch->world, suppose, scratch);
    scratch->dice = (supposed_dice){.are_used = true};
    scratch->random = (random_stream){0};
    copy_board(scratch, original, viewer);
    copy_actors(scratch, original, viewer);
    copy_things(scratch, original, viewer);
    trace *trace = &scratch->trace;
    trace->is_on = false;
    trace->tiles.count = trace->chances.count = trace->acts.count = 0;
    event_clear_all(scratch);
    return scratch;
}

void scratch_seed(game *scratch, uint64_t seed)
{
    scratch->dice.are_used = false;
    scratch->random = random_from(seed, 0);
    dc_set_roll_hook(scratch->world, NULL, NULL);
    dc_seed(scratch->world, seed);
}

void scratch_free(game *scratch)
{
    if (!scratch)
        return;
    game_release_unstored(scratch);
    LIST_FREE(scratch->board.terrain);
    LIST_FREE(scratch->board.remembered);
    LIST_FREE(scratch->actors);
    LIST_FREE(scratch->holdings);
    LIST_FREE(scratch->fuses);
    LIST_FREE(scratch->riders);
    LIST_FREE(scratch->arrivals);
    LIST_FREE(scratch->zones);
    LIST_FREE(scratch->perks);
    free(scratch);
}
