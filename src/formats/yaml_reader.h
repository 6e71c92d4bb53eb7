/* Fills structs from a tree through their schemas. */
#ifndef FORMATS_YAML_READER_H
#define FORMATS_YAML_READER_H

#include "content/content.h"
#include "core/dangerclose.h"
#include "formats/yaml.h"

/* A check of your own, called on every record, nested ones first, as soon as it has been read.
 * `where` is its first line. Return problem_at(problem, where, ...) to refuse it. */
typedef bool record_check(void *context, const schema *schema, void *record, origin where,
                          problem *problem);

typedef struct reader {
    problem *problem;
    problem_list *warnings; /* may be NULL */
    record_check *check;    /* may be NULL */
    void *context;
    content *content;      /* what references point into; NULL if there are none */
    const dc_world *rules; /* with the content: the statuses, elements and roles that exist */
    /* The record has been filled before. Then no key is required, and a key of a keyed list changes
     * the row that has it already, or with the value `none` takes it away. */
    bool patches;
} reader;

/* The record must hold its presets (schema_preset) or earlier values: a file changes only what it
 * names. It replaces a plain list and adds to a keyed one, in which a key may stand once. Keys and
 * choices ignore letter case. A FIELD_TEXT may hold newlines, but no other control character.
 * A number with min and max both 0 takes any value. References are for the content alone.
 * After a failure the record is partly filled; schema_release() it in any case. */
bool reader_fill_record(const reader *reader, const schema *schema, void *record,
                        const node *mapping);
bool reader_fill_field(const reader *reader, const field *field, void *record, const node *value);

/* A row of a table, from the value after its key. The caller deals with the key and with `like`. */
bool reader_fill_named_row(const reader *reader, const schema *schema, void *row, const node *key);

#endif
