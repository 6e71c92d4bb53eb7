/* Carries out statements, one at a time, on a game of its own. */
#ifndef SCRIPT_RUNNER_H
#define SCRIPT_RUNNER_H

#include <stdio.h>

#include "script/script.h"
#include "sim/turn/command.h"

typedef struct runner runner;

/* Whatever it points to must outlive the runner. */
typedef struct runner_setup {
    const content *content;
    const dc_world *rules; /* each scenario starts under a copy */
    const char *data;      /* the data directory: for sample rules, and the look of the screen */

    /* The rest is optional. */
    const uint64_t *seed;   /* that scenarios start with, instead of 1 */
    const char *difficulty; /* of a `campaign` that names none */
    void *context;

    /* The game is another: a `fresh` one, or the same reloaded. The old one is freed afterwards. */
    void (*on_game)(void *context, game *game, bool fresh);

    /* All of game->events is new. A statement may bring several such calls, or none. */
    void (*on_events)(void *context, const game *game);
} runner_setup;

typedef enum verdict {
    VERDICT_FINE,
    VERDICT_FAILED, /* an expectation did not hold, or the game refused a command */
    VERDICT_BAD,    /* the statement makes no sense */
} verdict;

/* It starts as runner_restart() leaves it. */
runner *runner_new(const runner_setup *setup);
void runner_free(runner *runner);

/* A fresh world, as `scenario` gives. */
void runner_restart(runner *runner);

/* Carries out one statement of a script. To go back, step again from the scenario's first. Unless
 * it is fine the problem says why; the runner can go on in any case. */
verdict runner_step(runner *runner, const script *script, int32_t index, problem *problem);

/* Carries out typed text: any number of lines, up to the first that is not fine. */
verdict runner_say(runner *runner, const char *text, problem *problem);

/* Never NULL. `scenario`, `reload` and runner_restart() replace it. */
game *runner_game(const runner *runner);

/* For a host that gives commands to the game itself: adds game->events to those that `expect event`
 * sees. They are kept until the first statement after an expectation, or until forgotten. */
void runner_note_events(runner *runner);
void runner_forget_events(runner *runner);

/* How the rules, content or release differ from those that this recording was made under, or NULL.
 */
const char *runner_caveat(const runner *runner);

/* The recent events and the map, each line after a prefix. */
void runner_explain(const runner *runner, const char *prefix, FILE *out);

#endif
