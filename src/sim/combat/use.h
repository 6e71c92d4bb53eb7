/* Using an item. */
#ifndef SIM_COMBAT_USE_H
#define SIM_COMBAT_USE_H

#include "sim/state/state.h"

/* Spends the item and sends its charge on its way. */
void use_item(game *game, actor *user, int32_t item, point at);

#endif
