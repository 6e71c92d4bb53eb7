/* The enemies that come for a player who lingers in a district. */
#ifndef CAMPAIGN_TIDE_H
#define CAMPAIGN_TIDE_H

#include "sim/state.h"

/* Once a turn. It may end the run. */
void tide_update(game *game);

int32_t tide_turns_to_flood(const game *game); /* of the fight on a board */

#endif
