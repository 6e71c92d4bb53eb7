/* The single values of a schema's fields, as both YAML and JSON read them. */
#ifndef STORE_VALUES_FIELDS_H
#define STORE_VALUES_FIELDS_H

#include "base/problem.h"
#include "base/quantity.h"
#include "base/schema.h"

#define EACH_FIELD(each, schema)                                                                   \
    for (const field *each = (schema)->fields; each < (schema)->fields + (schema)->field_count;    \
         each++)

/* NULL, and a problem that offers the nearest, if the schema has no such field. */
const field *field_named(const schema *schema, const char *name, origin where, problem *problem);

/* Whether the schema has retired this key. If so a warning is added to the list, which may be NULL.
 */
bool field_is_retired(const schema *schema, const char *name, origin where, problem_list *warnings);

/* For a bool, a number of any unit, or a time. */
quantity field_quantity(const field *field);
int64_t field_least(const field *field);
int64_t field_most(const field *field);
void field_set_number(const field *field, void *value, int64_t number);

/* For a name, a text, a choice or bits; for flags, it adds one flag. */
bool field_set_word(const field *field, void *value, const char *word, origin where,
                    problem *problem);

/* Empties a list, and frees what it held. */
void field_clear(const field *field, void *record);

#endif
