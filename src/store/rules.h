/* Rules as YAML files. dangerclose-rules(5) describes them. */
#ifndef STORE_RULES_H
#define STORE_RULES_H

#include <stdio.h>

#include "base/problem.h"
#include "core/dangerclose.h"
#include "formats/yaml.h"

enum { RULES_VERSION = 1 };

/* A world with the same rules and no actor, for dc_world_free(). */
dc_world *rules_copy(const dc_world *rules);

/* Overrides only what the file names. After a failure the world is as it was. The world may hold
 * actors, but its unread events are lost. */
bool rules_apply(const node *root, dc_world *world, problem *problem);

/* The same from a tree that may hold other sections too. A failure leaves the world half changed.
 */
bool rules_apply_layer(const node *root, dc_world *world, problem *problem);

/* Adds the warnings and pitfalls of a tree that was applied, given the rules before and after. */
void rules_advise(const node *root, const dc_world *before, const dc_world *after,
                  remarks *remarks);

/* The key that names the campaign whose rules a file was printed from. */
#define RULES_PRINTED_FROM "changes_from"

/* The switch beside it that makes the file's mode count, even if it is that campaign's own. */
#define RULES_KEEP_MODE "keep_mode"

/* What has been edited in a tree since it was printed from some rules, to be applied to `target`.
 * The result shares the tree's texts, and needs tree_free(). */
tree rules_edits(const node *root, const dc_world *printed, const dc_world *target);

/* The top-level keys, ending with NULL. */
extern const char *const rules_sections[];

/* Every setting, mode and status, with comments. Read over the `base` that these rules were made
 * from, it gives the same rules again. */
void rules_print(const dc_world *world, const dc_world *base, FILE *out);

#endif
