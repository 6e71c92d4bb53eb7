/* The single values of a schema's fields, as both YAML and JSON read and write them. */
#ifndef STORE_FILES_FIELDS_H
#define STORE_FILES_FIELDS_H

#include "base/problem.h"
#include "base/quantity.h"
#include "base/schema.h"

#define EACH_FIELD(each, schema)                                                                   \
    for (const field *each = (schema)->fields; each < (schema)->fields + (schema)->field_count;    \
         each++)

/* NULL, and a problem that offers the nearest, if the schema has no such field. */
const field *field_named(const schema *schema, const char *name, origin where, problem *problem);

/* For a bool, a number of any unit, or a time. */
quantity field_quantity(const field *field);
int64_t field_least(const field *field);
int64_t field_most(const field *field);
int64_t field_number(const field *field, const void *value);
void field_set_number(const field *field, void *value, int64_t number);

/* In decimal, somewhere in `digits`. snprintf() would be half the cost of a save. */
const char *spell_digits(uint64_t number, phrase *digits);

/* For a name, a text, a choice or bits. The word is NULL for no text and no choice. */
const char *field_word(const field *field, const void *value, phrase *digits);

/* For the same, and for flags, where it adds one. */
bool field_set_word(const field *field, void *value, const char *word, origin where,
                    problem *problem);

/* Empties a list, and frees what it held. */
void field_clear(const field *field, void *record);

#endif
