/* The tutorial and the range: games that keep no save and no score. */
#ifndef APP_PRACTICE_H
#define APP_PRACTICE_H

#include "app/session.h"

/* Both end the session's activity if they succeed. The lesson and the path may be NULL. */
bool practice_tutorial(session *session, const char *lesson, problem *problem);
bool practice_range(session *session, const char *path, problem *problem);

#endif
