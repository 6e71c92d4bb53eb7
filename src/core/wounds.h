/* Losing HP and dying. */
#ifndef CORE_WOUNDS_H
#define CORE_WOUNDS_H

#include "world.h"

/* Takes up to `amount` HP, emits the damage, scores it, and handles reaching 0. */
void dci_wounds_inflict(dc_world *world, actor_record *target, int32_t amount,
                        const event_context *context);

/* Scores nothing: the kill was scored when the actor was downed. */
void dci_wounds_kill_downed(dc_world *world, actor_record *self, const event_context *context,
                            dc_reason reason);

#endif
