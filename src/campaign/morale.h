/* How people take what the player has done to them, beyond the hits that the core counts. */
#ifndef CAMPAIGN_MORALE_H
#define CAMPAIGN_MORALE_H

#include "sim/state/state.h"

/* Each event of the core's. */
void morale_note_event(game *game, const game_event *event);

/* As a district is left, and once the next has been built. */
void morale_on_leaving(game *game);
void morale_on_arriving(game *game);

/* Once a turn: those who left may come back. */
void morale_update(game *game);

#endif
