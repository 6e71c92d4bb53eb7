/* Runs whole scripts, and reports on them in the Test Anything Protocol. */
#ifndef SCRIPT_TAP_H
#define SCRIPT_TAP_H

#include "script/runner.h"

typedef struct tap_streams {
    FILE *out;    /* the plan, a line for each scenario, and the explanation of each failure */
    FILE *errors; /* statements that make no sense */
    FILE *events; /* JSON Lines; may be NULL */
} tap_streams;

/* Returns the worst verdict. The setup's callbacks are not used. */
verdict tap_run(runner_setup setup, const script *scripts, int count, tap_streams streams);

#endif
