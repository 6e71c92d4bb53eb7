/* The range: a sandbox in which every change is a statement, so that a scene is always a script. */
#ifndef MODES_RANGE_RANGE_H
#define MODES_RANGE_RANGE_H

#include "script/runner.h"
#include "ui/ui.h"

/* Attaches a game of its own, which lasts until another is attached. It opens on the first scenario
 * of a script, or on the data directory's range.play for NULL; leaving requests the title. Of the
 * set-up it takes all but the callbacks. After a failure the interface is as it was. */
bool range_open(ui *ui, const runner_setup *setup, const char *path, problem *problem);

#endif
