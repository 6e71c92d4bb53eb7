/* Runs scenarios, and reports on them in TAP with an account of each failure. */
#ifndef SCRIPT_RUNNER_H
#define SCRIPT_RUNNER_H

#include <stdio.h>

#include "script/scenario.h"
#include "script/script.h"
#include "turn/command.h"

/* Carries out statements, one at a time, on a game of its own. */
typedef struct runner runner;

/* A new runner has a fresh world. */
runner *runner_new(const runner_setup *setup);
void runner_free(runner *runner);

/* A fresh world, as `scenario` gives. */
void runner_restart(runner *runner);

/* Carries out one statement of a script. To go back, step again from the scenario's first. The
 * problem explains any verdict but VERDICT_FINE, and the runner can go on after any. */
verdict runner_step(runner *runner, const script *script, int32_t index, problem *problem);

/* Tries an expectation on a copy of the runner's game, such as a scratch game. */
verdict runner_try(runner *runner, game *copy, const statement *expectation, problem *problem);

/* Carries out typed text: any number of lines, up to the first that is not fine. */
verdict runner_say(runner *runner, const char *text, problem *problem);

/* Reads text as a command in the present game, without giving it. False if it is not one. */
bool runner_read_command(runner *runner, const char *text, command *command);

/* Never NULL. `scenario`, `reload` and runner_restart() replace it. */
game *runner_game(const runner *runner);

/* For a host that gives commands to the game itself: adds game->events to those that `expect event`
 * sees. They are kept until the first statement after an expectation, or until forgotten. */
void runner_note_events(runner *runner);
void runner_forget_events(runner *runner);

bool runner_is_recording(const runner *runner);

/* How the rules, content or release differ from those that this recording was made under, or "". */
const char *runner_caveat(const runner *runner);

/* Runs whole scripts, and reports on them in the Test Anything Protocol. */

typedef struct tap_streams {
    FILE *out;    /* the plan, a line for each scenario, and the explanation of each failure */
    FILE *errors; /* statements that make no sense */
    FILE *events; /* JSON Lines; may be NULL */
} tap_streams;

/* Returns the worst verdict. The setup's callbacks are not used. */
verdict tap_run(runner_setup setup, const script *scripts, int count, tap_streams streams);

#endif
