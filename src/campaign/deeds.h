/* The counts that a run keeps for its conducts and its ending. */
#ifndef CAMPAIGN_DEEDS_H
#define CAMPAIGN_DEEDS_H

#include "sim/state/state.h"

int32_t deeds_count(const game *game, deed deed);

/* Each event of the core's, and each of the player's commands once it has been carried out. */
void deeds_note_event(game *game, const game_event *event);
void deeds_note_turn(game *game);

#endif
