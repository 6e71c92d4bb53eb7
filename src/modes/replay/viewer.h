/* Shows a script or a recording on the playing screen, with pause, step, back and speed. */
#ifndef MODES_REPLAY_VIEWER_H
#define MODES_REPLAY_VIEWER_H

#include "modes/session.h"

/* Becomes the session's activity. Leaving it makes the request `on_leaving`. */
bool viewer_open(session *session, const char *path, request_type on_leaving, problem *problem);

/* The same with nobody at the keys, so that none is offered. */
bool viewer_open_unattended(session *session, const char *path, problem *problem);

#endif
