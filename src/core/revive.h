/* What hits and the clock do to the downed and their revivers. */
#ifndef CORE_REVIVE_H
#define CORE_REVIVE_H

#include "world.h"

/* As dc_next_bleedout. */
dc_time dci_revive_next_bleedout(const dc_world *world, const actor_record *self);

/* For an actor that has just been downed. Counts the fall. */
void dci_revive_start_bleedout(dc_world *world, actor_record *self);

/* For a damaging hit on a downed actor. Kills it if no time is left. */
void dci_revive_shorten_bleedout(dc_world *world, actor_record *self, const event_context *context);

/* Its timer has run out: it stands up if it was being revived, and dies otherwise. */
void dci_revive_end_timer(dc_world *world, actor_record *self);

/* Takes the reviver or the patient. Does nothing for an actor that is in no revive. `breaker`
 * is the hit or kill that ends it, or NULL. */
void dci_revive_cancel(dc_world *world, actor_record *either, dc_reason reason,
                       const event_context *breaker);

/* Whether a revive's bubble covers the actor now. */
bool dci_revive_in_bubble(const dc_world *world, const actor_record *self);

#endif
