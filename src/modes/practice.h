/* What the tutorial and the range share: a game that is never saved or scored, set up by script
 * statements and played on the ordinary screen. */
#ifndef MODES_PRACTICE_H
#define MODES_PRACTICE_H

#include "script/runner.h"
#include "ui/ui.h"

typedef struct practice {
    guide guide; /* first, so that its hooks can cast it to the struct around it */
    ui *ui;      /* NULL until practice_attach() */
    runner *runner;
    bool live; /* the runner's events are shown; false while a scene is being set or rebuilt */
} practice;

/* range_open(), tutorial_open() or puzzles_open(). */
typedef bool practice_opener(ui *ui, const runner_setup *setup, const char *which,
                             problem *problem);

/* Makes the runner, which the caller frees. The set-up's own callbacks are not used. */
void practice_init(practice *practice, runner_setup setup);

/* Puts the runner's game and the guide on the screen. */
void practice_attach(practice *practice, ui *ui);

#endif
