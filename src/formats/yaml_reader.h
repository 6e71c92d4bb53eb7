/* Fills structs from a tree through their schemas. document_load() says what a file may hold. */
#ifndef FORMATS_YAML_READER_H
#define FORMATS_YAML_READER_H

#include "content/content.h"
#include "core/dangerclose.h"
#include "formats/yaml.h"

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

bool reader_fill_record(const reader *reader, const schema *schema, void *record,
                        const node *mapping);
bool reader_fill_field(const reader *reader, const field *field, void *record, const node *value);

/* A row of a table, from the value after its key. The caller deals with the key and with `like`. */
bool reader_fill_named_row(const reader *reader, const schema *schema, void *row, const node *key);

#endif
