/* The unfinished runs in the player's directory, other than the one in progress. */
#ifndef STORE_SAVES_SAVED_RUNS_H
#define STORE_SAVES_SAVED_RUNS_H

#include "store/saves/save.h"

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

#endif
