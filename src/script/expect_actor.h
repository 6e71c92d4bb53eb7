/* Expectations about one actor: its fields, one of its wounds, or what it may attempt. */
#ifndef SCRIPT_EXPECT_ACTOR_H
#define SCRIPT_EXPECT_ACTOR_H

#include "script/line.h"

void expect_actor(line *line);
void expect_actor_wound(line *line);
void expect_actor_attempt(line *line);

#endif
