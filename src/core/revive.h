/* What hits and the clock do to the downed and their revivers. */
#ifndef CORE_REVIVE_H
#define CORE_REVIVE_H

#include "world.h"

/* As DC_TIMER_NEXT_BLEEDOUT. */
dc_time dci_revive_next_bleedout(const dc_world *world, const actor_record *self);

/* For an actor that has just been downed. Counts the fall. */
void dci_revive_start_bleedout(dc_world *world, actor_record *self);

/* For a damaging hit on a downed actor. Kills it if no time is left. */
void dci_revive_shorten_bleedout(dc_world *world, actor_record *self, int32_t damage,
                                 const event_context *context);

/* Its timer has run out: it stands up if it was being revived, and dies otherwise. */
void dci_revive_end_timer(dc_world *world, actor_record *self);

/* Takes one reviver out of its revive, if it is in one. `breaker` is the hit or kill that does it,
 * or NULL. */
void dci_revive_leave(dc_world *world, actor_record *helper, dc_reason reason,
                      const event_context *breaker);

/* The same for a reviver. For the downed, it takes out all of its revivers. */
void dci_revive_cancel(dc_world *world, actor_record *either, dc_reason reason,
                       const event_context *breaker);

/* The first of the patient's revivers that is linked to it, which is what info.reviver must be. */
dc_actor dci_revive_first_linked(const dc_world *world, const actor_record *patient);

/* Undoes a reviver's link, if it has one. The revive goes on, and still lists it. */
void dci_revive_unlink(dc_world *world, actor_record *helper);

/* Where an actor is among the patient's revivers, or DC_NONE. */
int32_t dci_revive_place_of(const actor_record *patient, dc_actor who);

/* Whether a revive's bubble covers the actor now. */
bool dci_revive_in_bubble(const dc_world *world, const actor_record *self);

#endif
