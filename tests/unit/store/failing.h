/* Makes system calls fail or kill the process, by way of the linker's --wrap. */
#ifndef STORE_FAILING_H
#define STORE_FAILING_H

#include <stdbool.h>

typedef enum mishap {
    MISHAP_ERROR,    /* the call fails as on a full disk */
    MISHAP_KILL,     /* SIGKILL, in the middle of a write or before any other call */
    MISHAP_NO_LINKS, /* the file system has no hard links */
} mishap;

/* Counts calls of write, fsync, close, link and rename from 0, and strikes the one at `step`. */
void failing_start(mishap what, int step);

/* The name of the call that was struck, or NULL if there were not that many. */
const char *failing_stop(void);

#endif
