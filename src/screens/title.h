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

/* Whatever it points to must outlive the screen. */
typedef struct title_setup {
    const content *content;
    const dc_world *rules;        /* the modes on offer; the one in force is offered first */
    run_start start;              /* what the new-game page offers first */
    const char *saved;            /* a line about the run in progress; NULL if there is none */
    const saved_run_list *others; /* or NULL; REQUEST_OTHER_RUN gives an index into them */
    const score_table *scores;    /* or NULL */
    const replay_entry *replays;  /* REQUEST_REPLAY gives an index into them */
    int replay_count;
    const profile *profile; /* or NULL */
    shelf *shelf;           /* that holds `content`, for the other campaigns; or NULL */
    bool has_puzzles;
    bool is_first_launch; /* so the tutorial is offered */
} title_setup;

/* It answers with requests, and stays open. */
void title_open(ui *ui, const title_setup *setup);

#endif
