/* `expect event` and `expect no event`. */
#ifndef SCRIPT_EXPECT_EXPECT_EVENT_H
#define SCRIPT_EXPECT_EXPECT_EVENT_H

#include "script/scenario/line.h"

void expect_event(line *line, bool wanted);

typedef struct event_line {
    char text[320];
} event_line;

/* An event in the words of `expect event`. */
event_line expect_event_wording(const scenario *scenario, const game_event *event);

#endif
