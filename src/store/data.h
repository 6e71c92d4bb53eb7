/* A data directory: the content, and the rules that games start under. */
#ifndef STORE_DATA_H
#define STORE_DATA_H

#include "base/problem.h"
#include "content/content.h"
#include "core/dangerclose.h"
#include "store/yaml/tree.h"

/* For game_new(data.content, data.rules, seed). */
typedef struct game_data {
    content *content;
    dc_world *rules;
} game_data;

typedef struct data_request {
    const char *directory;
    const char *const *rules_files; /* as for --rules, applied in order */
    int rules_count;
    const char *mode; /* NULL keeps the one that the rules name */
} data_request;

/* The library's rules, then DIRECTORY/statuses.yaml, the rules files and the mode; then every file
 * in DIRECTORY/content, checked. After a failure there is nothing to free. */
bool data_load(const data_request *request, game_data *data, problem *problem);
void data_free(game_data *data);

/* The content alone, for content_free(); NULL after a failure. What the drafts define, if there are
 * any, replaces the directory's own or is added to it. */
content *data_load_content(const char *directory, const tree *drafts, int draft_count,
                           const dc_world *rules, problem *problem);

/* The rules alone, for dc_world_free(); NULL after a failure. */
dc_world *data_load_rules(const data_request *request, problem *problem);

/* The path of a rules file, for free(). A name that is no file, such as "stendhal", is looked for
 * among the samples in DIRECTORY/rules. */
char *data_find_rules(const char *directory, const char *name);

/* Finds a rules file and applies it as rules_load() does. Call game_bind() if the world is a
 * game's. */
bool data_apply_rules(const char *directory, const char *name, dc_world *world, problem *problem);

#endif
