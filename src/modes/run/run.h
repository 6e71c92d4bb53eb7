/* A run of the campaign, looked after: recorded, saved as it goes, and scored at its end. */
#ifndef MODES_RUN_RUN_H
#define MODES_RUN_RUN_H

#include "app/session.h"
#include "store/saves/save.h"

#define RECORDINGS_DIRECTORY "recordings"

typedef enum resumption {
    RESUMED,
    RESUME_FAILED,
    RESUME_TRY_PREVIOUS, /* the latest save will not load, but there is one before it */
} resumption;

/* Both take the lock and become the session's activity. A mode of DC_NONE keeps the rules' own. */
bool run_begin(session *session, uint64_t seed, int32_t difficulty, int32_t mode, problem *problem);
resumption run_resume(session *session, save_slot slot, problem *problem);

#endif
