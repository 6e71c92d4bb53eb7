/* What a study that has been played shows, for its charts and its JSON alike. */
#ifndef STUDY_FINDINGS_H
#define STUDY_FINDINGS_H

#include "study/study.h"

enum { CHARTED_MEASURES = MEASURE_THROW_TURNS, AUDITED_TABLES = 3 };

typedef struct measure_form {
    const char *key, *title;
    bool share; /* it is 0 or 1 in each game */
    int decimals;
} measure_form;

extern const measure_form measure_forms[CHARTED_MEASURES];

extern const char *const board_count_keys[BOARD_COUNTS];

struct audited {
    table table;
    const char *key;
};

extern const struct audited audited_tables[AUDITED_TABLES];

/* A value for one game, with its 95% confidence interval. */
typedef struct estimate {
    double value, low, high;
} estimate;

estimate estimate_of(const study *study, const trial *trial, measure measure);

/* Of the difference from the baseline, seed for seed. Only a trial that is compared has one. */
estimate estimate_gap(const study *study, const trial *trial, measure measure);
bool trial_is_compared(const study *study, const trial *trial);

/* The id of a row if no game met it, or else NULL. */
const char *trial_absentee(const study *study, const trial *trial, table table, int32_t row);

const char *study_difficulty(const study *study);

#endif
