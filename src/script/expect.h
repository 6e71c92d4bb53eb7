/* `expect`: about events, an actor, the run, a tile, a forecast or the screen. */
#ifndef SCRIPT_EXPECT_H
#define SCRIPT_EXPECT_H

#include "script/line.h"

typedef struct event_line {
    char text[320];
} event_line;

/* An event in the words of `expect event`. */
event_line expect_event_wording(const scenario *scenario, const game_event *event);

void expect_statement(line *line);

/* About one actor: its fields, one of its wounds, or what it may attempt. */
void expect_actor(line *line);
void expect_actor_wound(line *line);
void expect_actor_attempt(line *line);

#endif
