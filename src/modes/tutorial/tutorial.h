/* The tutorial: the lessons of the data directory, played on the ordinary screen. */
#ifndef MODES_TUTORIAL_TUTORIAL_H
#define MODES_TUTORIAL_TUTORIAL_H

#include "script/runner.h"
#include "ui/ui.h"

/* Attaches a game of its own, which lasts until another is attached. It starts at the lesson with
 * this id or number, or at the first for NULL; leaving requests the title. Of the set-up it takes
 * the content, rules and data directory. After a failure the interface is as it was. */
bool tutorial_open(ui *ui, const runner_setup *setup, const char *lesson, problem *problem);

#endif
