/* A campaign with `first_under` is played twice on one seed. Each half is a run of its own, and the
 * first one ends by leaving the second in the save. */
#ifndef MODES_RUN_REMATCH_H
#define MODES_RUN_REMATCH_H

#include "campaign/start.h"
#include "modes/session.h"
#include "store/data.h"

/* Whether a run is to be in two halves. A mode that the player chose makes it one game, under that.
 */
bool rematch_is_wanted(const game_data *data, const run_start *start);

/* The first half at its start. */
game *rematch_first(const game_data *data, const run_start *start);

/* The second half at its start, after the one that is on the screen. It has the rules that its run
 * stored, or without any the campaign's. It fills in an empty journal. */
game *rematch_second(const session *session, const char *stored_rules, journal *journal);

#endif
