/* Slots: making, copying and freeing them. */
#ifndef CORE_ACTORS_H
#define CORE_ACTORS_H

#include "world.h"

/* Makes sure that this many slots exist. False if memory fails. */
bool dci_actors_reserve_slots(dc_world *world, int32_t count);

/* Marks the actor as in no list of pets and not in the heap of deadlines. */
void dci_actors_clear_links(actor_record *self);

/* A copy keeps lists of its own, so reserve their room first. False if memory fails. */
bool dci_actors_reserve_copy(dc_world *world, actor_record *copy, const actor_record *original);
void dci_actors_copy(actor_record *copy, const actor_record *original);

/* Frees the slot's lists, when its world is freed. */
void dci_actors_free_lists(dc_world *world, actor_record *self);

/* Adds a slot at the end, or takes a free one, and gives it a handle. NULL if memory fails. */
actor_record *dci_actors_take_slot(dc_world *world);

/* Empties a slot, but keeps the memory of its lists. With generation 0 it is never used again. */
void dci_actors_clear_slot(actor_record *slot, int32_t generation);

/* Takes an actor out of the world and empties its slot. False, with nothing changed, if memory
 * fails. */
bool dci_actors_vacate(dc_world *world, actor_record *self, int32_t generation);

#endif
