/* Makes, copies and frees worlds.
 *
 * A copy reserves all its memory first and then assigns, so a failed copy changes nothing, and a
 * second copy into the same world reuses the memory. No rule lives here. */
#include "world.h"

#include <stdlib.h>

#include "actors.h"
#include "growth.h"
#include "presets.h"

static void *system_allocator(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    (void)old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static bool reserve_rules(dc_world *world, const rule_tables *from)
{
    rule_tables *to = &world->tables;
    for (int names = 0; names < LABEL_SETS; names++)
        if (!RESERVE(world, to->labels[names], from->labels[names].count))
            return false;
    return RESERVE(world, to->statuses, from->statuses.count) &&
           RESERVE(world, to->modes, from->modes.count);
}

/* The stamps decide. The counts are compared too, so that not even a forged stamp could leave an id
 * out of range. */
static bool are_same_tables(const rule_tables *one, const rule_tables *other)
{
    for (int names = 0; names < LABEL_SETS; names++)
        if (one->labels[names].count != other->labels[names].count)
            return false;
    return one->stamp == other->stamp && one->statuses.count == other->statuses.count &&
           one->modes.count == other->modes.count;
}

static void copy_rules(dc_world *world, const dc_world *original)
{
    rule_tables *to = &world->tables;
    const rule_tables *from = &original->tables;
    memcpy(world->settings, original->settings, sizeof world->settings);
    world->mode = original->mode;
    if (are_same_tables(to, from))
        return;
    to->stamp = from->stamp;
    ASSIGN(to->statuses, from->statuses);
    ASSIGN(to->modes, from->modes);
    for (int names = 0; names < LABEL_SETS; names++)
        ASSIGN(to->labels[names], from->labels[names]);
}

bool dci_world_take_rules(dc_world *world, const dc_world *rules)
{
    if (!reserve_rules(world, &rules->tables))
        return false;
    copy_rules(world, rules);
    return true;
}

dc_world *dc_world_new(const dc_world_def *def)
{
    dc_world_def own = {0};
    if (def && !dci_growth_take(GROWING_WORLD_DEF, &own, def))
        return NULL;
    allocator memory = {own.allocate ? own.allocate : system_allocator, own.context};
    dc_world *world = memory.allocate(memory.context, NULL, 0, sizeof *world);
    if (!world)
        return NULL;
    *world = (dc_world){.memory = memory, .first_free = NO_SLOT, .first_changed = NO_SLOT};
    dc_seed(world, 1);
    if (own.rules ? dci_world_take_rules(world, own.rules) : dci_presets_install(world))
        return world;
    dc_world_free(world);
    return NULL;
}

void dci_world_release(dc_world *world)
{
    for (int32_t slot = 0; slot < world->slots_made; slot++)
        dci_actors_free_lists(world, &world->actors.items[slot]);
    for (int32_t i = 0; i < world->backups.count; i++)
        dci_actors_free_lists(world, &world->backups.items[i]);
    RELEASE(world, world->tables.statuses);
    RELEASE(world, world->tables.modes);
    for (int names = 0; names < LABEL_SETS; names++)
        RELEASE(world, world->tables.labels[names]);
    RELEASE(world, world->actors);
    RELEASE(world, world->team_relations);
    RELEASE(world, world->team_modes);
    RELEASE(world, world->awaited);
    RELEASE(world, world->deadlines);
    RELEASE(world, world->events);
    RELEASE(world, world->events_being_read);
    RELEASE(world, world->backups);
    RELEASE(world, world->outcomes);
}

void dc_world_free(dc_world *world)
{
    if (!world || world->in_hook)
        return;
    allocator memory = world->memory;
    dci_world_release(world);
    dci_array_free(&memory, world, sizeof *world);
}

static bool reserve_actors(dc_world *scratch, const dc_world *world)
{
    if (!dci_actors_reserve_slots(scratch, world->actors.count))
        return false;
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        if (!dci_actors_reserve_copy(scratch, &scratch->actors.items[slot],
                                     &world->actors.items[slot]))
            return false;
    return true;
}

dc_error dc_world_copy(dc_world *scratch, const dc_world *world)
{
    if (scratch == world)
        return DC_ERROR_ARGUMENT;
    if (scratch->in_hook || world->forecasting)
        return DC_ERROR_BUSY;
    if (!reserve_rules(scratch, &world->tables) || !reserve_actors(scratch, world) ||
        !RESERVE(scratch, scratch->team_relations, world->team_relations.count) ||
        !RESERVE(scratch, scratch->team_modes, world->team_modes.count) ||
        !RESERVE(scratch, scratch->awaited, world->awaited.count))
        return DC_ERROR_MEMORY;
    copy_rules(scratch, world);
    scratch->now = world->now;
    scratch->random_state = world->random_state;
    scratch->last_action = world->last_action;
    scratch->last_order = world->last_order;
    scratch->last_event = world->last_event;
    scratch->first_free = world->first_free;
    scratch->first_changed = world->first_changed;
    scratch->actors.count = world->actors.count;
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        dci_actors_copy(&scratch->actors.items[slot], &world->actors.items[slot]);
    ASSIGN(scratch->team_relations, world->team_relations);
    ASSIGN(scratch->team_modes, world->team_modes);
    ASSIGN(scratch->awaited, world->awaited);
    ASSIGN(scratch->deadlines, world->deadlines);
    scratch->events.count = scratch->events_being_read.count = scratch->events_read = 0;
    return DC_OK;
}

int32_t dc_scale(int32_t amount, int32_t percent)
{
    return saturated(scaled(amount, percent, 100));
}

int32_t dc_version(void)
{
    return DC_VERSION;
}
