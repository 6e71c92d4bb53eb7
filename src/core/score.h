/* Crediting the instigator with what a hit did. */
#ifndef CORE_SCORE_H
#define CORE_SCORE_H

#include "world.h"

/* Scores the HP lost, and adds the wound to the target's recap. */
void dci_score_wound(dc_world *world, actor_record *target, int32_t lost,
                     const event_context *context);

/* Whether felling the target is wrongful: it is no enemy, or is one whom the killer provoked. */
bool dci_score_is_wrongful(const dc_world *world, const actor_record *target,
                           const event_context *context);

/* Scores a downing or a death, and any strike that it earns. */
void dci_score_kill(dc_world *world, const actor_record *target, const event_context *context);

/* Scores a hit that the policy or a gate stopped. */
void dci_score_block(dc_world *world, const event_context *context);

#endif
