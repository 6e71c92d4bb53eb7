/* Rules as YAML files. dangerclose-rules(5) describes them. */
#ifndef STORE_RULES_RULES_H
#define STORE_RULES_RULES_H

#include <stdio.h>

#include "base/problem.h"
#include "core/dangerclose.h"
#include "store/yaml/tree.h"

enum { RULES_VERSION = 1 };

/* Overrides only what the file names. After a failure the world is as it was. The world may hold
 * actors, but its unread events are lost. */
bool rules_load(const char *path, dc_world *world, problem *problem);

/* The same from a tree. */
bool rules_apply(const node *root, dc_world *world, problem *problem);

/* The same from a tree that may hold other sections too. A failure leaves the world half changed.
 */
bool rules_apply_layer(const node *root, dc_world *world, problem *problem);

/* Warnings about a tree that was applied, given the rules before and after; LIST_FREE() them. */
problem_list rules_advise(const node *root, const dc_world *before, const dc_world *after);

/* The top-level keys, ending with NULL. */
extern const char *const rules_sections[];

/* Every setting, mode and status, with comments. Read over the `base` that these rules were made
 * from, it gives the same rules again. */
void rules_print(const dc_world *world, const dc_world *base, FILE *out);

#endif
