/* The two large sections of a rules file. Each is read and printed in a file of its own. */
#ifndef STORE_RULES_PARTS_H
#define STORE_RULES_PARTS_H

#include "core/dangerclose.h"
#include "formats/yaml.h"

bool modes_read(const node *modes, dc_world *world, problem *problem);
void modes_print(const dc_world *world, const dc_world *base, FILE *out);

bool statuses_read(const node *statuses, dc_world *world, problem *problem);
void statuses_print(const dc_world *world, const dc_world *base, FILE *out);

/* The id of the name in a node, or -1 and a problem. */
int32_t rules_read_name(const node *word, const char *key, const dc_world *world, dc_names names,
                        problem *problem);

/* Turns the library's refusal of a definition into a problem at its key. */
bool rules_accepted(dc_error error, const node *key, problem *problem);

/* Reports a name that is unknown and lacks the keys, `needs`, that would define a new one. */
bool rules_unknown(const node *key, const dc_world *world, dc_names names, const char *needs,
                   problem *problem);

/* A name that the file adds to the rules. */
bool rules_read_new_name(const node *word, const char *noun, char name[DC_NAME_SIZE],
                         problem *problem);

/* The keys of a status: one table for reading and printing them. */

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
