/* One actor as bytes: whole, for another world, or as a client may see it.
 *
 * Reading goes into a spare record, which is checked as a snapshot's actors are, on the clock of
 * the world that wrote it. Only then is it fitted to this world: a whole actor is cut loose from
 * its old world and added, and a client's takes the slot that it has on the server.
 *
 * The bytes carry a glossary of the ids that they use, so the two worlds may number their names
 * differently. A mirror remembers who names whom as owner or reviver, and links the two whenever it
 * has both, so records may come in any order. No rule lives here. */

#include "actors.h"
#include "attributes.h"
#include "names.h"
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

/* How many names of each set have the same id in every world, and so need no glossary. */
static const int32_t fixed_names[LABEL_SETS] = {[DC_NAMES_ROLE] = DC_ROLE_SUMMON + 1,
                                                [DC_NAMES_ELEMENT] = DC_ELEMENT_LIGHTNING + 1,
                                                [DC_NAMES_ATTRIBUTE] = DC_ATTACK_TIME + 1};

/* Writing */

/* The ids that an actor uses, each once. */
typedef struct usage {
    bool used[LABEL_SETS][DC_MAX_NAMES];
    int32_t count;
} usage;

static void use(usage *found, dc_names names, int64_t id)
{
    if (id < fixed_names[set_of(names)] || found->used[set_of(names)][id])
        return;
    found->used[set_of(names)][id] = true;
    found->count++;
}

/* translate_ids() must change each id that this finds. */
static void find_ids(usage *found, const actor_record *self, bool whole)
{
    const actor_lists *lists = &self->lists;
    use(found, DC_NAMES_ROLE, self->info.role);
    for (int32_t id = 0; id < DC_MAX_ATTRIBUTES; id++)
        if (self->base[id] != 0)
            use(found, DC_NAMES_ATTRIBUTE, id);
    for (int32_t i = 0; i < lists->traits.count; i++) {
        int64_t key = (int64_t)lists->traits.items[i].key;
        use(found, names_of_trait((dc_trait)(key / DC_MAX_NAMES)), key % DC_MAX_NAMES);
    }
    for (int32_t i = 0; i < lists->immunities.count; i++)
        use(found, DC_NAMES_STATUS, (int64_t)lists->immunities.items[i].key);
    for (int32_t i = 0; i < lists->instances.count; i++)
        use(found, DC_NAMES_STATUS, lists->instances.items[i].status);
    for (int32_t i = 0; whole && i < lists->wounds.count; i++)
        use(found, DC_NAMES_STATUS, lists->wounds.items[i].status);
    if (whole && self->info.state == DC_STATE_DOWNED)
        use(found, DC_NAMES_STATUS, self->downing_wound.status);
}

static void put_glossary(encoder *to, const dc_world *world, const actor_record *self, bool whole)
{
    usage found = {.count = 0};
    if (self)
        find_ids(&found, self, whole);
    dci_codec_write_count(to, found.count);
    for (int32_t set = 0; found.count > 0 && set < LABEL_SETS; set++)
        for (int32_t id = 0, count = dc_count(world, names_in(set)); id < count; id++)
            if (found.used[set][id]) {
                used_name used = {set, id, ""};
                dci_names_copy(used.text, sizeof used.text, dc_name(world, names_in(set), id));
                dci_codec_write(to, &used, dci_stored_used_name);
            }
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
    put_glossary(&to, world, self, header->detail == DC_DETAIL_WHOLE);
    if (self && header->detail == DC_DETAIL_WHOLE) {
        dci_codec_write(&to, self, dci_stored_actor);
    } else if (self) {
        dci_codec_write(&to, self, dci_stored_seen);
        put_seen_statuses(&to, world, self);
    }
    dci_codec_write_checksum(&to);
    return to.size;
}

size_t dc_actor_save(const dc_world *world, dc_actor actor, dc_detail detail, void *buffer,
                     size_t capacity)
{
    actor_header header = {.detail = (int32_t)detail,
                           .now = world->now,
                           .handle = actor,
                           .gone = !find_actor(world, actor)};
    if (!is_handle(actor) ||
        (detail != DC_DETAIL_CLIENT && (detail != DC_DETAIL_WHOLE || header.gone)))
        return 0;
    size_t size = put_actor((encoder){0}, world, &header);
    if (buffer && size <= capacity)
        put_actor((encoder){.out = buffer}, world, &header);
    return size;
}

/* Reading */

/* FNV-1a, over the name and the zero that ends it. */
static uint32_t mix_name(uint32_t hash, const char *name)
{
    do
        hash = (hash ^ (unsigned char)*name) * UINT32_C(16777619);
    while (*name++);
    return hash;
}

/* Version 2 has no glossary, but this hash of all the writer's names. An empty name ends each set.
 */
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

typedef struct translation {
    const dc_world *world;
    const actor_header *header;
    dc_error error; /* the first */
} translation;

/* This world's id for one of the writer's; 0 after an error. */
static int32_t own_id(translation *job, dc_names names, int64_t id)
{
    if (within(id, 0, fixed_names[set_of(names)] - 1))
        return (int32_t)id;
    for (int32_t i = 0; !job->error && i < job->header->glossary.count; i++) {
        const used_name *each = &job->header->glossary.items[i];
        if (each->set != set_of(names) || each->id != id)
            continue;
        int32_t found = dci_names_find(job->world, names, each->text);
        if (found != DC_NONE)
            return found;
        job->error = DC_ERROR_NAME;
    }
    job->error = job->error ? job->error : DC_ERROR_SNAPSHOT;
    return 0;
}

static void translate_wound(translation *job, dc_wound *wound)
{
    if (wound->status != DC_NONE)
        wound->status = own_id(job, DC_NAMES_STATUS, wound->status);
}

/* By insertion, since qsort may take memory that is not the host's. The list is short, and in order
 * already unless the names differ. */
static void sort_by_key(entries *list)
{
    for (int32_t i = 1; i < list->count; i++) {
        entry moved = list->items[i];
        int32_t slot = i;
        for (; slot > 0 && list->items[slot - 1].key > moved.key; slot--)
            list->items[slot] = list->items[slot - 1];
        list->items[slot] = moved;
    }
}

static void translate_traits(translation *job, actor_record *read)
{
    int32_t base[DC_MAX_ATTRIBUTES] = {0};
    for (int32_t id = 0; id < DC_MAX_ATTRIBUTES; id++)
        if (read->base[id] != 0)
            base[own_id(job, DC_NAMES_ATTRIBUTE, id)] = read->base[id];
    memcpy(read->base, base, sizeof base);
    entries *traits = &read->lists.traits;
    for (int32_t i = 0; i < traits->count; i++) {
        uint64_t *key = &traits->items[i].key;
        if (*key / DC_MAX_NAMES > DC_TRAIT_TAG_RESISTANCE)
            continue; /* the check that follows refuses it */
        dc_trait trait = (dc_trait)(*key / DC_MAX_NAMES);
        *key = trait_key(trait, own_id(job, names_of_trait(trait), (int64_t)(*key % DC_MAX_NAMES)));
    }
    sort_by_key(traits);
}

static dc_error translate_ids(const dc_world *world, const actor_header *header, actor_record *read)
{
    translation job = {world, header, DC_OK};
    actor_lists *lists = &read->lists;
    read->info.role = own_id(&job, DC_NAMES_ROLE, read->info.role);
    translate_traits(&job, read);
    for (int32_t i = 0; i < lists->immunities.count; i++)
        lists->immunities.items[i].key =
            (uint64_t)own_id(&job, DC_NAMES_STATUS, (int64_t)lists->immunities.items[i].key);
    for (int32_t i = 0; i < lists->instances.count; i++)
        lists->instances.items[i].status =
            own_id(&job, DC_NAMES_STATUS, lists->instances.items[i].status);
    for (int32_t i = 0; i < lists->wounds.count; i++)
        translate_wound(&job, &lists->wounds.items[i]);
    if (read->info.state == DC_STATE_DOWNED)
        translate_wound(&job, &read->downing_wound);
    return job.error;
}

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
    dci_codec_read(&from, header, dci_stored_glossary);
    if (from.error != DC_OK)
        return from.error;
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
    if (from.version == 2)
        error = header->names == names_hash(world) ? DC_OK : DC_ERROR_NAME;
    else
        error = translate_ids(world, header, read);
    if (error != DC_OK)
        return error;
    dci_stored_upgrade(world, read, from.version);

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
    if (read->info.reviver_count)
        read->timer_ends = header->now + read->paused_bleedout;
    read->info.reviver_count = 0;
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
 * lists, and is linked to no owner and in no revive. The record takes the slot's old lists, to be
 * freed. A deadline that has passed falls due at once. */
static void move_in(dc_world *world, actor_record *slot, actor_record *read)
{
    actor_record old = *slot;
    *slot = *read;
    read->lists = old.lists;
    slot->info.id = old.info.id;
    slot->info.owner = slot->info.reviver = slot->info.patient = DC_NOBODY;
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

/* The slot for a server's handle, empty unless that actor is in it. NULL if memory fails. */
static actor_record *claim_slot(dc_world *world, dc_actor handle)
{
    int32_t index = (int32_t)(uint32_t)handle;
    if (!dci_actors_reserve_slots(world, index + 1) ||
        !RESERVE(world, world->awaited, world->awaited.count + 1 + DC_MAX_REVIVERS))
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

/* One key for two slots: of an owner or reviver, and of the actor that names it. */
static uint64_t awaited_key(dc_actor awaited, int32_t waiter)
{
    return awaited << 32 | (uint32_t)waiter;
}

/* Links a mirrored actor to those whom it names, as far as this world has them in a fit state. A
 * reviver that is linked elsewhere is taken only for a record that has just come. */
static void link_up(dc_world *world, actor_record *self, bool is_news)
{
    const actor_record *owner = find_actor(world, self->true_owner);
    if (owner && !self->info.owner && dci_teams_check_owner(world, self, owner) == DC_OK) {
        self->info.owner = self->true_owner;
        dci_teams_link_pet(world, self);
    }
    for (int32_t i = 0; i < self->info.reviver_count; i++) {
        actor_record *helper = find_actor(world, self->revivers[i].who);
        if (helper && (helper == self || helper->info.state == DC_STATE_UP) &&
            (is_news || !helper->info.patient)) {
            dci_revive_unlink(world, helper);
            helper->info.patient = self->info.id;
        }
    }
    self->info.reviver = dci_revive_first_linked(world, self);
}

/* Whether an actor names anyone in this handle's slot as its owner or reviver. */
static bool names_slot(const actor_record *self, dc_actor handle)
{
    for (int32_t i = 0; i < self->info.reviver_count; i++)
        if ((uint32_t)self->revivers[i].who == (uint32_t)handle)
            return true;
    return self->true_owner && (uint32_t)self->true_owner == (uint32_t)handle;
}

/* Links up those who name this actor, and forgets those who once did. */
static void link_waiters(dc_world *world, dc_actor handle)
{
    entries *list = &world->awaited;
    int32_t place = sorted_place(list, awaited_key(handle, 0));
    while (place < list->count && list->items[place].key >> 32 == (uint32_t)handle) {
        actor_record *waiter = &world->actors.items[(uint32_t)list->items[place].key];
        if (names_slot(waiter, handle)) {
            link_up(world, waiter, false);
            place++;
        } else {
            REMOVE(*list, place);
        }
    }
}

/* The same for an actor and its pets, whose chain of owners may have become short enough. */
static void link_family(dc_world *world, dc_actor head)
{
    link_waiters(world, head);
    for (dc_actor pet = DC_NOBODY; (pet = dc_next_pet(world, head, pet));)
        link_family(world, pet);
}

static void note_awaited(dc_world *world, const actor_record *waiter, dc_actor awaited)
{
    uint64_t key = awaited_key(awaited, slot_of(waiter));
    if (awaited && !find_sorted(&world->awaited, key))
        dci_array_put_sorted(&world->awaited, (entry){key, 0}, true);
}

/* Replaces a slot by the record, and makes every link that this allows. */
static void replace(dc_world *world, actor_record *slot, actor_record *read)
{
    const actor_record old = *slot;
    dci_revive_unlink(world, slot);
    while (slot->info.reviver)
        dci_revive_unlink(world, find_actor(world, slot->info.reviver));
    dci_teams_leave_owner(world, slot);
    read->mirrored = true;
    read->true_owner = read->info.owner;
    move_in(world, slot, read);

    note_awaited(world, slot, slot->true_owner);
    for (int32_t i = 0; i < slot->info.reviver_count; i++)
        note_awaited(world, slot, slot->revivers[i].who);
    link_up(world, slot, true);
    actor_record *patient = find_actor(world, read->info.patient);
    if (patient)
        link_up(world, patient, false);
    link_family(world, slot->info.id);
    for (int32_t i = 0; i < old.info.reviver_count; i++)
        link_waiters(world, old.revivers[i].who);
    for (actor_record *above = find_actor(world, old.info.owner); above;
         above = find_actor(world, above->info.owner))
        link_up(world, above, false);
}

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
    actor_record *slot = claim_slot(world, header->handle);
    if (!slot)
        return DC_ERROR_MEMORY;
    replace(world, slot, read);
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
    RELEASE(world, header.glossary);
    if (actor && error == DC_OK)
        *actor = handle;
    return error;
}
