/* Reserves the memory that a call may need before it changes anything, so that no rule is ever
 * half applied. Each function returns false if memory fails. No rule lives here. */
#ifndef CORE_RESERVE_H
#define CORE_RESERVE_H

#include "forecast.h"
#include "tolerance.h"

/* The most events that the end of a revive, a hit, and each status on it can emit. A rule that
 * emits more must raise these. reserve_harm adds one for the end of each status that the target
 * already has. */
enum {
    EVENTS_OF_A_REVIVE = 2 * DC_MAX_REVIVERS + 1,
    EVENTS_OF_A_HIT = 11 + DC_MAX_REVIVERS,
    EVENTS_OF_A_STATUS = 5
};

static inline bool reserve_events(dc_world *world, int64_t more)
{
    return RESERVE(world, world->events, world->events.count + more);
}

static inline bool reserve_statuses(dc_world *world, actor_record *target, int32_t more)
{
    return RESERVE(world, target->lists.instances, target->lists.instances.count + more);
}

static inline bool reserve_immunities(dc_world *world, actor_record *target, int32_t more)
{
    return RESERVE(world, target->lists.immunities, target->lists.immunities.count + more);
}

static inline bool reserve_recap(dc_world *world, actor_record *target)
{
    return RESERVE(world, target->lists.wounds, world->settings[DC_SETTING_RECAP_WOUNDS]);
}

static inline bool reserve_offence(dc_world *world, actor_record *victim,
                                   const event_context *context)
{
    actor_lists *lists = &victim->lists;
    return !dci_tolerance_may_offend(context) ||
           (RESERVE(world, lists->offences, lists->offences.count + 1) &&
            RESERVE(world, lists->grudges, lists->grudges.count + 1));
}

/* Room for the events and the wound of a hit that carries this many statuses. A forecast records
 * neither, and backs up the target instead. */
static inline bool reserve_harm(dc_world *world, actor_record *target, int32_t statuses)
{
    int32_t events = EVENTS_OF_A_HIT + EVENTS_OF_A_STATUS * statuses + target->info.status_count;
    return world->forecasting ? dci_forecast_back_up(world, target)
                              : reserve_events(world, events) && reserve_recap(world, target);
}

#endif
