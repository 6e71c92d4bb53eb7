/* A data directory under its layers: the content, and the rules that games start under. This is the
 * one loader, for the game and for `check` alike. */
#ifndef STORE_DATA_H
#define STORE_DATA_H

#include "base/problem.h"
#include "campaign/campaign.h"
#include "core/dangerclose.h"
#include "store/layers.h"

/* For game_new(data.content, data.rules, seed). */
typedef struct game_data {
    content *content;
    dc_world *rules;
    dc_world *first_rules; /* of the first half, if the campaign has `first_under`; or NULL */
    layers layers;         /* for their overlays, and the list of campaigns */
    bool mode_was_chosen;  /* by the request or one of its rules files */
    uint64_t layers_hash;  /* of the rules that the directory and the layers give */
    remarks remarks;

    LIST(tree) edits; /* what stands in `layers` for printed rules */
} game_data;

/* Checks names that only a higher layer knows, such as colours, and adds to the data's remarks.
 * `files` is all that the data was made of. */
typedef void data_inspector(game_data *data, const char *directory, const content_file_list *files);

typedef struct data_request {
    const char *directory;
    const char *const *rules_files; /* as for --rules, applied in order */
    int rules_count;
    const char *mode;        /* NULL keeps the one that the rules name */
    const char *campaign;    /* an id or MAIN_CAMPAIGN; NULL for the classic one */
    const char *const *mods; /* as for --mod */
    int mod_count;
    bool directory_was_chosen; /* it is not the game's own, so saves and recordings name it */
    bool forgives;             /* the faults among the remarks do not make it fail */
    bool rules_only;           /* the content is not loaded */
    data_inspector *inspect;   /* may be NULL */
    tree_cache *cache; /* NULL, or files that are not to be read again; it must outlive the data */
} data_request;

/* The library's rules, then DIRECTORY/statuses.yaml, the layers, the rules files and the mode; then
 * every file in DIRECTORY/content under the layers, checked. Call data_free() even after a
 * failure. */
bool data_load(const data_request *request, game_data *data, problem *problem);
void data_free(game_data *data);

/* A run's usual start, under the mode that was chosen, if one was. */
static inline run_start data_run_start(const game_data *data, uint64_t seed)
{
    run_start start = run_start_default(seed);
    start.mode = data->mode_was_chosen ? dc_get_mode(data->rules) : DC_NONE;
    return start;
}

/* False, with the first of them, if the remarks hold a fault. */
bool data_is_faultless(const game_data *data, problem *problem);

/* The rules alone, for dc_world_free(); NULL after a failure. */
dc_world *data_load_rules(const data_request *request, problem *problem);

/* The directory that some content was read from, given the game's own. */
static inline const char *data_directory_of(const content *content, const char *own)
{
    return content->directory ? content->directory : own;
}

/* The rules of the layers that some content was made with, and no rules file or mode. */
dc_world *data_usual_rules(const char *directory, const content *content, problem *problem);

/* The path of a rules file. A name that is no file, such as "stendhal", is looked for
 * among the samples in DIRECTORY/rules. */
filename data_find_rules(const char *directory, const char *name);

/* Finds a rules file, or takes its tree, and applies it as --rules would. Call game_bind() if the
 * world is a game's. */
bool data_apply_rules(const char *directory, const char *name, dc_world *world, problem *problem);
bool data_apply_tree(const char *directory, const node *root, dc_world *world, problem *problem);

#endif
