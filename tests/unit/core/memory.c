/* The host's allocator: failures change nothing, nothing leaks, and a warm world asks for nothing.
 */
#include "brawl.h"

#include <stdlib.h>

static struct {
    int allocations;
    int fail_in; /* counts down to the one that fails */
    size_t held;
} heap;

static void *allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    HOLDS(context == &heap);
    if (new_size && heap.fail_in && !--heap.fail_in)
        return NULL;
    heap.held += new_size - old_size;
    if (!new_size) {
        free(block);
        return NULL;
    }
    heap.allocations++;
    return realloc(block, new_size);
}

static const dc_world_def counted = {sizeof counted, allocate, &heap, NULL};

typedef dc_error operation(brawl *fight, dc_world *in);

/* Runs it on fresh copies of the arena, which have no spare room, failing each allocation in turn.
   After a failure it must still succeed. Returns how many failed. */
static int fail_in_turn(operation *run, const brawl *fight)
{
    dc_world *expected = dc_world_new(NULL);
    OK(dc_world_copy(expected, world));
    brawl hand = *fight;
    dc_error result = run(&hand, expected);
    uint64_t events = drain(expected);

    int failures = 0;
    for (bool failed = true; failed; failures += failed) {
        dc_world *trial = dc_world_new(&counted);
        OK(dc_world_copy(trial, world));
        hand = *fight;
        heap.fail_in = failures + 1;
        dc_error error = run(&hand, trial);
        failed = !heap.fail_in;
        heap.fail_in = 0;
        if (failed) {
            IS(error, DC_ERROR_MEMORY);
            HOLDS(dc_world_hash(trial) == dc_world_hash(world) && !dc_next_event(trial));
            hand = *fight;
            error = run(&hand, trial);
        }
        IS(error, result);
        HOLDS(dc_world_hash(trial) == dc_world_hash(expected) && drain(trial) == events);
        dc_world_free(trial);
        IS((int64_t)heap.held, 0);
    }
    dc_world_free(expected);
    return failures;
}

static dc_error forecast_action(brawl *fight, dc_world *in)
{
    dc_hit hits[4];
    for (int i = 0; i < COUNT(hits); i++)
        hits[i] = brawl_hit(fight, in);
    return dc_forecast_action(in, hits, COUNT(hits), NULL);
}

TEST_EACH("failing each allocation in a fight gives an error and an unchanged world", seed, 6)
{
    brawl fight = begin_brawl(NULL, seed);
    int failures = 0;
    for (int move = 0; move < 300; move++) {
        failures += fail_in_turn(brawl_move, &fight);
        if (move % 10 == 0)
            failures += fail_in_turn(forecast_action, &fight);
        brawl_move(&fight, world);
    }
    HOLDS(failures > 0);
}

static dc_world *source;

static dc_error copy_source(brawl *fight, dc_world *in)
{
    (void)fight;
    return dc_world_copy(in, source);
}

static dc_error load_source(brawl *fight, dc_world *in)
{
    static unsigned char bytes[1 << 18];
    (void)fight;
    return dc_world_load(in, bytes, dc_world_save(source, bytes, sizeof bytes));
}

static dc_error apply_source(brawl *fight, dc_world *in)
{
    static unsigned char bytes[1 << 18];
    (void)fight;
    return dc_apply_rules(in, bytes, dc_world_save(source, bytes, sizeof bytes));
}

/* Adds a wounded actor, whole or for a client, in a slot that the arena lacks. */
static dc_error take_actor(dc_world *in, dc_detail detail)
{
    unsigned char bytes[1024];
    dc_world *from = dc_world_new(NULL);
    OK(dc_world_copy(from, world));
    dc_hit hit = MAKE_HIT(DC_ENVIRONMENT, DC_NOBODY, .amount = 1, .status = "poison");
    OK(dc_add_actor(from, &(dc_actor_def){.size = sizeof(dc_actor_def)}, &hit.target));
    OK(dc_resolve(from, &hit, NULL));
    size_t size = dc_actor_save(from, hit.target, detail, bytes, sizeof bytes);
    dc_world_free(from);
    return dc_actor_load(in, bytes, size, detail, NULL);
}

static dc_error take_whole(brawl *fight, dc_world *in)
{
    (void)fight;
    return take_actor(in, DC_DETAIL_WHOLE);
}

static dc_error take_mirror(brawl *fight, dc_world *in)
{
    (void)fight;
    return take_actor(in, DC_DETAIL_CLIENT);
}

static dc_error add_mode(brawl *fight, dc_world *in)
{
    dc_mode_def def = blank_mode("novel");
    (void)fight;
    return dc_define_mode(in, &def, NULL);
}

static dc_error add_status(brawl *fight, dc_world *in)
{
    dc_status_def def = blank_status("novel");
    (void)fight;
    return dc_define_status(in, &def, NULL);
}

static dc_error add_element(brawl *fight, dc_world *in)
{
    (void)fight;
    return dc_add_name(in, DC_NAMES_ELEMENT, "acid", NULL);
}

TEST("so it is with copying, loading and defining")
{
    operation *const operations[] = {copy_source, load_source, apply_source, take_whole,
                                     take_mirror, add_mode,    add_status,   add_element};
    brawl fight = begin_brawl(NULL, 1);
    for (int move = 0; move < 300; move++)
        brawl_move(&fight, world);
    source = world;
    world = NULL;
    begin("off");
    for (int i = 0; i < COUNT(operations); i++)
        HOLDS(fail_in_turn(operations[i], &fight) > 0 || i > 4);
    dc_world_free(source);
}

TEST("a world that cannot be made leaves nothing behind")
{
    int failures = 0;
    for (heap.fail_in = 1; !(world = dc_world_new(&counted)); heap.fail_in = ++failures + 1)
        IS((int64_t)heap.held, 0);
    HOLDS(failures > 0 && heap.fail_in > 0);
}

TEST("once warm, hits, forecasts, ticks and copies allocate nothing")
{
    begin_with(&counted, "siege");
    dc_world *scratch = dc_world_new(&counted);
    dc_actor ally = join_fighting(ALLIES);
    for (int round = 0; round < 100; round++) {
        if (round == 20)
            heap.allocations = 0;
        FORECAST(you, ally, SPLASH, .amount = 5, .status = "burn");
        HIT(you, ally, SPLASH, .amount = 5, .status = "poison", .dose = 2, .every = 100, .step = 1);
        HEAL(you, ally, .amount = 50);
        advance(500);
        OK(dc_world_copy(scratch, world));
    }
    IS(heap.allocations, 0);
    dc_world_free(scratch);
}
