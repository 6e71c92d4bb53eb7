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

/* Counts an offence, and has the victim forgive it or turn hostile. The caller has checked
 * dci_tolerance_may_offend and called reserve_offence. */
void dci_tolerance_offend(dc_world *world, actor_record *victim, const event_context *context,
                          uint32_t event_flags);

#endif
