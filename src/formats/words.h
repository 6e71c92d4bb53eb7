/* Words, numbers and fields as people type them. */
#ifndef FORMATS_WORDS_H
#define FORMATS_WORDS_H

#include "base/point.h"
#include "base/problem.h"
#include "base/quantity.h"
#include "base/schema.h"
#include "content/content.h"
#include "core/dangerclose.h"

/* A named value of some type: what the event log writes, and what a script can expect. */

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

/* Looks up what people type among the names of the rules and the content. A word that is not
 * there gives -1 and a problem that offers the nearest. */

int32_t word_of_rules(const dc_world *world, dc_names names, const char *word, origin where,
                      problem *problem);
int32_t word_of_content(const content *content, int table, const char *word, origin where,
                        problem *problem);
int32_t word_of_list(const char *const *names, const char *noun, const char *word, origin where,
                     problem *problem);

/* quantity_parse(), with a problem that says what `key` must be. */
bool word_quantity(quantity kind, const char *key, const char *word, int64_t least, int64_t most,
                   int64_t *value, origin where, problem *problem);

/* Copies text that must be plain and must fit. */
bool word_text(const char *key, const char *word, char *text, size_t size, origin where,
               problem *problem);

/* A setting's value, in its own unit and range. */
bool word_setting(dc_setting setting, const char *word, int64_t *value, origin where,
                  problem *problem);

/* The single values of a schema's fields, as both YAML and JSON read them. */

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
