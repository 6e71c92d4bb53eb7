/* The statements that give the player's commands. */
#ifndef SCRIPT_STATEMENTS_COMMANDS_H
#define SCRIPT_STATEMENTS_COMMANDS_H

#include "script/scenario/line.h"

void commands_give(line *line, verb verb);
void commands_press_keys(line *line);

#endif
