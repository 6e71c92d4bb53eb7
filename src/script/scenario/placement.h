/* Where the actors of a scenario stand. */
#ifndef SCRIPT_SCENARIO_PLACEMENT_H
#define SCRIPT_SCENARIO_PLACEMENT_H

#include "script/scenario/line.h"

/* Whether placement_pin() may use a tile. If not, the line is rejected. */
bool placement_may_pin(line *line, const actor *actor, point at);

/* Puts an actor on a tile that the script chose. An unpinned actor there is moved elsewhere. */
void placement_pin(line *line, actor *actor, point at);

/* Puts an actor on the next free ground. It stays off the board if there is none. */
void placement_anywhere(line *line, actor *actor);

#endif
