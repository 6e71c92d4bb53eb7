/* Playing a run of the campaign, with its recording, its saves and its score. */
#ifndef MODES_RUN_H
#define MODES_RUN_H

#include "campaign/campaign.h"
#include "modes/session.h"
#include "store/save.h"

typedef enum resumption {
    RESUMED,
    RESUME_FAILED,
    RESUME_TRY_PREVIOUS, /* the latest save will not load, but there is one before it */
} resumption;

/* Both lock the player's directory and become the session's activity. For run_begin() the content
 * must have a campaign. */
bool run_begin(session *session, const game_data *data, const run_start *start, problem *problem);
resumption run_resume(session *session, save_slot slot, problem *problem);

/* Goes on with a run from saved_runs_find(). The one in progress is set aside in its turn. */
bool run_take_up(session *session, const saved_run *saved, problem *problem);

#endif
