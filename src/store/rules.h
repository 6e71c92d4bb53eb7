/* Rules as YAML files. dangerclose-rules(5) describes them. */
#ifndef STORE_RULES_H
#define STORE_RULES_H

#include <stdio.h>

#include "base/problem.h"
#include "core/dangerclose.h"

/* Overrides only what the file names. After a failure the world is as it was. The world may hold
 * actors, but its unread events are lost. */
bool rules_load(const char *path, dc_world *world, problem *problem);

/* The same from memory; `name` is for messages. */
bool rules_parse(const char *name, const char *text, size_t size, dc_world *world,
                 problem *problem);

/* Every setting, mode and status, with comments. It reads back as the same rules. */
void rules_print(const dc_world *world, FILE *out);

#endif
