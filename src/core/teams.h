/* Relations, grudges, and the links between owners and pets. */
#ifndef CORE_TEAMS_H
#define CORE_TEAMS_H

#include "world.h"

/* As dc_cause_relation. `instigator` is the actor that the cause names, or NULL if there is none.
 */
dc_relation dci_teams_relation(const dc_world *world, const dc_cause *cause,
                               const actor_record *instigator, const actor_record *target);

/* Starts the context of a change: finds the cause's instigator and its relation to the target. */
event_context dci_teams_context(const dc_world *world, const dc_cause *cause,
                                const actor_record *target);

/* The grudge that the actor or one of its owners holds against a team, or NULL. */
const entry *dci_teams_find_grudge(const dc_world *world, const actor_record *self, int32_t team);

/* How many owners are above it. Stops counting past DC_MAX_OWNERS, so a circle ends too. */
int32_t dci_teams_owner_depth(const dc_world *world, const actor_record *self);

/* Adds it to the pets of its info.owner, if any, and moves it to that owner's team. */
void dci_teams_link_pet(dc_world *world, actor_record *pet);

/* Parts an actor from its owner and its pets, which keep the grudges that they shared. False,
 * with nothing changed, if memory fails. */
bool dci_teams_detach(dc_world *world, actor_record *self);

void dci_teams_leave_owner(dc_world *world, actor_record *pet);

/* Whether `head` may own `pet`. Either may be NULL: no owner, or a pet that is yet to be added. */
dc_error dci_teams_check_owner(const dc_world *world, const actor_record *pet,
                               const actor_record *head);

/* Puts an actor and its pets on a team. */
void dci_teams_move(dc_world *world, actor_record *self, int32_t team);

/* Whether this action is the one that turned the actor, or an owner of it, hostile. */
bool dci_teams_was_turned_by(const dc_world *world, const actor_record *self, uint64_t action);

#endif
