/* One actor as bytes: whole, for another world, or as a client may see it.
 *
 * Reading goes into a spare record, which is checked as a snapshot's actors are, on the clock of
 * the world that wrote it. Only then is it fitted to this world: a whole actor is cut loose from
 * its old world and added, and a client's takes the slot that it has on the server. No rule lives
 * here. */
#include "actors.h"
#include "attributes.h"
#include "reserve.h"
#include "revive.h"
#include "snapshot_check.h"
#include "statuses.h"
#include "stored.h"
#include "teams.h"

enum {
    ACTOR_MARK = 0x41434421,
    LONGEST_LEAP = 32768, /* the most slots that one record adds, so a false one asks little */
};

/* Stands for an instigator in another world. It is never a handle in this one. */
#define STRANGER UINT64_MAX

/* Writing */

/* FNV-1a, over the name and the zero that ends it. */
static uint32_t mix_name(uint32_t hash, const char *name)
{
    do
        hash = (hash ^ (unsigned char)*name) * UINT32_C(16777619);
    while (*name++);
    return hash;
}

/* A hash of all that gives an actor's ids their meaning. An empty name ends each set. */
static uint32_t names_hash(const dc_world *world)
{
    uint32_t hash = UINT32_C(2166136261);
    for (int names = DC_NAMES_ROLE; names <= DC_NAMES_ATTRIBUTE; names++) {
        const labels *set = &world->tables.labels[names];
        for (int32_t id = 0; id < set->count; id++)
            hash = mix_name(hash, set->items[id].text);
        hash = mix_name(hash, "");
    }
    for (int32_t id = 0; id < world->tables.statuses.count; id++)
        hash = mix_name(hash, def_of(world, id)->name);
    return hash;
}

/* A dose is sent as a plain status that ends when the dose would. */
static void put_seen_statuses(encoder *to, const dc_world *world, const actor_record *self)
{
    dci_codec_write_count(to, self->lists.instances.count);
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        status_instance seen = self->lists.instances.items[i];
        dc_time left = dci_status_time_left(world, &seen);
        left = left == DC_FOREVER ? left : least(left, DC_MAX_SPAN);
        seen.ends = seen.inactive ? left : end_of(world, left);
        /* A status that the actor gave itself excuses nothing, which a forecast must know. */
        seen.cause.instigator =
            seen.cause.instigator == self->info.id ? self->info.id : DC_ENVIRONMENT;
        dci_codec_write(to, &seen, dci_stored_seen_status);
    }
}

static size_t put_actor(encoder to, const dc_world *world, const actor_header *header)
{
    const actor_record *self = find_actor(world, header->handle);
    dci_codec_write_header(&to, ACTOR_MARK);
    dci_codec_write(&to, header, dci_stored_actor_header);
    if (self && header->detail == DC_DETAIL_WHOLE) {
        dci_codec_write(&to, self, dci_stored_actor);
    } else if (self) {
        dci_codec_write(&to, self, dci_stored_seen);
        put_seen_statuses(&to, world, self);
    }
    dci_codec_write_checksum(&to);
    return to.size;
}

static bool is_handle(dc_actor handle)
{
    return within((int64_t)(handle >> 32), 1, INT32_MAX) && (uint32_t)handle < DC_MAX_ACTORS;
}

size_t dc_actor_save(const dc_world *world, dc_actor actor, dc_detail detail, void *buffer,
                     size_t capacity)
{
    actor_header header = {(int32_t)detail, names_hash(world), world->now, actor,
                           !find_actor(world, actor)};
    if (!is_handle(actor) ||
        (detail != DC_DETAIL_CLIENT && (detail != DC_DETAIL_WHOLE || header.gone)))
        return 0;
    size_t size = put_actor((encoder){0}, world, &header);
    if (buffer && size <= capacity)
        put_actor((encoder){.out = buffer}, world, &header);
    return size;
}

/* Reading */

/* Gives what a client is not told the values that say so. */
static void fill_in_unseen(actor_record *read)
{
    for (int32_t i = 0; i < read->lists.instances.count; i++)
        read->lists.instances.items[i].next_tick = DC_FOREVER;
    read->downing_wound = (dc_wound){.cause = {.instigator = DC_ENVIRONMENT, .team = DC_NONE},
                                     .amount = 1,
                                     .relation = DC_RELATION_NONE,
                                     .status = DC_NONE};
}

static dc_error take_actor(decoder from, const dc_world *world, dc_detail detail,
                           actor_header *header, actor_record *read)
{
    dc_error error = dci_codec_open(&from, ACTOR_MARK);
    if (error != DC_OK)
        return error;
    dci_codec_read(&from, header, dci_stored_actor_header);
    if (from.version < 2 || header->detail != (int32_t)detail || !is_handle(header->handle) ||
        !within(header->now, 0, DC_MAX_TIME) || (header->gone && detail == DC_DETAIL_WHOLE))
        return DC_ERROR_SNAPSHOT;
    if (detail == DC_DETAIL_WHOLE) {
        dci_codec_read(&from, read, dci_stored_actor);
    } else if (!header->gone) {
        dci_codec_read(&from, read, dci_stored_seen);
        dci_codec_read(&from, read, dci_stored_seen_statuses);
        fill_in_unseen(read);
    }
    if (from.error != DC_OK || from.at != from.size)
        return from.error ? from.error : DC_ERROR_SNAPSHOT;
    if (header->names != names_hash(world))
        return DC_ERROR_NAME;

    dc_world writer = *world;
    writer.now = header->now;
    writer.last_order = UINT64_MAX;
    return header->gone || dci_snapshot_is_valid_actor(&writer, read) ? DC_OK : DC_ERROR_SNAPSHOT;
}

/* Moves the end of a timer onto another clock. */
static void shift_end(dc_time *end, dc_time by)
{
    if (*end != DC_FOREVER)
        *end = most(0, *end + by);
}

static void shift_times(actor_record *read, dc_time by)
{
    actor_lists *lists = &read->lists;
    dc_time *const ends[] = {&read->combat_ends,  &read->invulnerability_ends,
                             &read->lockout_ends, &read->timer_ends,
                             &read->bubble_ends,  &read->downing_wound.time};
    for (int32_t i = 0; i < LENGTH(ends); i++)
        shift_end(ends[i], by);
    for (int32_t i = 0; i < lists->instances.count; i++) {
        shift_end(&lists->instances.items[i].ends, lists->instances.items[i].inactive ? 0 : by);
        shift_end(&lists->instances.items[i].next_tick, by);
    }
    for (int32_t i = 0; i < lists->immunities.count; i++)
        shift_end(&lists->immunities.items[i].value, by);
    for (int32_t i = 0; i < lists->wounds.count; i++)
        shift_end(&lists->wounds.items[i].time, by);
}

/* A cause keeps its team and its source, as it does when its instigator is removed. */
static void estrange(dc_cause *cause, dc_actor old_self, dc_actor new_self)
{
    if (cause->instigator != DC_ENVIRONMENT)
        cause->instigator = cause->instigator == old_self ? new_self : STRANGER;
    cause->owner = DC_NOBODY;
    cause->action = 0;
}

static void cut_ties(actor_record *read, const actor_header *header, dc_actor new_self)
{
    actor_lists *lists = &read->lists;
    if (read->info.reviver)
        read->timer_ends = header->now + read->paused_bleedout;
    read->info.owner = read->info.reviver = read->info.patient = DC_NOBODY;
    lists->offences.count = 0;
    read->turning_action = 0;
    memset(read->offending_actions, 0, sizeof read->offending_actions);
    estrange(&read->downing_wound.cause, header->handle, new_self);
    for (int32_t i = 0; i < lists->instances.count; i++)
        estrange(&lists->instances.items[i].cause, header->handle, new_self);
    for (int32_t i = 0; i < lists->wounds.count; i++)
        estrange(&lists->wounds.items[i].cause, header->handle, new_self);
    for (int32_t i = 0; i < lists->grudges.count; i++)
        lists->grudges.items[i].value = (int64_t)STRANGER;
}

/* Moves the record into a slot, which keeps its handle, its pets and its place in the world's
 * lists. The record takes the slot's old lists, to be freed. A deadline that has passed falls due
 * at once. */
static void move_in(dc_world *world, actor_record *slot, actor_record *read)
{
    actor_record old = *slot;
    *slot = *read;
    read->lists = old.lists;
    slot->info.id = old.info.id;
    slot->info.patient = old.info.patient;
    slot->info.pet_count = old.info.pet_count;
    slot->info.grudge_count = slot->lists.grudges.count;
    slot->generation = old.generation;
    slot->next_free = slot->next_pet = slot->previous_pet = NO_SLOT;
    slot->first_pet = old.first_pet;
    slot->heap_index = old.heap_index;
    slot->changed = old.changed;
    slot->next_changed = old.next_changed;

    slot->timer_ends = most(slot->timer_ends, world->now + 1);
    for (int32_t i = 0; i < slot->lists.instances.count; i++) {
        status_instance *each = &slot->lists.instances.items[i];
        each->order = ++world->last_order;
        each->ends = each->inactive ? each->ends : most(each->ends, world->now + 1);
    }
    slot->timer_order = ++world->last_order;
    dci_teams_move(world, slot, slot->info.team);
    dci_teams_link_pet(world, slot);
    dci_attributes_refresh(world, slot);
}

static dc_error add_whole(dc_world *world, const actor_header *header, actor_record *read,
                          dc_actor *handle)
{
    if (world->first_free == NO_SLOT && world->actors.count >= DC_MAX_ACTORS)
        return DC_ERROR_LIMIT;
    actor_record *slot = dci_actors_take_slot(world);
    if (!slot)
        return DC_ERROR_MEMORY;
    *handle = slot->info.id;
    cut_ties(read, header, *handle);
    shift_times(read, world->now - header->now);
    move_in(world, slot, read);
    return DC_OK;
}

/* Whether the client has the owner and the reviver that a record names, in a state to be so. */
static bool can_link(const dc_world *world, dc_actor handle, const actor_record *read)
{
    const actor_record *owner = find_actor(world, read->info.owner);
    const actor_record *reviver = find_actor(world, read->info.reviver);
    if (read->info.owner &&
        (!owner || slot_of(owner) == (int32_t)(uint32_t)handle ||
         dci_teams_check_owner(world, find_actor(world, handle), owner) != DC_OK))
        return false;
    return !read->info.reviver || (reviver && slot_of(reviver) != (int32_t)(uint32_t)handle &&
                                   reviver->info.state == DC_STATE_UP);
}

/* The slot for a server's handle, empty unless that actor is in it. NULL if memory fails. */
static actor_record *claim_slot(dc_world *world, dc_actor handle)
{
    int32_t index = (int32_t)(uint32_t)handle;
    if (!dci_actors_reserve_slots(world, index + 1) || !reserve_events(world, 2))
        return NULL;
    for (; world->actors.count <= index; world->actors.count++) {
        world->actors.items[world->actors.count].changed = CHANGE_NONE;
        dci_actors_clear_slot(&world->actors.items[world->actors.count], 0);
    }
    actor_record *slot = &world->actors.items[index];
    if (slot->info.id && slot->info.id != handle && !dci_actors_vacate(world, slot, 0))
        return NULL;
    for (int32_t *link = &world->first_free; *link != NO_SLOT;
         link = &world->actors.items[*link].next_free)
        if (*link == index) {
            *link = slot->next_free;
            break;
        }
    slot->info.id = handle;
    slot->generation = (int32_t)(handle >> 32);
    return slot;
}

/* Whoever is in the handle's slot, or NULL. */
static actor_record *occupant_of(const dc_world *world, dc_actor handle)
{
    int32_t index = (int32_t)(uint32_t)handle;
    return index < world->actors.count && world->actors.items[index].info.id
               ? &world->actors.items[index]
               : NULL;
}

/* Makes the slot's revive the one that the record tells of. Whomever the new reviver was reviving
 * goes back to bleeding out, until its own record comes. */
static void relink_revive(dc_world *world, actor_record *slot, const actor_record *read)
{
    actor_record *old_reviver = find_actor(world, slot->info.reviver);
    actor_record *reviver = find_actor(world, read->info.reviver);
    if (old_reviver)
        old_reviver->info.patient = DC_NOBODY;
    else if (read->info.state != DC_STATE_UP)
        dci_revive_cancel(world, slot, DC_REASON_CANCELLED, NULL);
    if (reviver) {
        dci_revive_cancel(world, reviver, DC_REASON_CANCELLED, NULL);
        reviver->info.patient = slot->info.id;
    }
}

/* A revive is told by the patient's record alone, so that its two ends always agree. */
static dc_error mirror(dc_world *world, const actor_header *header, actor_record *read)
{
    if (header->now > world->now)
        return DC_ERROR_STATE;
    actor_record *occupant = occupant_of(world, header->handle);
    if (occupant && occupant->info.id > header->handle)
        return DC_OK; /* old news: a later actor has the slot */
    if (header->gone)
        return !occupant || dci_actors_vacate(world, occupant, 0) ? DC_OK : DC_ERROR_MEMORY;
    if ((int32_t)(uint32_t)header->handle - world->actors.count > LONGEST_LEAP)
        return DC_ERROR_LIMIT;
    if (!can_link(world, header->handle, read))
        return DC_ERROR_ACTOR;
    actor_record *slot = claim_slot(world, header->handle);
    if (!slot)
        return DC_ERROR_MEMORY;
    relink_revive(world, slot, read);
    dci_teams_leave_owner(world, slot);
    move_in(world, slot, read);
    return DC_OK;
}

dc_error dc_actor_load(dc_world *world, const void *bytes, size_t size, dc_detail detail,
                       dc_actor *actor)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (detail != DC_DETAIL_WHOLE && detail != DC_DETAIL_CLIENT)
        return DC_ERROR_ARGUMENT;
    decoder from = {.in = bytes, .size = bytes ? size : 0, .memory = &world->memory};
    actor_header header = {0};
    actor_record read = {0};
    dc_error error = take_actor(from, world, detail, &header, &read);
    dc_actor handle = header.handle;
    if (error == DC_OK)
        error = detail == DC_DETAIL_WHOLE ? add_whole(world, &header, &read, &handle)
                                          : mirror(world, &header, &read);
    dci_actors_free_lists(world, &read);
    if (actor && error == DC_OK)
        *actor = handle;
    return error;
}
