/* The title menu. */
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "store/records.h"
#include "store/save.h"
#include "store/shelf.h"
#include "ui/ui_state.h"

typedef struct replay_entry {
    char *path;
    char *cast;  /* its path, or NULL */
    phrase date; /* this and the texts below may be empty */
    char hero[ID_SIZE], campaign[ID_SIZE], release[ID_SIZE];
    int32_t outcome; /* run_outcome */
} replay_entry;

typedef LIST(replay_entry) replay_list;

/* Whatever it points to must outlive the screen. */
typedef struct title_setup {
    shelf *shelf;
    const game_data *data; /* the campaign on the title, from the shelf */
    run_start start;       /* what the new-game page offers first */
    phrase saved;          /* a line about the run in progress; empty if there is none */
    saved_run_list others; /* REQUEST_OTHER_RUN gives an index into them */
    replay_list replays;   /* and REQUEST_REPLAY into these */
    score_table scores;
    profile profile;
    bool has_puzzles;
    bool is_first_launch; /* so the tutorial is offered */
} title_setup;

/* It answers with requests, and stays open. */
void title_open(ui *ui, const title_setup *setup);

#endif
