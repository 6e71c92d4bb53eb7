/* The `expect` statement. */
#ifndef SCRIPT_EXPECT_EXPECT_H
#define SCRIPT_EXPECT_EXPECT_H

#include "script/scenario/line.h"

void expect_statement(line *line);

#endif
