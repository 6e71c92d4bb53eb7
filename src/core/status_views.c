/* Reads an actor's statuses. A view holds what a client may see; a state holds what only the
 * server should know, such as the dose and its cause.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "growth.h"
#include "names.h"
#include "statuses.h"

static const status_instance *instance_at(const dc_world *world, dc_actor handle, int32_t index)
{
    const actor_record *self = find_actor(world, handle);
    return self && within(index, 0, self->lists.instances.count - 1)
               ? &self->lists.instances.items[index]
               : NULL;
}

int32_t dc_has_status(const dc_world *world, dc_actor actor, int32_t status)
{
    const actor_record *self = find_actor(world, actor);
    int32_t count = 0;
    for (int32_t i = 0; self && i < self->lists.instances.count; i++)
        count += self->lists.instances.items[i].status == status;
    return count;
}

/* The name of the value that a status changes, or "". */
static const char *affected(const dc_world *world, const status_instance *status)
{
    const dc_status_def *def = def_of(world, status->status);
    if (status->every > 0 || is_dose(def))
        return "hp";
    if (def->flags & DC_STATUS_KEYED)
        return status->key;
    for (const dc_effect *each = def->effects; each < def->effects + def->effect_count; each++) {
        dc_names names = names_of_effect(each->type);
        if (names == DC_NAMES_ATTRIBUTE || names == DC_NAMES_ELEMENT)
            return dc_name(world, names, each->id);
    }
    return "";
}

bool dc_view_status(const dc_world *world, dc_actor actor, int32_t index, dc_status_view *view,
                    size_t size)
{
    const status_instance *status = instance_at(world, actor, index);
    if (!status)
        return false;
    const dc_status_def *def = def_of(world, status->status);
    bool is_worn = def->type == DC_TYPE_OUTFIT && status->key[0];
    dc_status_view own = {.status = status->status,
                          .type = def->type,
                          .time_left = dci_status_time_left(world, status)};
    dci_names_copy(own.name, sizeof own.name, def->name);
    dci_names_copy(own.affects, sizeof own.affects, affected(world, status));
    dci_names_copy(own.overlay, sizeof own.overlay, def->overlay);
    dci_names_copy(own.look, sizeof own.look, is_worn ? status->key : def->look);
    return dci_growth_give(GROWING_STATUS_VIEW, &own, view, size);
}

bool dc_inspect_status(const dc_world *world, dc_actor actor, int32_t index, dc_status_state *state,
                       size_t size)
{
    const status_instance *status = instance_at(world, actor, index);
    if (!status)
        return false;
    dc_status_state own = {.status = status->status,
                           .amount = status->amount,
                           .step = status->step,
                           .inactive = status->inactive,
                           .every = status->every,
                           .next_tick = status->next_tick,
                           .time_left = dci_status_time_left(world, status),
                           .cause = status->cause,
                           .strength = strength_of(status),
                           .shield = status->shield};
    memcpy(own.key, status->key, sizeof own.key);
    return dci_growth_give(GROWING_STATUS_STATE, &own, state, size);
}
