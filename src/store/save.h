/* Saves: a game as JSON, its files on disk, and the runs that were set aside. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "formats/file.h"
#include "formats/json.h"
#include "sim/state.h"
#include "store/shelf.h"

/* A caller's own section of a save, such as the message log. Loading fills a record that holds its
 * presets, and leaves it at them if the section is absent or the load fails. */
typedef struct save_extra {
    const char *name;
    const schema *schema;
    void *record;
} save_extra;

/* Wherever these are taken, the list ends with a NULL name, and may itself be NULL. */
typedef const save_extra *save_extras;

/* What a save knows of its run beyond the game: the extra under SAVE_RUN_KEY. */
typedef struct run_record {
    uint64_t id;        /* the same in all of a run's saves, and in no other's; 0 if unknown */
    uint64_t data_hash; /* of the content and the layers' rules that it is being recorded under */
    char *second_rules; /* in a first half, those of the second, as world_to_text() gives them */
} run_record;

#define SAVE_RUN_KEY "run"
extern const schema run_record_schema;

/* In memory. `name` is for messages. A loaded game has the rules that it was saved under. */
buffer save_encode(const game *game, save_extras extras);
game *save_decode(const char *name, const char *text, size_t size, const content *content,
                  save_extras extras, problem *problem);

/* The same, with another game's content. A save that game_upgrade() gives new rules has its. */
game *save_decode_over(const game *replaced, const char *text, problem *problem);

/* The same, with the content and the rules of the campaign and the mods that the save names. */
game *save_decode_from(shelf *shelf, const char *name, buffer text, save_extras extras,
                       problem *problem);

/* On disk, in the player's data directory. Hold home_lock() around all of these. */

typedef enum save_slot { SAVE_LATEST, SAVE_PREVIOUS } save_slot;

filename save_path(save_slot slot);
bool save_exists(save_slot slot);

/* NULL if it will not load; the file is left alone. */
game *save_read(const char *path, shelf *shelf, save_extras extras, problem *problem);

/* The run that this process saves. Start it zeroed for every run, new or loaded. */
typedef struct save_keeper {
    bool owns_latest;     /* the run has been written there, or adopted from there */
    path_list superseded; /* its saves that were set aside; removed once it has a new one */
    char aside[512]; /* where the file of another run was moved to, or empty: tell the player */
} save_keeper;

/* Crash-safe, and keeps the previous save. A file that the keeper does not own, be it another run
 * or one that will not load, is set aside under a new name, never overwritten. */
bool save_write(save_keeper *keeper, const game *game, save_extras extras, problem *problem);

/* For a run that was read from SAVE_LATEST. A previous save of some other run is set aside. */
bool save_adopt(save_keeper *keeper, uint64_t run_id, problem *problem);

/* The run has ended: removes its saves, if the keeper owns them. */
bool save_finish(save_keeper *keeper, problem *problem);

/* The unfinished runs in the player's directory, other than the one in progress. */

typedef struct saved_run {
    path_list files; /* the save to load, and then any earlier one of the same run */
    char about[128]; /* "Quays, turn 40, seed 7" */
    uint64_t id;
    bool loads;
} saved_run;

typedef LIST(saved_run) saved_run_list;

/* Those that were set aside, and a previous save whose run has no other. */
saved_run_list saved_runs_find(shelf *shelf, bool latest_loads);
void saved_runs_free(saved_run_list *runs);

/* "Quays, turn 40" */
phrase saved_run_place(const game *game);

/* The JSON formats that the game stores, each with its version and the way up from earlier ones. */

extern const json_format save_format, scores_format, profile_format;

#endif
