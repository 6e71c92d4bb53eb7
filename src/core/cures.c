/* Takes statuses off on request: all of one kind or with one tag, those that match a key or a
 * source, or a single instance. Only the first two grant immunity. A hit's cures come here once
 * they have passed the policy and the gates.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "cures.h"

#include "names.h"
#include "reserve.h"
#include "statuses.h"

bool dci_cures_name(const dc_hit *hit, int32_t status)
{
    for (int32_t i = 0; i < hit->cure_count; i++)
        if (hit->cures[i] == status)
            return true;
    return false;
}

int32_t dci_cures_list(const dc_world *world, const dc_hit *hit, int32_t *statuses)
{
    int32_t count = 0;
    for (int32_t status = 0; status < world->tables.statuses.count; status++)
        if ((def_of(world, status)->tags & hit->cure_tags) || dci_cures_name(hit, status))
            statuses[count++] = status;
    return count;
}

int32_t dci_cures_apply(dc_world *world, actor_record *self, int32_t status, dc_time immunity)
{
    int32_t before = self->lists.instances.count;
    dci_status_end_all(world, self, status, DC_REASON_CURED);
    if (immunity > 0) {
        entry *held = find_entry(&self->lists.immunities, (uint64_t)status);
        if (held)
            held->value = most(held->value, end_of(world, immunity));
        else
            APPEND(self->lists.immunities, (entry){(uint64_t)status, end_of(world, immunity)});
        note_change(world, self);
    }
    return before - self->lists.instances.count;
}

dc_error dc_cure(dc_world *world, dc_actor target, int32_t status, dc_time immunity)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, target);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!is_status(world, status) || !is_span(immunity))
        return DC_ERROR_ARGUMENT;
    if (!reserve_events(world, self->lists.instances.count) ||
        !reserve_immunities(world, self, immunity > 0))
        return DC_ERROR_MEMORY;
    dci_cures_apply(world, self, status, immunity);
    return DC_OK;
}

dc_error dc_cure_tagged(dc_world *world, dc_actor target, uint64_t tags, dc_time immunity)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, target);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!are_tags(world, tags) || !is_span(immunity))
        return DC_ERROR_ARGUMENT;
    int32_t tagged[DC_MAX_NAMES];
    int32_t count = dci_cures_list(world, &(dc_hit){.cure_tags = tags}, tagged);
    if (!reserve_events(world, self->lists.instances.count) ||
        !reserve_immunities(world, self, immunity > 0 ? count : 0))
        return DC_ERROR_MEMORY;
    for (int32_t i = 0; i < count; i++)
        dci_cures_apply(world, self, tagged[i], immunity);
    return DC_OK;
}

dc_error dc_cure_matching(dc_world *world, dc_actor target, int32_t status, const char *key,
                          dc_actor instigator)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, target);
    if (!self)
        return DC_ERROR_ACTOR;
    if (status != DC_NONE && !is_status(world, status))
        return DC_ERROR_ARGUMENT;
    if (!reserve_events(world, self->lists.instances.count))
        return DC_ERROR_MEMORY;
    for (int32_t i = self->lists.instances.count - 1; i >= 0; i--) {
        const status_instance *each = &self->lists.instances.items[i];
        if ((status == DC_NONE || each->status == status) &&
            (!key || dci_names_equal(each->key, key)) &&
            (!instigator || each->cause.instigator == instigator))
            dci_status_end_instance(world, self, i, DC_REASON_CURED);
    }
    return DC_OK;
}

dc_error dc_cure_instance(dc_world *world, dc_actor target, int32_t index)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, target);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!within(index, 0, self->lists.instances.count - 1))
        return DC_ERROR_ARGUMENT;
    if (!reserve_events(world, 1))
        return DC_ERROR_MEMORY;
    dci_status_end_instance(world, self, index, DC_REASON_CURED);
    return DC_OK;
}
