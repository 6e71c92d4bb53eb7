/* The counts that a run keeps for its conducts and its ending. */
#ifndef CAMPAIGN_DEEDS_H
#define CAMPAIGN_DEEDS_H

#include "sim/state/state.h"

int32_t deeds_count(const game *game, deed deed);
void deeds_add(game *game, deed deed, int32_t change);

/* Each event of the core's, and each of the player's commands once it has been carried out. */
void deeds_note_event(game *game, const game_event *event);
void deeds_note_turn(game *game);

/* Whether an event is the player felling or killing someone wrongfully. */
bool deeds_is_wrongful_fall(const dc_event *rule);

#endif
