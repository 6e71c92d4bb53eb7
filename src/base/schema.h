/* Describes a stored struct once, in a table that drives reading, checking, writing and hashing. */
#ifndef BASE_SCHEMA_H
#define BASE_SCHEMA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/list.h"

enum { NO_REFERENCE = -1, GRID_NOTHING = 255 };

typedef enum field_type {
    FIELD_BOOL,      /* bool */
    FIELD_NUMBER,    /* int32_t within min..max */
    FIELD_PERCENT,   /* the same; people write 35 or 35% */
    FIELD_TENTHS,    /* the same, in tenths; people write 2.5 */
    FIELD_SPAN,      /* the same, in ms; people write 500ms, 0.5s, 0.5 or "3 turns" */
    FIELD_TIME,      /* int64_t within min..max: an instant on the world's clock */
    FIELD_BITS,      /* uint64_t: a seed, handle or hash, which JSON holds as a string */
    FIELD_NAME,      /* char[size], terminated, free of control characters */
    FIELD_TEXT,      /* char *, owned; NULL when absent; `max` bytes at most, if max is not 0 */
    FIELD_CHOICE,    /* int32_t: an index into `names` */
    FIELD_FLAGS,     /* uint32_t: bit N stands for names[N]; written as a list of names */
    FIELD_REFERENCE, /* int32_t: a row of `table`, or NO_REFERENCE; written as the row's id */
    FIELD_GRID,      /* LIST(uint8_t) of rows of `table` or GRID_NOTHING; written compactly */
    FIELD_RECORD,    /* a struct that `record` describes */
} field_type;

typedef enum field_form {
    FORM_ONE,
    FORM_LIST, /* LIST(type). People may write a single value without brackets */
    /* LIST(record), which people write as a mapping: the key fills the record's first field, and
     * a value that is not itself a mapping fills its second. */
    FORM_KEYED,
} field_form;

typedef struct schema schema;

typedef struct field {
    const char *name;
    field_type type;
    field_form form;
    size_t offset;
    size_t size; /* of one value: the member, or an element of the list */
    int64_t min, max;
    int64_t preset; /* what a number, choice or bool is when left out; it may be out of range */
    bool required;
    bool indirect; /* the member points to its record, which the schema allocates and frees */
    int table;
    const char *const *names; /* ends with NULL */
    const schema *record;
    /* NULL, or keys of the same record that this one stands in place of, ending with NULL. Giving
     * it empties them, so whichever of them has a value in the end was given in a later layer. */
    const char *const *displaces;
} field;

/* A key that has lost its meaning. Content that gives it loads with a warning, and a save that
 * holds it loads as if it did not. */
typedef struct retired_key {
    const char *name;
    const char *advice; /* "write `reach`, in tiles" */
} retired_key;

struct schema {
    const char *name;
    size_t size;
    const field *fields;
    int field_count;
    const retired_key *retired; /* NULL, or a list that ends with a NULL name */
};

/* {FIELD(item, range, FIELD_NUMBER), .max = 20, .preset = 1} */
#define FIELD(owner, member, kind) FIELD_AS(#member, owner, member, kind)
#define FIELD_AS(key, owner, member, kind)                                                         \
    .name = (key), .type = (kind), .offset = offsetof(owner, member),                              \
    .size = sizeof(((owner *)0)->member)
#define FIELD_OF(key, owner, member, kind, shape)                                                  \
    .name = (key), .type = (kind), .form = (shape), .offset = offsetof(owner, member),             \
    .size = sizeof(*((owner *)0)->member.items)
#define FIELD_LIST(owner, member, kind) FIELD_OF(#member, owner, member, kind, FORM_LIST)
#define FIELD_KEYED(owner, member) FIELD_OF(#member, owner, member, FIELD_RECORD, FORM_KEYED)
#define FIELD_POINTER(owner, member)                                                               \
    .name = #member, .type = FIELD_RECORD, .offset = offsetof(owner, member), .indirect = true
#define SCHEMA(owner, table) SCHEMA_RETIRING(owner, table, NULL)
#define SCHEMA_RETIRING(owner, table, keys)                                                        \
    {                                                                                              \
        .name = #owner, .size = sizeof(owner), .fields = (table), .field_count = COUNT_OF(table),  \
        .retired = (keys)                                                                          \
    }

/* Turns references into stable ids, so that a hash does not depend on the order of a table. */
typedef const char *reference_namer(const void *context, int table, int32_t row);

/* How many values the field holds in this record (1 for FORM_ONE), and the place of one of them.
 * A grid counts as one value: its list. */
int32_t field_count(const field *field, const void *record);
void *field_value(const field *field, const void *record, int32_t index);

/* Appends a value at its presets to a list field, and returns its place. */
void *field_append(const field *field, void *record);

/* Zeroes a record, then gives each field its preset and each reference NO_REFERENCE. */
void schema_preset(const schema *schema, void *record);

/* Frees the lists and texts inside a record, not the record. */
void schema_release(const schema *schema, void *record);

/* Fills `copy`, which must own nothing, with a record that has lists and texts of its own. */
void schema_copy(const schema *schema, void *copy, const void *record);

/* A record on the heap, at its presets; and its release. NULL may be freed. */
void *schema_new(const schema *schema);
void schema_free(const schema *schema, void *record);

uint64_t schema_hash(uint64_t hash, const schema *schema, const void *record,
                     reference_namer *namer, const void *context);

#endif
