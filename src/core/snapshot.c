/* A world as bytes, by the tables of stored.c. Loading reads into a temporary world, checks it, and
 * only then copies it over the host's. No rule lives here. */
#include "actors.h"
#include "attributes.h"
#include "settings.h"
#include "snapshot_check.h"
#include "stored.h"
#include "teams.h"

enum { SNAPSHOT_MARK = 0x57434421 };

static encoder put_world(encoder to, const dc_world *world)
{
    dci_codec_write_header(&to, SNAPSHOT_MARK);
    dci_codec_write(&to, world, dci_stored_world);
    dci_codec_write_checksum(&to);
    return to;
}

size_t dc_world_save(const dc_world *world, void *buffer, size_t capacity)
{
    size_t size = put_world((encoder){0}, world).size;
    if (buffer && size <= capacity)
        put_world((encoder){.out = buffer}, world);
    return size;
}

uint64_t dc_world_hash(const dc_world *world)
{
    return dci_codec_hash(world, dci_stored_world);
}

uint64_t dc_rules_hash(const dc_world *world)
{
    return dci_codec_hash(world, dci_stored_rules);
}

static dc_error take_world(decoder from, dc_world *world)
{
    dc_error error = dci_codec_open(&from, SNAPSHOT_MARK);
    if (error != DC_OK)
        return error;
    dci_codec_read(&from, world, dci_stored_world);
    world->slots_made = world->actors.count;
    if (from.error != DC_OK)
        return from.error;
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        dci_stored_upgrade(world, &world->actors.items[slot], from.version);
    if (from.at != from.size || dci_snapshot_flaw(world))
        return DC_ERROR_SNAPSHOT;
    return RESERVE(world, world->deadlines, world->actors.count) ? DC_OK : DC_ERROR_MEMORY;
}

/* Works out what a snapshot does not hold: counts, lists of pets, attributes and deadlines. */
static void derive_actors(dc_world *world)
{
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        dci_actors_clear_links(&world->actors.items[slot]);
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        actor_record *self = &world->actors.items[slot];
        if (!self->info.id)
            continue;
        self->info.grudge_count = self->lists.grudges.count;
        dci_teams_link_pet(world, self);
        dci_attributes_refresh(world, self);
    }
}

dc_error dc_world_load(dc_world *world, const void *bytes, size_t size)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    dc_world staged = {.memory = world->memory, .first_changed = NO_SLOT};
    decoder from = {.in = bytes, .size = bytes ? size : 0, .memory = &staged.memory};
    dci_settings_reset(&staged);
    dc_error error = take_world(from, &staged);
    if (error == DC_OK) {
        derive_actors(&staged);
        /* Its stamp differs from the world's whatever the bytes are, so its tables are copied. */
        staged.tables.stamp = dc_rules_hash(&staged);
        staged.tables.stamp += staged.tables.stamp == world->tables.stamp;
        error = dc_world_copy(world, &staged);
    }
    dci_world_release(&staged);
    return error;
}
