/* Frames as an asciicast v2 file, which needs no release of the game to be watched. */
#ifndef MODES_CAST_H
#define MODES_CAST_H

#include "modes/session.h"

typedef struct cast {
    FILE *out;    /* NULL unless it is open */
    canvas shown; /* what a terminal that has been sent it all holds */
    int64_t time; /* of the next frame, in ms */
} cast;

/* Goes on where the file ends, or begins it. The cast starts zeroed. */
bool cast_open(cast *cast, const char *path);
void cast_frame(cast *cast, const canvas *frame);

/* Lets the last frame stay a while. False if anything could not be written. */
bool cast_close(cast *cast);

/* Plays a script off the screen, into a cast for free(), which ends where the script fails. The
 * problem explains any verdict but VERDICT_FINE. */
verdict cast_script(session *session, const char *script, buffer *text, problem *problem);

#endif
