/* Writes a campaign down, as it is played, as a script that plays it again. */
#ifndef SCRIPT_RECORDER_H
#define SCRIPT_RECORDER_H

#include "base/problem.h"
#include "turn/command.h"

typedef struct recorder recorder;

/* Where a recording stood when a game was saved. Keep it in the save, through its schema. */
typedef struct recording_mark {
    char *path; /* owned; NULL if there is no recording */
    int64_t length;
} recording_mark;

extern const schema recording_mark_schema;

/* Call it straight after campaign_begin(). `usual` is the rules that the data directory gives
 * without --rules; if the game's differ in more than the mode, they are written into the
 * recording. For a run that is under way `usual` is NULL, and the recording opens with the game as
 * it stands. It makes directories, and replaces the file. NULL after a failure. */
recorder *recorder_start(const char *path, const char *title, const game *game,
                         const dc_world *usual, problem *problem);

/* Goes on after a load. If commands were recorded after the save, that file stays as it is, and a
 * copy of it up to the save goes on. NULL after a failure, as when the file is gone, is too short
 * or is another release's. */
recorder *recorder_resume(const recording_mark *mark, const game *game, problem *problem);

/* What a recording says of itself, read without playing it. A text that it lacks is empty. */
typedef struct recording_facts {
    char release[ID_SIZE];
    char campaign[ID_SIZE], hero[ID_SIZE]; /* ids */
    char hero_name[ID_SIZE];
    int32_t outcome; /* run_outcome */
} recording_facts;

recording_facts recording_facts_of(const char *path);

/* Each call below does nothing, successfully, with a NULL recorder. */

/* After each accepted command. It writes to a buffer, and a failure shows at the next flush. */
void recorder_add(recorder *recorder, const game *game, command command);

/* Just before a save: syncs, and brings the mark, which starts zeroed, up to date. */
bool recorder_mark(recorder *recorder, recording_mark *mark, problem *problem);

/* Writes how things stand, whether or not the run is over; closes the file and frees the recorder.
 * The file is a whole script at every flush, so a crash loses only its tail. */
bool recorder_finish(recorder *recorder, const game *game, problem *problem);

const char *recorder_path(const recorder *recorder); /* NULL for no recorder */

#endif
