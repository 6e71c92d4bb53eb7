/* `expect`: about events, the run, a tile, a forecast or the screen. */
#ifndef SCRIPT_EXPECT_H
#define SCRIPT_EXPECT_H

#include "script/line.h"

/* `expect event` and `expect no event`. */

typedef struct event_line {
    char text[320];
} event_line;

/* An event in the words of `expect event`. */
event_line expect_event_wording(const scenario *scenario, const game_event *event);

/* The `expect` statement. */

void expect_statement(line *line);

#endif
