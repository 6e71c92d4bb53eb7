/* Loads for the library's benchmarks. Run each under cachegrind at two sizes and subtract. */
#include "core/dangerclose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARM_HITS = 100, DOSES_EACH = 5, STAGGER = 7919 };

static dc_world *world;
static long allocations;

static void require(bool condition)
{
    if (!condition) {
        fputs("library: a call failed\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static void *allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    (void)old_size;
    if (!new_size) {
        free(block);
        return NULL;
    }
    allocations++;
    return realloc(block, new_size);
}

static dc_actor add(int32_t team, uint32_t flags)
{
    dc_actor_def def = {.size = sizeof def, .team = team, .flags = flags, .max_hp = DC_MAX_AMOUNT};
    dc_actor actor;
    require(dc_add_actor(world, &def, &actor) == DC_OK);
    return actor;
}

static dc_hit player_shot(void)
{
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(world, add(0, DC_ACTOR_PLAYER), "musket");
    hit.amount = 10;
    return hit;
}

static void drain(void)
{
    while (dc_next_event(world))
        continue;
}

static void land(const dc_hit *hit, long count)
{
    for (long i = 0; i < count; i++) {
        require(dc_resolve(world, hit, NULL) == DC_OK);
        drain();
    }
}

static void afflict(dc_actor actor, dc_affliction affliction)
{
    dc_cause cause = dc_cause_of(world, DC_ENVIRONMENT, "gas");
    require(dc_afflict(world, actor, &cause, &affliction, NULL) == DC_OK);
    drain();
}

/* Mirrors whoever has changed. Returns the bytes that it took. */
static size_t tell(dc_world *client)
{
    size_t total = 0;
    for (dc_actor actor; (actor = dc_next_changed(world));) {
        unsigned char bytes[512];
        size_t size = dc_actor_save(world, actor, DC_DETAIL_CLIENT, bytes, sizeof bytes);
        require(size <= sizeof bytes &&
                dc_actor_load(client, bytes, size, DC_DETAIL_CLIENT, NULL) == DC_OK);
        total += size;
    }
    return total;
}

/* A player shoots an enemy. Prints how many allocations the warm hits made. */
static void hits(long count)
{
    dc_hit hit = player_shot();
    hit.target = add(1, 0);
    land(&hit, WARM_HITS);
    allocations = 0;
    land(&hit, count);
    printf("%ld\n", allocations);
}

/* A player shoots one of a crowd, and a client is told of whoever changed. Prints the most bytes
 * that one hit took. */
static void news(long actors, long count)
{
    dc_world *client = dc_world_new(NULL);
    require(client);
    dc_hit hit = player_shot();
    for (long i = 1; i < actors; i++)
        hit.target = add(1, 0);
    tell(client);
    size_t most = 0;
    for (long i = 0; i < count; i++) {
        land(&hit, 1);
        size_t size = tell(client);
        most = size > most ? size : most;
    }
    require(dc_get_actor(client, hit.target)->hp == dc_get_actor(world, hit.target)->hp);
    printf("%zu\n", most);
    dc_world_free(client);
}

/* Copies of a squad's fight into one scratch world: each actor has a full recap and a status. */
static void copies(long actors, long count)
{
    dc_world *scratch = dc_world_new(NULL);
    dc_hit hit = player_shot();
    for (long i = 1; i < actors; i++) {
        hit.target = add(1, 0);
        land(&hit, WARM_HITS);
        afflict(hit.target, dc_affliction_of(dc_find(world, DC_NAMES_STATUS, "poison")));
    }
    for (long i = 0; i < count; i++)
        require(scratch && dc_world_copy(scratch, world) == DC_OK);
    dc_world_free(scratch);
}

/* Steps of the clock with nothing due, while every actor has a status running. */
static void idle(long actors, long steps)
{
    int32_t blind = dc_find(world, DC_NAMES_STATUS, "blind");
    for (long i = 0; i < actors; i++)
        afflict(add(1, 0), (dc_affliction){.status = blind, .duration = DC_MAX_SPAN});
    for (long i = 0; i < steps; i++)
        require(dc_advance(world, 1) == DC_OK);
}

/* Adds actors, hits each, then saves and loads the world. */
static void crowd(long actors)
{
    dc_hit hit = player_shot();
    for (long i = 0; i < actors; i++) {
        hit.target = add(1, 0);
        land(&hit, 1);
    }
    size_t size = dc_world_save(world, NULL, 0);
    void *bytes = malloc(size);
    require(bytes && dc_world_save(world, bytes, size) == size);
    require(dc_world_load(world, bytes, size) == DC_OK);
    free(bytes);
}

/* Doses that are applied, tick four times at staggered moments, and end. */
static void doses(long count)
{
    int32_t poison = dc_find(world, DC_NAMES_STATUS, "poison");
    dc_actor actor = DC_NOBODY;
    for (long i = 0; i < count; i++) {
        if (i % DOSES_EACH == 0)
            actor = add(1, 0);
        dc_time every = 1000 + (dc_time)i * STAGGER % 1000;
        afflict(actor, (dc_affliction){.status = poison, .amount = 8, .every = every, .step = 2});
    }
    while (dc_next_deadline(world) != DC_FOREVER) {
        require(dc_advance(world, 16) == DC_OK);
        drain();
    }
}

int main(int argc, char **argv)
{
    const char *load = argc > 2 ? argv[1] : "";
    long count = argc > 2 ? strtol(argv[argc - 1], NULL, 10) : 0;
    world = dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .allocate = allocate});
    require(world && dc_set_team_relation(world, 0, 2, DC_RELATION_FRIEND) == DC_OK);
    if (!strcmp(load, "hits")) {
        hits(count);
    } else if (!strcmp(load, "advance") && argc == 4) {
        idle(strtol(argv[2], NULL, 10), count);
    } else if (!strcmp(load, "news") && argc == 4) {
        news(strtol(argv[2], NULL, 10), count);
    } else if (!strcmp(load, "copies") && argc == 4) {
        copies(strtol(argv[2], NULL, 10), count);
    } else if (!strcmp(load, "actors")) {
        crowd(count);
    } else if (!strcmp(load, "statuses")) {
        doses(count);
    } else {
        fputs("usage: library hits N | advance ACTORS N | news ACTORS N | copies ACTORS N | "
              "actors N | statuses N\n",
              stderr);
        return 2;
    }
    dc_world_free(world);
    return EXIT_SUCCESS;
}
