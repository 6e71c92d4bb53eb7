/* Offences. */
#ifndef CORE_TOLERANCE_H
#define CORE_TOLERANCE_H

#include "world.h"

/* Whether the cause is a player who is to blame, and the target an ally, friend or neutral. */
static inline bool dci_tolerance_may_offend(const event_context *context)
{
    bool to_blame = context->cause->flags == DC_CAUSE_PLAYER; /* and so not DC_CAUSE_BLAMELESS */
    return to_blame && (is_friendly(context->relation) || context->relation == DC_RELATION_NEUTRAL);
}

/* Decides whether a harmful hit that landed is an offence, and if so has the victim forgive it or
 * turn hostile. `meant_well` is for healing that did harm. The caller has called reserve_offence.
 */
void dci_tolerance_judge_hit(dc_world *world, actor_record *victim, const event_context *context,
                             bool meant_well);

/* For a helpful hit or a revive: ends the target's grudge, if aid does. Returns whether it did. */
bool dci_tolerance_accept_aid(dc_world *world, actor_record *target, const event_context *context);

#endif
