/* Shows a script or a recording on the playing screen, with pause, step, back and speed. */
#ifndef MODES_REPLAY_H
#define MODES_REPLAY_H

#include "modes/session.h"
#include "screens/title.h"

/* Becomes the session's activity. Leaving it makes the request `on_leaving`. With REQUEST_NONE
 * nobody is at the keys, and none is offered. */
bool viewer_open(session *session, const char *path, request_type on_leaving, problem *problem);

/* Of the step at which a viewer stands. The problem explains any verdict but VERDICT_FINE. */
verdict viewer_verdict(const activity *activity, problem *problem);

/* Opens at this statement, which starts a scenario with the title "NAME: caption". The caption
 * stays on the screen, and each step comes slowly, with what the script expects of it. */
bool viewer_open_rule(session *session, const char *path, int32_t start, problem *problem);

/* The recordings in the player's directory. */

#define RECORDINGS_DIRECTORY "recordings"

/* The newest first. The list needs replays_free() even after a failure. */
bool replays_find(shelf *shelf, replay_list *replays, problem *problem);
void replays_free(replay_list *replays);

/* Where the cast of a recording is kept, if it has one. */
filename cast_path_of(const char *recording);

#endif
