/* Audits of a bot's throws, and of what its fuses hit. */
#ifndef STUDY_AUDIT_H
#define STUDY_AUDIT_H

#include "study/tally.h"

/* Dearer measurements, of the game's design rather than of a policy. They change nothing. */

/* Before a turn: tries every grenade in the pack at every tile in reach. Of throws that do equal
 * damage, one that spares everyone else counts as the best; the thrower is not counted. */
void audit_dilemma(tally *tally, const game *game);

/* After a command: reports the statuses applied (by the world's id), the creatures seen, and the
 * items that were carried, seen lying, used or set off. Each may be reported many times. */
typedef void audit_witness(void *context, table table, int32_t row);
void audit_appearances(const game *game, audit_witness *witness, void *context);

/* Which rows the campaign can bring into a run: those that its plan names, those that they name,
 * and so on. `in_use` starts empty. */
void audit_find_in_use(const content *content, reference_list in_use[TABLE_COUNT]);

/* Whether the player's fuses harm exactly those whom the forecast named. */

/* Before each command, and after it. */
void fuses_note_command(tally *tally, const game *game, command command);
void fuses_note_events(tally *tally, const game *game);

#endif
