/* Whether the player's fuses harm exactly those whom the forecast named. */
#ifndef STUDY_FUSES_H
#define STUDY_FUSES_H

#include "study/tally.h"

/* Before each command, and after it. */
void fuses_note_command(tally *tally, const game *game, command command);
void fuses_note_events(tally *tally, const game *game);

#endif
