/* A forecast resolves its hits for real and then puts back the few actors that they touched.
 * Meanwhile nothing is rolled, scored, scheduled or emitted. */
#include "core/internal.h"

static bool back_up_one(dc_world *world, actor *self)
{
    if (!self || self->backed_up)
        return true;
    if (world->backups_used == world->backups.count) {
        if (!RESERVE(world, world->backups, world->backups.count + 1))
            return false;
        APPEND(world->backups, (actor){0});
    }
    actor *backup = &world->backups.items[world->backups_used];
    if (!dci_make_room_to_copy(world, backup, self))
        return false;
    dci_copy_actor(backup, self);
    world->backups_used++;
    self->backed_up = true;
    return true;
}

/* A hit changes its target, and whoever is in a revive with it. */
bool dci_back_up(dc_world *world, actor *self)
{
    return back_up_one(world, self) && back_up_one(world, find_actor(world, self->info.patient)) &&
           back_up_one(world, find_actor(world, self->info.reviver));
}

static void restore(dc_world *world)
{
    for (int32_t i = 0; i < world->backups_used; i++) {
        const actor *backup = &world->backups.items[i];
        dci_copy_actor(&world->actors.items[slot_of(backup)], backup);
    }
    world->backups_used = 0;
}

dc_error dc_forecast_action(dc_world *world, const dc_hit *hits, size_t count,
                            const dc_outcome **first)
{
    if (!hits || count < 1 || count > INT32_MAX)
        return DC_ERROR_ARGUMENT;
    if (!RESERVE(world, world->outcomes, (int64_t)count))
        return DC_ERROR_MEMORY;
    dc_outcome *outcomes = world->outcomes.items;
    uint64_t last_order = world->last_order;
    dc_error error = DC_OK;
    for (size_t i = 0; i < count && error == DC_OK; i++) {
        const void *hit = (const char *)hits + i * hits->size; /* the host's size, not ours */
        world->forecasting = &outcomes[i];
        error = dc_resolve(world, hit, NULL);
        outcomes[i].next = i + 1 < count ? &outcomes[i + 1] : NULL;
    }
    world->forecasting = NULL;
    world->last_order = last_order;
    restore(world);
    if (first && error == DC_OK)
        *first = outcomes;
    return error;
}

dc_error dc_forecast(dc_world *world, const dc_hit *hit, const dc_outcome **outcome)
{
    return dc_forecast_action(world, hit, 1, outcome);
}
