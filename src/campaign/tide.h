/* The enemies that come for a player who lingers in a district. */
#ifndef CAMPAIGN_TIDE_H
#define CAMPAIGN_TIDE_H

#include "sim/state/state.h"

/* Once a turn. It may end the run. */
void tide_update(game *game);

#endif
