/* Runs a script as `dangerclose run` does, and keeps what it printed. */
#ifndef TRIAL_H
#define TRIAL_H

#include <string.h>

#include "script/runner.h"
#include "support/shipped.h"
#include "support/unit.h"

/* The texts last until the next trial. */
typedef struct trial {
    verdict verdict;
    const char *out, *errors, *events;
} trial;

trial trial_of_file(const char *path);
trial trial_of(const char *text); /* in a file called a.play */

/* A whole file. It lasts until the next call. */
char *text_of_file(const char *path);

/* `before`, then `count` copies of `piece` with each $ made the copy's number, then `after`. It
 * lasts until the next call. */
const char *repeated(const char *before, const char *piece, int count, const char *after);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "no \"%.300s\" in: %.1500s", part, text)

void assert_passes(trial trial);

#endif
