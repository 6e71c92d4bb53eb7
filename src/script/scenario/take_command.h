/* Takes the next words of a line as a command of the player's. */
#ifndef SCRIPT_SCENARIO_TAKE_COMMAND_H
#define SCRIPT_SCENARIO_TAKE_COMMAND_H

#include "script/scenario/take.h"
#include "sim/turn/command.h"

/* -1 on a bad line. */
int take_verb(line *line);

/* The words that follow the verb. */
command take_command(line *line, verb verb);

#endif
