/* What is wrong with some input, and where. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

#include "base/list.h"
#include "base/nearest.h"

/* Where a thing was read. The file is NULL for the command line; the line is 0 for a whole file. */
typedef struct origin {
    const char *file;
    int line;
} origin;

#define NO_ORIGIN ((origin){0})

/* One line that is safe to show: "FILE:LINE: cause", "FILE: cause" or "dangerclose: cause". */
typedef struct problem {
    char text[1024];
    int cause; /* where in the text the cause begins */
    int line;
} problem;

typedef LIST(problem) problem_list;

/* These fill in the problem and return false, so that a failing function can return them. */
__attribute__((format(printf, 3, 4))) bool problem_at(problem *problem, origin where,
                                                      const char *format, ...);

/* "unknown status 'posion'; did you mean 'poison'?" */
bool problem_unknown(problem *problem, origin where, const char *noun, const nearest *search);

/* "bleedout must be EXPECTED, not 'FOUND'" */
bool problem_value(problem *problem, origin where, const char *key, const char *expected,
                   const char *found);

/* "FILE: cannot ACTION: " and what errno says. */
bool problem_system(problem *problem, const char *file, const char *action);

/* On standard error. */
void problem_print(const problem *problem);

#endif
