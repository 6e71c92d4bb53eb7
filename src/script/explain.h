/* What the report of a failed scenario shows. */
#ifndef SCRIPT_EXPLAIN_H
#define SCRIPT_EXPLAIN_H

#include <stdio.h>

#include "script/scenario/scenario.h"

void explain_scenario(const scenario *scenario, const char *prefix, FILE *out);

#endif
