/* A study: every bot under every policy, on the same seeds. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include <stdatomic.h>

#include "bots/bot.h"
#include "campaign/campaign.h"
#include "store/data.h"
#include "study/tally.h"

/* As a --rules file, it stands for the game's own rules, so that others can be set beside them. */
#define OWN_RULES "default"

/* In memory that the workers share. They only ever add, so their number and order cannot show. */
typedef _Atomic int64_t counter;

/* What is counted for each board of each district. */
typedef enum board_count {
    BOARD_PLAYED,
    BOARD_LOST,
    BOARD_FAILED, /* its task */
    BOARD_TURNS,
    BOARD_FALLS,
    BOARD_TURNED,
    BOARD_COUNTS
} board_count;

/* One bot under one policy. */
typedef struct trial {
    bot_kind bot;
    const char *rules_name;
    dc_world *rules;
    bool mode_was_chosen; /* so it overrides the districts' standing orders */
    int32_t baseline;     /* the trial of this bot under the first policy, which may be this one */

    counter *sums, *squares;    /* by measure */
    counter *gap_squares;       /* the same, of each game's difference from the baseline's */
    counter *win_sums;          /* the same as `sums`, of the games that were won */
    counter *visits;            /* by district */
    counter *losses;            /* by district, games that reached the turn limit aside */
    counter *boards;            /* see trial_board() */
    counter *noted[NOTE_COUNT]; /* by row */
} trial;

typedef struct study {
    game_data data;
    LIST(trial) trials;
    run_start start; /* of the first game; each of the others takes the next seed */
    int64_t games;
    int32_t max_turns;
    int jobs;
    bool audit;
    const char *record; /* a directory, or NULL */

    reference_list in_use[TABLE_COUNT]; /* see audit_find_in_use() */
    counter *counters;                  /* all of the trials', in one mapping */
    size_t counter_count;
} study;

static inline const char *trial_mode(const trial *trial)
{
    return dc_name(trial->rules, DC_NAMES_MODE, dc_get_mode(trial->rules));
}

static inline const trial *trial_baseline(const study *study, const trial *trial)
{
    return &study->trials.items[trial->baseline];
}

/* The BOARD_COUNTS counters of one of a district's boards. */
counter *trial_board(const study *study, const trial *trial, int32_t district, int32_t board);

typedef struct note_form {
    table table;
    const char *key;        /* of its counts; NULL for the audit's */
    const char *absent_key; /* of the rows that no game had, if the audit lists those */
} note_form;

extern const note_form note_forms[NOTE_COUNT];

/* How many rows a kind of note has, and the id of one. */
int32_t trial_note_rows(const study *study, const trial *trial, note note);
const char *trial_note_id(const study *study, const trial *trial, note note, int32_t row);

/* Fills in the counters. After a failure it has said why. Either way, call study_release(). */
bool study_play(study *study);
void study_release(study *study);

void study_print_table(const study *study);
void study_print_json(const study *study);

#endif
