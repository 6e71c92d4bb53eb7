/* YAML files that people edit, read into structs and written from them through a schema. */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "base/problem.h"
#include "base/schema.h"

/* The record must hold its presets (schema_preset) or earlier values: a file changes only what it
 * names. It replaces a plain list and adds to a keyed one, in which a key may stand once. Keys and
 * choices ignore letter case. A FIELD_TEXT may hold newlines, but no other control character.
 * A number with min and max both 0 takes any value. References are for the content alone.
 * After a failure the record is partly filled; schema_release() it in any case. */
bool document_load(const char *path, const schema *schema, void *record, problem *problem);

/* A check of your own, called on every record, nested ones first, as soon as it has been read.
 * `where` is its first line. Return problem_at(problem, where, ...) to refuse it. */
typedef bool record_check(void *context, const schema *schema, void *record, origin where,
                          problem *problem);

bool document_load_checked(const char *path, const schema *schema, void *record,
                           record_check *check, void *context, problem *problem);

/* The same from a tree. */
struct node;
bool document_read(const struct node *root, const schema *schema, void *record, record_check *check,
                   void *context, problem *problem);

/* Writes a record that has no references as YAML under a comment, with file_replace(). A file that
 * is there and will not load is set aside first, never overwritten. */
bool document_save(const char *path, const char *comment, const schema *schema, const void *record,
                   problem *problem);

#endif
