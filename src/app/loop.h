/* Draws, waits and acts, until the player leaves. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/session.h"

void loop_run(session *session);

#endif
