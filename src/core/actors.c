/* Adds and removes actors, and sets their plain properties.
 *
 * Actors live in one array of slots. A handle is a slot's index and its generation. Removing an
 * actor raises the generation and puts the slot on a free list, so an old handle finds nobody.
 *
 * Rules: "Teams and relations" in docs/rules.md. */
#include "actors.h"

#include "attributes.h"
#include "deadlines.h"
#include "growth.h"
#include "reserve.h"
#include "revive.h"
#include "teams.h"

enum { DEFAULT_MAX_HP = 100 };

static const int32_t default_attributes[DC_MAX_ATTRIBUTES] = {[DC_ATTACK] = 10,
                                                              [DC_ACCURACY] = 100,
                                                              [DC_SIGHT] = 10,
                                                              [DC_MOVE_TIME] = 500,
                                                              [DC_ATTACK_TIME] = 500};

bool dci_actors_reserve_slots(dc_world *world, int32_t count)
{
    if (!RESERVE(world, world->deadlines, count) || !RESERVE(world, world->actors, count))
        return false;
    while (world->slots_made < count)
        world->actors.items[world->slots_made++] = (actor_record){0};
    return true;
}

void dci_actors_clear_links(actor_record *self)
{
    self->first_pet = self->next_pet = self->previous_pet = self->heap_index = NO_SLOT;
}

bool dci_actors_reserve_copy(dc_world *world, actor_record *copy, const actor_record *original)
{
    actor_lists *to = &copy->lists;
    const actor_lists *from = &original->lists;
    return RESERVE(world, to->instances, from->instances.count) &&
           RESERVE(world, to->wounds, from->wounds.count) &&
           RESERVE(world, to->traits, from->traits.count) &&
           RESERVE(world, to->immunities, from->immunities.count) &&
           RESERVE(world, to->grudges, from->grudges.count) &&
           RESERVE(world, to->offences, from->offences.count);
}

void dci_actors_copy(actor_record *copy, const actor_record *original)
{
    actor_lists own = copy->lists;
    ASSIGN(own.instances, original->lists.instances);
    ASSIGN(own.wounds, original->lists.wounds);
    ASSIGN(own.traits, original->lists.traits);
    ASSIGN(own.immunities, original->lists.immunities);
    ASSIGN(own.grudges, original->lists.grudges);
    ASSIGN(own.offences, original->lists.offences);
    *copy = *original;
    copy->lists = own;
}

void dci_actors_free_lists(dc_world *world, actor_record *self)
{
    RELEASE(world, self->lists.instances);
    RELEASE(world, self->lists.wounds);
    RELEASE(world, self->lists.traits);
    RELEASE(world, self->lists.immunities);
    RELEASE(world, self->lists.grudges);
    RELEASE(world, self->lists.offences);
}

void dci_actors_clear_slot(actor_record *slot, int32_t generation)
{
    dci_actors_copy(slot, &(actor_record){.generation = generation,
                                          .next_free = NO_SLOT,
                                          .changed = slot->changed,
                                          .next_changed = slot->next_changed});
    dci_actors_clear_links(slot);
}

static dc_error check_def(const dc_world *world, const dc_actor_def *def)
{
    if ((!def->owner && def->team < 0) || !is_label(world, DC_NAMES_ROLE, def->role) ||
        (def->flags & ~(uint32_t)ACTOR_FLAGS) || !within(def->max_hp, 0, DC_MAX_AMOUNT) ||
        !within(def->hp, 0, DC_MAX_AMOUNT) || !within(def->shield, 0, DC_MAX_AMOUNT))
        return DC_ERROR_ARGUMENT;
    const actor_record *owner = find_actor(world, def->owner);
    if (def->owner && !owner)
        return DC_ERROR_ACTOR;
    if (world->first_free == NO_SLOT && world->actors.count >= DC_MAX_ACTORS)
        return DC_ERROR_LIMIT;
    return dci_teams_check_owner(world, NULL, owner);
}

actor_record *dci_actors_take_slot(dc_world *world)
{
    if (world->first_free == NO_SLOT) {
        if (!dci_actors_reserve_slots(world, world->actors.count + 1))
            return NULL;
        world->first_free = world->actors.count++;
        world->actors.items[world->first_free].changed = CHANGE_NONE;
        dci_actors_clear_slot(&world->actors.items[world->first_free], 1);
    }
    actor_record *self = &world->actors.items[world->first_free];
    self->info.id = handle_of(world->first_free, self->generation);
    world->first_free = self->next_free;
    self->next_free = NO_SLOT;
    return self;
}

dc_error dc_add_actor(dc_world *world, const dc_actor_def *def, dc_actor *actor)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    dc_actor_def own;
    if (!dci_growth_take(GROWING_ACTOR_DEF, &own, def))
        return DC_ERROR_ARGUMENT;
    dc_error error = check_def(world, &own);
    if (error != DC_OK)
        return error;
    actor_record *self = dci_actors_take_slot(world);
    if (!self)
        return DC_ERROR_MEMORY;
    memcpy(self->base, default_attributes, sizeof self->base);
    self->base[DC_MAX_HP] = own.max_hp ? own.max_hp : DEFAULT_MAX_HP;
    self->info = (dc_actor_info){.id = self->info.id,
                                 .user = own.user,
                                 .owner = own.owner,
                                 .hp = own.hp ? own.hp : self->base[DC_MAX_HP],
                                 .shield = own.shield,
                                 .team = own.team,
                                 .role = own.role,
                                 .flags = own.flags};
    dci_teams_link_pet(world, self);
    dci_attributes_refresh(world, self);
    if (actor)
        *actor = self->info.id;
    return DC_OK;
}

bool dci_actors_vacate(dc_world *world, actor_record *self, int32_t generation)
{
    if (!reserve_events(world, EVENTS_OF_A_REVIVE) || !dci_teams_detach(world, self))
        return false;
    if (self->mirrored) /* it may only be out of sight, and its patient's bytes will tell */
        dci_revive_unlink(world, self);
    dci_revive_cancel(world, self, DC_REASON_CANCELLED, NULL);
    self->lists.instances.count = 0;
    self->info.state = DC_STATE_DEAD;
    dci_deadlines_update(world, self);
    note_change(world, self);
    dci_actors_clear_slot(self, generation);
    return true;
}

dc_error dc_remove_actor(dc_world *world, dc_actor actor)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    int32_t slot = slot_of(self);
    /* A slot that has run out of generations is never used again. */
    if (!dci_actors_vacate(world, self, self->generation < INT32_MAX ? self->generation + 1 : 0))
        return DC_ERROR_MEMORY;
    if (self->generation > 0) {
        self->next_free = world->first_free;
        world->first_free = slot;
    }
    return DC_OK;
}

const dc_actor_info *dc_get_actor(const dc_world *world, dc_actor actor)
{
    const actor_record *self = find_actor(world, actor);
    return self ? &self->info : NULL;
}

dc_actor dc_next_actor(const dc_world *world, dc_actor after)
{
    int64_t slot = after <= DC_ENVIRONMENT ? 0 : (int64_t)(uint32_t)after + 1;
    for (; slot < world->actors.count; slot++)
        if (world->actors.items[slot].info.id)
            return world->actors.items[slot].info.id;
    return DC_NOBODY;
}

dc_actor dc_next_pet(const dc_world *world, dc_actor owner, dc_actor after)
{
    const actor_record *from = find_actor(world, after ? after : owner);
    if (!from || (after && from->info.owner != owner))
        return DC_NOBODY;
    int32_t slot = after ? from->next_pet : from->first_pet;
    return slot == NO_SLOT ? DC_NOBODY : world->actors.items[slot].info.id;
}

dc_error dc_set_flags(dc_world *world, dc_actor actor, uint32_t flags, bool on)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (flags & ~(uint32_t)ACTOR_FLAGS)
        return DC_ERROR_ARGUMENT;
    self->info.flags = on ? self->info.flags | flags : self->info.flags & ~flags;
    note_change(world, self);
    return DC_OK;
}

dc_error dc_set_role(dc_world *world, dc_actor actor, int32_t role)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!is_label(world, DC_NAMES_ROLE, role))
        return DC_ERROR_ARGUMENT;
    self->info.role = role;
    note_change(world, self);
    return DC_OK;
}

dc_error dc_set_user(dc_world *world, dc_actor actor, uint64_t user)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    self->info.user = user;
    note_change(world, self);
    return DC_OK;
}

dc_error dc_set_vitals(dc_world *world, dc_actor actor, int32_t hp, int32_t shield)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (hp == 0 || !within(hp, DC_NONE, DC_MAX_AMOUNT) || !within(shield, DC_NONE, DC_MAX_AMOUNT))
        return DC_ERROR_ARGUMENT;
    if (self->info.state != DC_STATE_UP)
        return DC_ERROR_STATE;
    if (hp != DC_NONE)
        self->info.hp = (int32_t)least(hp, self->attributes[DC_MAX_HP]);
    if (shield != DC_NONE)
        self->info.shield = shield;
    note_change(world, self);
    return DC_OK;
}

dc_error dc_set_invulnerable(dc_world *world, dc_actor actor, dc_time span)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!is_span(span))
        return DC_ERROR_ARGUMENT;
    self->invulnerability_ends = end_of(world, span);
    note_change(world, self);
    return DC_OK;
}
