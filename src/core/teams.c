/* Teams, owners, grudges and causes: who is what to whom. */
#include "core/internal.h"

enum { FEW_PAIRS = 8 }; /* so few are quicker to walk than to search */

static actor *owner_of(const dc_world *world, const actor *self)
{
    return find_actor(world, self->info.owner);
}

static actor *at_slot(const dc_world *world, int32_t slot)
{
    return slot == NO_SLOT ? NULL : &world->actors.items[slot];
}

#define EACH_PET(pet, world, owner)                                                                \
    for (actor * (pet) = at_slot(world, (owner)->first_pet); (pet);                                \
         (pet) = at_slot(world, (pet)->next_pet))

static uint64_t team_pair(int32_t one, int32_t other)
{
    return (uint64_t)least(one, other) << 32 | (uint64_t)most(one, other);
}

static inline dc_relation team_relation(const dc_world *world, int32_t team, int32_t other)
{
    if (team == other)
        return DC_RELATION_ALLY;
    const entries *known = &world->team_relations;
    uint64_t pair = team_pair(team, other);
    int32_t place = known->count > FEW_PAIRS ? dci_sorted_place(known, pair) : 0;
    while (place < known->count && known->items[place].key < pair)
        place++;
    return place < known->count && known->items[place].key == pair
               ? (dc_relation)known->items[place].value
               : DC_RELATION_HOSTILE;
}

dc_relation dc_team_relation(const dc_world *world, int32_t team, int32_t other)
{
    return team < 0 || other < 0 ? DC_RELATION_NONE : team_relation(world, team, other);
}

dc_error dc_set_team_relation(dc_world *world, int32_t team, int32_t other, dc_relation relation)
{
    if (team < 0 || other < 0 || team == other ||
        !within(relation, DC_RELATION_FRIEND, DC_RELATION_HOSTILE))
        return DC_ERROR_ARGUMENT;
    if (!RESERVE(world, world->team_relations, world->team_relations.count + 1))
        return DC_ERROR_MEMORY;
    dci_put_sorted(&world->team_relations, (entry){team_pair(team, other), relation},
                   relation != DC_RELATION_HOSTILE);
    return DC_OK;
}

static bool is_in_household(const dc_world *world, const actor *member, const actor *head)
{
    for (; member; member = owner_of(world, member))
        if (member == head)
            return true;
    return false;
}

const entry *dci_find_grudge(const dc_world *world, const actor *self, int32_t team)
{
    for (; self; self = owner_of(world, self)) {
        const entry *grudge = find_entry(&self->lists.grudges, (uint64_t)team);
        if (grudge)
            return grudge;
    }
    return NULL;
}

/* One who turns on its own team takes its pets along, and has no quarrel with them. */
static bool resents(const dc_world *world, const actor *self, const actor *other)
{
    for (; self; self = owner_of(world, self))
        if (find_entry(&self->lists.grudges, (uint64_t)other->info.team) &&
            !is_in_household(world, other, self))
            return true;
    return false;
}

static bool may_resent(const actor *self)
{
    return self->lists.grudges.count > 0 || self->info.owner;
}

static inline dc_relation relation_of(const dc_world *world, const actor *one, const actor *other)
{
    if (one == other)
        return DC_RELATION_SELF;
    if ((may_resent(one) && resents(world, one, other)) ||
        (may_resent(other) && resents(world, other, one)))
        return DC_RELATION_HOSTILE;
    return team_relation(world, one->info.team, other->info.team);
}

dc_relation dc_relation_of(const dc_world *world, dc_actor actor, dc_actor other)
{
    const struct actor *one = find_actor(world, actor);
    const struct actor *two = find_actor(world, other);
    return one && two ? relation_of(world, one, two) : DC_RELATION_NONE;
}

static dc_relation launch_relation(const dc_world *world, const dc_cause *cause,
                                   const actor *target)
{
    if (cause->instigator <= DC_ENVIRONMENT)
        return DC_RELATION_NONE;
    if (dci_find_grudge(world, target, cause->team))
        return DC_RELATION_HOSTILE;
    return team_relation(world, cause->team, target->info.team);
}

origin dci_origin(const dc_world *world, const dc_cause *cause, const actor *target)
{
    actor *instigator = find_actor(world, cause->instigator);
    dc_relation relation =
        instigator ? relation_of(world, instigator, target) : launch_relation(world, cause, target);
    return (origin){cause, relation, .status = DC_NONE, .instigator = instigator};
}

dc_relation dc_cause_relation(const dc_world *world, const dc_cause *cause, dc_actor target)
{
    const actor *self = find_actor(world, target);
    return self && check_cause(cause) == DC_OK ? dci_origin(world, cause, self).relation
                                               : DC_RELATION_NONE;
}

static bool is_excused(const dc_world *world, const actor *self)
{
    if (!(self->status_flags & DC_STATUS_EXCUSES))
        return false;
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const instance *each = &self->lists.instances.items[i];
        if (has_flag(world, each, DC_STATUS_EXCUSES) && each->cause.instigator != self->info.id)
            return true;
    }
    return false;
}

dc_cause dc_cause_of(const dc_world *world, dc_actor instigator, const char *source)
{
    dc_cause cause = {.team = DC_NONE};
    const actor *self = find_actor(world, instigator);
    if (source)
        dci_copy_text(cause.source, sizeof cause.source, source);
    if (self || instigator == DC_ENVIRONMENT)
        cause.instigator = instigator;
    if (!self)
        return cause;
    cause.owner = self->info.owner;
    cause.team = self->info.team;
    if ((self->info.flags & DC_ACTOR_PLAYER) && !self->info.owner)
        cause.flags |= DC_CAUSE_PLAYER;
    if (is_excused(world, self))
        cause.flags |= DC_CAUSE_BLAMELESS;
    return cause;
}

uint64_t dc_new_action(dc_world *world)
{
    return ++world->last_action;
}

int32_t dci_owner_depth(const dc_world *world, const actor *self)
{
    int32_t depth = 0;
    while (depth <= DC_MAX_OWNERS && (self = owner_of(world, self)))
        depth++;
    return depth;
}

static int32_t pet_depth(const dc_world *world, const actor *self)
{
    int32_t depth = 0;
    EACH_PET (pet, world, self)
        depth = (int32_t)most(depth, 1 + pet_depth(world, pet));
    return depth;
}

static void move_household(dc_world *world, actor *self, int32_t team)
{
    self->info.team = team;
    EACH_PET (pet, world, self)
        move_household(world, pet, team);
}

void dci_link_pet(dc_world *world, actor *pet)
{
    actor *owner = owner_of(world, pet);
    if (!owner)
        return;
    pet->next_pet = owner->first_pet;
    if (owner->first_pet != NO_SLOT)
        at_slot(world, owner->first_pet)->previous_pet = slot_of(pet);
    owner->first_pet = slot_of(pet);
    owner->info.pet_count++;
    move_household(world, pet, owner->info.team);
}

static void leave_owner(dc_world *world, actor *pet)
{
    actor *owner = owner_of(world, pet);
    if (!owner)
        return;
    owner->info.pet_count--;
    if (pet->previous_pet != NO_SLOT)
        at_slot(world, pet->previous_pet)->next_pet = pet->next_pet;
    else
        owner->first_pet = pet->next_pet;
    if (pet->next_pet != NO_SLOT)
        at_slot(world, pet->next_pet)->previous_pet = pet->previous_pet;
    pet->next_pet = pet->previous_pet = NO_SLOT;
    pet->info.owner = DC_NOBODY;
}

static void inherit_grudges(const dc_world *world, actor *pet)
{
    for (const actor *owner = pet; (owner = owner_of(world, owner));)
        for (int32_t i = 0; i < owner->lists.grudges.count; i++)
            if (!find_entry(&pet->lists.grudges, owner->lists.grudges.items[i].key))
                APPEND(pet->lists.grudges, owner->lists.grudges.items[i]);
    count_grudges(pet);
}

bool dci_leave_household(dc_world *world, actor *self)
{
    int64_t shared = self->lists.grudges.count;
    for (const actor *owner = self; (owner = owner_of(world, owner));)
        shared += owner->lists.grudges.count;
    EACH_PET (pet, world, self)
        if (!RESERVE(world, pet->lists.grudges, pet->lists.grudges.count + shared))
            return false;
    while (self->first_pet != NO_SLOT) {
        actor *pet = &world->actors.items[self->first_pet];
        inherit_grudges(world, pet);
        leave_owner(world, pet);
    }
    leave_owner(world, self);
    return true;
}

dc_error dc_set_team(dc_world *world, dc_actor actor, int32_t team)
{
    struct actor *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (team < 0)
        return DC_ERROR_ARGUMENT;
    leave_owner(world, self);
    move_household(world, self, team);
    return DC_OK;
}

dc_error dc_set_owner(dc_world *world, dc_actor actor, dc_actor owner)
{
    struct actor *pet = find_actor(world, actor);
    const struct actor *head = find_actor(world, owner);
    if (!pet || (owner && !head))
        return DC_ERROR_ACTOR;
    if (is_in_household(world, head, pet))
        return DC_ERROR_ARGUMENT;
    if (head && dci_owner_depth(world, head) + 1 + pet_depth(world, pet) > DC_MAX_OWNERS)
        return DC_ERROR_LIMIT;
    leave_owner(world, pet);
    pet->info.owner = owner;
    dci_link_pet(world, pet);
    return DC_OK;
}
