/* A replay as an asciicast v2 file, which needs no release of the game to be watched. */
#ifndef MODES_CAST_H
#define MODES_CAST_H

#include <stdio.h>

#include "modes/session.h"

/* Plays the session's activity, a viewer, to its end. Check ferror() for failures. */
void cast_write(session *session, const char *title, FILE *out);

#endif
