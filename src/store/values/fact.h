/* A named value of some type: what the event log writes, and what a script can expect. */
#ifndef STORE_VALUES_FACT_H
#define STORE_VALUES_FACT_H

#include "base/point.h"

/* Which member of a fact holds its value, and what the value means. */
typedef enum fact_type {
    FACT_NUMBER,
    FACT_MILLISECONDS, /* a number, which a script may also write as a time with its unit */
    FACT_TIME,
    FACT_SWITCH,       /* number: 0 or 1 */
    FACT_ACTOR,        /* number: a handle */
    FACT_PLACE,        /* place */
    FACT_RULE_WORD,    /* number: an id in `set`, a dc_names; -1 is `none` */
    FACT_CONTENT_WORD, /* number: a row of `set`, a table; -1 is `none` */
    FACT_CHOICE,       /* number: an index into `names` */
    FACT_TEXT,         /* text */
} fact_type;

typedef struct fact {
    const char *name;
    int64_t number;
    fact_type type;
    int set;
    const char *const *names;
    const char *text;
    point place;
} fact;

#endif
