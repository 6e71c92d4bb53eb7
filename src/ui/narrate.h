/* Turns the game's events into log lines, floating numbers and records for the why screen. */
#ifndef UI_NARRATE_H
#define UI_NARRATE_H

#include "ui/ui_state.h"

/* From game->events[first] on. */
void narrate(ui *ui, int32_t first);

/* Whether an event is speech or news of the run, rather than a move in a fight. */
bool narrate_is_news(const game_event *event);

/* Whether a later event ends the same status, so that several doses are told of once. */
bool narrate_ends_again(const game *game, const game_event *event);

#endif
