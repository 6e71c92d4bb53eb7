/* The keys of a status in a rules file: one table for reading and printing them. */
#ifndef STORE_RULES_STATUSES_H
#define STORE_RULES_STATUSES_H

#include "base/quantity.h"
#include "core/dangerclose.h"

typedef enum status_key_form {
    STATUS_TEXT,     /* char[most] */
    STATUS_ALIASES,  /* a list of names */
    STATUS_CHOICE,   /* one of `names` */
    STATUS_BITS,     /* a list of `names` */
    STATUS_QUANTITY, /* a number, a time or a percentage */
    STATUS_EFFECTS,  /* each of `names` and a quantity */
    STATUS_PREVENTS, /* a list of `names`: effects that have no value */
} status_key_form;

/* Which statuses have a use for a key. */
typedef enum status_key_use {
    FOR_ANY, /* any may have it */
    FOR_ALL, /* every one has it */
    FOR_DOSES,
    FOR_TIMED,  /* all but doses */
    FOR_CAPPED, /* those that stack, queue or extend */
} status_key_use;

typedef struct status_key {
    const char *name;
    const char *help;
    size_t offset, size;
    int64_t least, most;
    status_key_form form;
    status_key_use use;
    dc_names names;
    quantity quantity;
    dc_effect_type effect;
} status_key;

extern const status_key status_keys[]; /* ends with a NULL name */

bool status_is_dose(const dc_status_def *def);
bool status_key_applies(const status_key *key, const dc_status_def *def);

/* For a choice, bits or a quantity. */
int64_t status_key_get(const status_key *key, const dc_status_def *def);

#endif
