/* Making, copying and freeing worlds. */
#include "core/internal.h"

#include <stdlib.h>

static void *system_allocator(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    (void)old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static bool make_room_for_rules(dc_world *world, const tables *from)
{
    tables *to = &world->tables;
    return RESERVE(world, to->statuses, from->statuses.count) &&
           RESERVE(world, to->modes, from->modes.count) &&
           RESERVE(world, to->roles, from->roles.count) &&
           RESERVE(world, to->elements, from->elements.count) &&
           RESERVE(world, to->attributes, from->attributes.count) &&
           RESERVE(world, to->purposes, from->purposes.count);
}

/* A forged snapshot can match any stamp. With the counts equal too, its ids are still in range. */
static bool are_same_tables(const tables *one, const tables *other)
{
    return one->stamp == other->stamp && one->statuses.count == other->statuses.count &&
           one->modes.count == other->modes.count && one->roles.count == other->roles.count &&
           one->elements.count == other->elements.count &&
           one->attributes.count == other->attributes.count &&
           one->purposes.count == other->purposes.count;
}

static void copy_rules(dc_world *world, const dc_world *original)
{
    tables *to = &world->tables;
    const tables *from = &original->tables;
    memcpy(world->settings, original->settings, sizeof world->settings);
    world->mode = original->mode;
    if (are_same_tables(to, from))
        return;
    ASSIGN(to->statuses, from->statuses);
    ASSIGN(to->modes, from->modes);
    ASSIGN(to->roles, from->roles);
    ASSIGN(to->elements, from->elements);
    ASSIGN(to->attributes, from->attributes);
    ASSIGN(to->purposes, from->purposes);
    to->stamp = from->stamp;
}

static bool give_rules(dc_world *world, const dc_world *rules)
{
    if (!rules) {
        dci_reset_settings(world);
        return dci_add_preset_names(world) && dci_add_preset_modes(world) &&
               dci_add_preset_statuses(world);
    }
    if (!make_room_for_rules(world, &rules->tables))
        return false;
    copy_rules(world, rules);
    return true;
}

dc_world *dc_world_new(const dc_world_def *def)
{
    dc_world_def own = {0};
    if (def && !dci_take_struct(GROWING_WORLD_DEF, &own, def))
        return NULL;
    allocator memory = {own.allocate ? own.allocate : system_allocator, own.context};
    dc_world *world = memory.allocate(memory.context, NULL, 0, sizeof *world);
    if (!world)
        return NULL;
    *world = (dc_world){.memory = memory, .first_free = NO_SLOT};
    dc_seed(world, 1);
    if (give_rules(world, own.rules))
        return world;
    dc_world_free(world);
    return NULL;
}

void dci_release(dc_world *world)
{
    for (int32_t slot = 0; slot < world->slots_made; slot++)
        dci_free_actor(world, &world->actors.items[slot]);
    for (int32_t i = 0; i < world->backups.count; i++)
        dci_free_actor(world, &world->backups.items[i]);
    RELEASE(world, world->tables.statuses);
    RELEASE(world, world->tables.modes);
    RELEASE(world, world->tables.roles);
    RELEASE(world, world->tables.elements);
    RELEASE(world, world->tables.attributes);
    RELEASE(world, world->tables.purposes);
    RELEASE(world, world->actors);
    RELEASE(world, world->team_relations);
    RELEASE(world, world->deadlines);
    RELEASE(world, world->events);
    RELEASE(world, world->events_lent);
    RELEASE(world, world->backups);
    RELEASE(world, world->outcomes);
}

void dc_world_free(dc_world *world)
{
    if (!world)
        return;
    allocator memory = world->memory;
    dci_release(world);
    dci_free(&memory, world, sizeof *world);
}

static bool make_room_for_actors(dc_world *scratch, const dc_world *world)
{
    if (!dci_make_slots(scratch, world->actors.count))
        return false;
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        if (!dci_make_room_to_copy(scratch, &scratch->actors.items[slot],
                                   &world->actors.items[slot]))
            return false;
    return true;
}

dc_error dc_world_copy(dc_world *scratch, const dc_world *world)
{
    if (scratch == world)
        return DC_ERROR_ARGUMENT;
    if (!make_room_for_rules(scratch, &world->tables) || !make_room_for_actors(scratch, world) ||
        !RESERVE(scratch, scratch->team_relations, world->team_relations.count))
        return DC_ERROR_MEMORY;
    copy_rules(scratch, world);
    scratch->now = world->now;
    scratch->random = world->random;
    scratch->last_action = world->last_action;
    scratch->last_order = world->last_order;
    scratch->first_free = world->first_free;
    scratch->actors.count = world->actors.count;
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        dci_copy_actor(&scratch->actors.items[slot], &world->actors.items[slot]);
    ASSIGN(scratch->team_relations, world->team_relations);
    ASSIGN(scratch->deadlines, world->deadlines);
    scratch->events.count = scratch->events_lent.count = scratch->events_read = 0;
    return DC_OK;
}

int32_t dc_scale(int32_t amount, int32_t percent)
{
    return saturated(scaled(amount, percent, 100));
}
