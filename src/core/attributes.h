/* The values that come of traits and statuses. */
#ifndef CORE_ATTRIBUTES_H
#define CORE_ATTRIBUTES_H

#include "world.h"

/* Recomputes an actor's attributes, status flags and next deadline. Call it whenever its
 * statuses or base attributes have changed. */
void dci_attributes_refresh(dc_world *world, actor_record *self);

/* The part of that which touches nothing but the record. */
void dci_attributes_derive(const dc_world *world, actor_record *self);

/* Whether a key may stand in an actor's list of traits. */
bool dci_attributes_is_trait_key(const dc_world *world, uint64_t key);
int32_t dci_attributes_count_status_attacks(const actor_record *self);

/* Whether one of the actor's statuses keeps this status off. */
bool dci_attributes_prevent(const dc_world *world, const actor_record *self, int32_t status);

/* As dc_resistance and dc_element_factor, for arguments that are known to be valid. */
int32_t dci_attributes_resistance(const dc_world *world, const actor_record *self, int32_t status);
int32_t dci_attributes_element_factor(const dc_world *world, const actor_record *self,
                                      int32_t element);

#endif
