/* The perks that change the player's grenades: those taken, and those of what is worn. */
#ifndef SIM_COMBAT_PERKS_H
#define SIM_COMBAT_PERKS_H

#include "sim/state/state.h"

enum { PERKS_AT_ONCE = 64 };

typedef struct perk_list {
    const perk *items[PERKS_AT_ONCE];
    int32_t count;
} perk_list;

/* Those that apply to this item in this actor's hands. For NO_REFERENCE, all that the actor has.
 * They are in the order of the content, so the order in which they were come by decides nothing. */
void perks_list(perk_list *list, const game *game, const actor *user, int32_t item);

/* Their numbers added up. */
perk perks_sum(const game *game, const actor *user, int32_t item);

#endif
