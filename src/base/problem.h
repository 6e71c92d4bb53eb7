/* What is wrong with some input, and where. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

#include "base/list.h"
#include "base/text.h"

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

/* What there is to say about input that loads. */
typedef struct remarks {
    problem_list faults;   /* nothing new is started with it, but what was stored with it goes on */
    problem_list warnings; /* it may not do what was meant */
    problem_list pitfalls; /* of a policy, which only `check` tells */
} remarks;

void remarks_keep(remarks *kept, const remarks *added);
void remarks_print(const remarks *remarks); /* the faults and the warnings, on standard error */
void remarks_free(remarks *remarks);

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

/* Adds to the cause, as far as it fits. */
#define problem_append(problem, ...)                                                               \
    text_append((problem)->text, sizeof(problem)->text, __VA_ARGS__)

/* Adds a problem to a list, unless it is there already or the list is full. The list may be NULL.
 */
enum { PROBLEM_LIST_LIMIT = 100 };
void problem_keep(problem_list *list, const problem *added);
__attribute__((format(printf, 3, 4))) void problem_note(problem_list *list, origin where,
                                                        const char *format, ...);

/* On standard error. */
void problem_print(const problem *problem);

#endif
