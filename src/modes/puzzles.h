/* The puzzles of the data directory: lessons of one step, each with a par and a best result. */
#ifndef MODES_PUZZLES_H
#define MODES_PUZZLES_H

#include "script/scenario.h"

#define PUZZLES_DIRECTORY "puzzles"

/* As tutorial_open(). Without a name it shows the list, at the first that is not yet solved. */
bool puzzles_open(ui *ui, const runner_setup *setup, const char *puzzle, problem *problem);

#endif
