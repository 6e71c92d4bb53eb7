/* YAML files that people edit, read into structs through a schema. */
#ifndef STORE_YAML_DOCUMENT_H
#define STORE_YAML_DOCUMENT_H

#include "base/problem.h"
#include "base/schema.h"

/* A check of your own, called on every record, nested ones first, as soon as it has been read.
 * `where` is its first line. Return problem_at(problem, where, ...) to refuse it. */
typedef bool record_check(void *context, const schema *schema, void *record, origin where,
                          problem *problem);

/* The record must hold its presets (schema_preset) or earlier values: a file changes only what it
 * names. It replaces a plain list and adds to a keyed one, in which a key may stand once. Keys and
 * choices ignore letter case. A FIELD_TEXT may hold newlines, but no other control character.
 * A number with min and max both 0 takes any value. References are for the content alone.
 * After a failure the record is partly filled; schema_release() it in any case.
 * The check may be NULL. */
bool document_load(const char *path, const schema *schema, void *record, record_check *check,
                   void *context, problem *problem);

/* The same from a tree. */
struct node;
bool document_read(const struct node *root, const schema *schema, void *record, record_check *check,
                   void *context, problem *problem);

/* Changes a record by those sections of a layer that the schema has, and passes over the rest. */
bool document_patch(const struct node *root, const schema *schema, void *record,
                    record_check *check, void *context, problem *problem);

#endif
