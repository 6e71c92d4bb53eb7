/* Tells what hits would do, without doing it.
 *
 * A forecast resolves its hits with the real code, having first backed up each actor that they
 * touch, and then restores those actors. While world->forecasting is set, nothing is rolled,
 * scored, scheduled or emitted.
 *
 * Rules: "The pipeline" in docs/rules.md. */
#include "forecast.h"

#include "actors.h"

static bool back_up_one(dc_world *world, actor_record *self)
{
    if (!self || self->backed_up)
        return true;
    if (world->backups_used == world->backups.count) {
        if (!RESERVE(world, world->backups, world->backups.count + 1))
            return false;
        APPEND(world->backups, (actor_record){0});
    }
    actor_record *backup = &world->backups.items[world->backups_used];
    if (!dci_actors_reserve_copy(world, backup, self))
        return false;
    dci_actors_copy(backup, self);
    world->backups_used++;
    self->backed_up = true;
    return true;
}

bool dci_forecast_back_up(dc_world *world, actor_record *self)
{
    for (int32_t i = 0; i < self->info.reviver_count; i++)
        if (!back_up_one(world, find_actor(world, self->revivers[i].who)))
            return false;
    if (!back_up_one(world, find_actor(world, self->info.patient)))
        return false;
    for (actor_record *each = self; each; each = find_actor(world, each->info.owner))
        if (!back_up_one(world, each))
            return false;
    return true;
}

void dci_forecast_restore(dc_world *world)
{
    for (int32_t i = 0; i < world->backups_used; i++) {
        const actor_record *backup = &world->backups.items[i];
        dci_actors_copy(&world->actors.items[slot_of(backup)], backup);
    }
    world->backups_used = 0;
    world->forecasting = NULL;
}

dc_error dc_forecast_action(dc_world *world, const dc_hit *hits, size_t count,
                            const dc_outcome **first)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (!hits || count < 1 || count > INT32_MAX)
        return DC_ERROR_ARGUMENT;
    if (!RESERVE(world, world->outcomes, (int64_t)count))
        return DC_ERROR_MEMORY;
    dc_outcome *outcomes = world->outcomes.items;
    uint64_t last_order = world->last_order;
    dc_error error = DC_OK;
    for (size_t i = 0; i < count && error == DC_OK; i++) {
        const void *hit = (const char *)hits + i * hits->size; /* the host's size, not ours */
        outcomes[i] = (dc_outcome){0};
        world->forecasting = &outcomes[i];
        error = dc_resolve(world, hit, NULL);
        outcomes[i].next = i + 1 < count ? &outcomes[i + 1] : NULL;
    }
    world->last_order = last_order;
    dci_forecast_restore(world);
    if (first && error == DC_OK)
        *first = outcomes;
    return error;
}

dc_error dc_forecast(dc_world *world, const dc_hit *hit, const dc_outcome **outcome)
{
    return dc_forecast_action(world, hit, 1, outcome);
}
