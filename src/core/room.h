/* Making room for what a call may do, before it does any of it. Each is false if memory fails. */
#ifndef CORE_ROOM_H
#define CORE_ROOM_H

#include "core/internal.h"

/* The most that can be emitted, besides the end of each status that the target already has. */
enum { EVENTS_OF_A_HIT = 12, EVENTS_OF_A_STATUS = 4 };

static inline bool reserve_events(dc_world *world, int64_t more)
{
    return RESERVE(world, world->events, world->events.count + more);
}

static inline bool reserve_statuses(dc_world *world, actor *target, int32_t more)
{
    return RESERVE(world, target->lists.instances, target->lists.instances.count + more);
}

static inline bool reserve_recap(dc_world *world, actor *target)
{
    return RESERVE(world, target->lists.wounds, world->settings[DC_SETTING_RECAP_WOUNDS]);
}

static inline bool reserve_offence(dc_world *world, actor *victim, const origin *origin)
{
    actor_lists *lists = &victim->lists;
    return !may_offend(origin) || (RESERVE(world, lists->offences, lists->offences.count + 1) &&
                                   RESERVE(world, lists->grudges, lists->grudges.count + 1));
}

/* For the record of a hit that carries so many statuses; in a forecast, for undoing it. */
static inline bool reserve_harm(dc_world *world, actor *target, int32_t statuses)
{
    int32_t events = EVENTS_OF_A_HIT + EVENTS_OF_A_STATUS * statuses + target->info.status_count;
    return world->forecasting ? dci_back_up(world, target)
                              : reserve_events(world, events) && reserve_recap(world, target);
}

#endif
