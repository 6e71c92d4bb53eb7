/* Teams, owners, grudges and causes: what one actor is to another.
 *
 * Two actors are hostile if either holds a grudge against the other's team; otherwise their
 * teams decide. A pet is kept on its owner's team and shares its owner's grudges. A cause
 * records the instigator's team, which decides the relation once the instigator has been
 * removed.
 *
 * An owner's list holds exactly those who name it, from the highest slot down. No chain of owners
 * is a circle, or longer than DC_MAX_OWNERS.
 *
 * Rules: "Teams and relations" in docs/rules.md. */
#include "teams.h"

#include "names.h"

static actor_record *owner_of(const dc_world *world, const actor_record *self)
{
    return find_actor(world, self->info.owner);
}

static actor_record *at_slot(const dc_world *world, int32_t slot)
{
    return slot == NO_SLOT ? NULL : &world->actors.items[slot];
}

#define EACH_PET(pet, world, owner)                                                                \
    for (actor_record * (pet) = at_slot(world, (owner)->first_pet); (pet);                         \
         (pet) = at_slot(world, (pet)->next_pet))

/* One key for two teams, the same in either order. */
static uint64_t team_pair(int32_t one, int32_t other)
{
    return (uint64_t)least(one, other) << 32 | (uint64_t)most(one, other);
}

static inline dc_relation team_relation(const dc_world *world, int32_t team, int32_t other)
{
    if (team == other)
        return DC_RELATION_ALLY;
    const entry *known = find_sorted(&world->team_relations, team_pair(team, other));
    return known ? (dc_relation)known->value : DC_RELATION_HOSTILE;
}

dc_relation dc_team_relation(const dc_world *world, int32_t team, int32_t other)
{
    return team < 0 || other < 0 ? DC_RELATION_NONE : team_relation(world, team, other);
}

dc_error dc_set_team_relation(dc_world *world, int32_t team, int32_t other, dc_relation relation)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (team < 0 || other < 0 || team == other ||
        !within(relation, DC_RELATION_FRIEND, DC_RELATION_HOSTILE))
        return DC_ERROR_ARGUMENT;
    if (!RESERVE(world, world->team_relations, world->team_relations.count + 1))
        return DC_ERROR_MEMORY;
    dci_array_put_sorted(&world->team_relations, (entry){team_pair(team, other), relation},
                         relation != DC_RELATION_HOSTILE);
    return DC_OK;
}

/* Whether `member` is `head`, or its pet at any depth. */
static bool is_self_or_pet_of(const dc_world *world, const actor_record *member,
                              const actor_record *head)
{
    for (; member; member = owner_of(world, member))
        if (member == head)
            return true;
    return false;
}

const entry *dci_teams_find_grudge(const dc_world *world, const actor_record *self, int32_t team)
{
    for (; self; self = owner_of(world, self)) {
        const entry *grudge = find_entry(&self->lists.grudges, (uint64_t)team);
        if (grudge)
            return grudge;
    }
    return NULL;
}

/* Whether `self` or one of its owners holds a grudge against the other's team. A grudge does not
 * apply to the holder's own pets. */
static inline bool resents(const dc_world *world, const actor_record *self,
                           const actor_record *other)
{
    for (; self; self = owner_of(world, self))
        if (find_entry(&self->lists.grudges, (uint64_t)other->info.team) &&
            !is_self_or_pet_of(world, other, self))
            return true;
    return false;
}

static inline dc_relation relation_of(const dc_world *world, const actor_record *one,
                                      const actor_record *other)
{
    if (one == other)
        return DC_RELATION_SELF;
    if (resents(world, one, other) || resents(world, other, one))
        return DC_RELATION_HOSTILE;
    return team_relation(world, one->info.team, other->info.team);
}

dc_relation dc_relation_of(const dc_world *world, dc_actor actor, dc_actor other)
{
    const actor_record *one = find_actor(world, actor);
    const actor_record *two = find_actor(world, other);
    return one && two ? relation_of(world, one, two) : DC_RELATION_NONE;
}

bool dc_has_grudge(const dc_world *world, dc_actor actor, int32_t team)
{
    const actor_record *self = find_actor(world, actor);
    if (team != DC_NONE)
        return dci_teams_find_grudge(world, self, team) != NULL;
    while (self && self->lists.grudges.count == 0)
        self = owner_of(world, self);
    return self != NULL;
}

bool dci_teams_was_turned_by(const dc_world *world, const actor_record *self, uint64_t action)
{
    for (; self && action != 0; self = owner_of(world, self))
        if (self->turning_action == action)
            return true;
    return false;
}

/* Once the instigator is removed, only a grudge against its team at launch counts. */
static bool has_grudge_between(const dc_world *world, const actor_record *instigator, int32_t team,
                               const actor_record *target)
{
    return instigator ? resents(world, instigator, target) || resents(world, target, instigator)
                      : dci_teams_find_grudge(world, target, team) != NULL;
}

dc_relation dci_teams_relation(const dc_world *world, const dc_cause *cause,
                               const actor_record *instigator, const actor_record *target)
{
    if (cause->instigator <= DC_ENVIRONMENT)
        return DC_RELATION_NONE;
    if (instigator == target)
        return DC_RELATION_SELF;
    int32_t team = instigator ? instigator->info.team : cause->team;
    dc_relation of_teams = team_relation(world, team, target->info.team);
    if (of_teams == DC_RELATION_HOSTILE || !has_grudge_between(world, instigator, team, target))
        return of_teams;
    return dci_teams_was_turned_by(world, target, cause->action) ? of_teams : DC_RELATION_HOSTILE;
}

event_context dci_teams_context(const dc_world *world, const dc_cause *cause,
                                const actor_record *target)
{
    actor_record *instigator = find_actor(world, cause->instigator);
    dc_relation relation = dci_teams_relation(world, cause, instigator, target);
    return (event_context){cause, relation, .status = DC_NONE, .instigator = instigator};
}

dc_relation dc_cause_relation(const dc_world *world, const dc_cause *cause, dc_actor target)
{
    const actor_record *self = find_actor(world, target);
    return self && check_cause(cause) == DC_OK ? dci_teams_context(world, cause, self).relation
                                               : DC_RELATION_NONE;
}

/* Whether someone else has inflicted a status that excuses what the actor does. */
static bool is_excused(const dc_world *world, const actor_record *self)
{
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        if (has_flag(world, each, DC_STATUS_EXCUSES) && each->cause.instigator != self->info.id)
            return true;
    }
    return false;
}

dc_cause dc_cause_of(const dc_world *world, dc_actor instigator, const char *source)
{
    dc_cause cause = {.team = DC_NONE};
    const actor_record *self = find_actor(world, instigator);
    if (source)
        dci_names_copy(cause.source, sizeof cause.source, source);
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
    return world->in_hook ? 0 : ++world->last_action;
}

int32_t dci_teams_owner_depth(const dc_world *world, const actor_record *self)
{
    int32_t depth = 0;
    while (depth <= DC_MAX_OWNERS && (self = owner_of(world, self)))
        depth++;
    return depth;
}

static int32_t pet_depth(const dc_world *world, const actor_record *self)
{
    int32_t depth = 0;
    EACH_PET (pet, world, self)
        depth = (int32_t)most(depth, 1 + pet_depth(world, pet));
    return depth;
}

void dci_teams_move(dc_world *world, actor_record *self, int32_t team)
{
    self->info.team = team;
    note_change(world, self);
    EACH_PET (pet, world, self)
        dci_teams_move(world, pet, team);
}

/* The list runs from the highest slot down, so that a loaded world has it in the same order. */
void dci_teams_link_pet(dc_world *world, actor_record *pet)
{
    actor_record *owner = owner_of(world, pet);
    if (!owner)
        return;
    int32_t *link = &owner->first_pet;
    for (; *link > slot_of(pet); link = &at_slot(world, *link)->next_pet)
        pet->previous_pet = *link;
    pet->next_pet = *link;
    if (*link != NO_SLOT)
        at_slot(world, *link)->previous_pet = slot_of(pet);
    *link = slot_of(pet);
    owner->info.pet_count++;
    dci_teams_move(world, pet, owner->info.team);
}

void dci_teams_leave_owner(dc_world *world, actor_record *pet)
{
    actor_record *owner = owner_of(world, pet);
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
    note_change(world, pet);
}

static void inherit_grudges(const dc_world *world, actor_record *pet)
{
    for (const actor_record *owner = pet; (owner = owner_of(world, owner));)
        for (int32_t i = 0; i < owner->lists.grudges.count; i++)
            if (!find_entry(&pet->lists.grudges, owner->lists.grudges.items[i].key))
                APPEND(pet->lists.grudges, owner->lists.grudges.items[i]);
    pet->info.grudge_count = pet->lists.grudges.count;
}

bool dci_teams_detach(dc_world *world, actor_record *self)
{
    int64_t shared = self->lists.grudges.count;
    for (const actor_record *owner = self; (owner = owner_of(world, owner));)
        shared += owner->lists.grudges.count;
    EACH_PET (pet, world, self)
        if (!RESERVE(world, pet->lists.grudges, pet->lists.grudges.count + shared))
            return false;
    while (self->first_pet != NO_SLOT) {
        actor_record *pet = &world->actors.items[self->first_pet];
        if (!pet->mirrored) /* its owner may only be out of sight, and its own bytes will tell */
            inherit_grudges(world, pet);
        dci_teams_leave_owner(world, pet);
    }
    dci_teams_leave_owner(world, self);
    return true;
}

dc_error dc_set_team(dc_world *world, dc_actor actor, int32_t team)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, actor);
    if (!self)
        return DC_ERROR_ACTOR;
    if (team < 0)
        return DC_ERROR_ARGUMENT;
    dci_teams_leave_owner(world, self);
    dci_teams_move(world, self, team);
    return DC_OK;
}

dc_error dci_teams_check_owner(const dc_world *world, const actor_record *pet,
                               const actor_record *head)
{
    if (is_self_or_pet_of(world, head, pet))
        return DC_ERROR_ARGUMENT;
    int32_t below = pet ? pet_depth(world, pet) : 0;
    return head && dci_teams_owner_depth(world, head) + 1 + below > DC_MAX_OWNERS ? DC_ERROR_LIMIT
                                                                                  : DC_OK;
}

dc_error dc_set_owner(dc_world *world, dc_actor actor, dc_actor owner)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *pet = find_actor(world, actor);
    const actor_record *head = find_actor(world, owner);
    if (!pet || (owner && !head))
        return DC_ERROR_ACTOR;
    dc_error error = dci_teams_check_owner(world, pet, head);
    if (error != DC_OK)
        return error;
    dci_teams_leave_owner(world, pet);
    pet->info.owner = owner;
    dci_teams_link_pet(world, pet);
    return DC_OK;
}
