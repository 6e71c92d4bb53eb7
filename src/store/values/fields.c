/* Sets one value of a schema's field from what a file says. The YAML reader and the JSON reader
 * both come here, so they apply the same ranges and give the same messages. */
#include "store/values/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/values/words.h"

const field *field_named(const schema *schema, const char *name, origin where, problem *problem)
{
    EACH_FIELD (each, schema)
        if (text_equal(each->name, name))
            return each;
    nearest search = {.typed = name};
    EACH_FIELD (each, schema)
        nearest_offer(&search, each->name);
    problem_unknown(problem, where, "key", &search);
    return NULL;
}

bool field_is_retired(const schema *schema, const char *name, origin where, problem_list *warnings)
{
    for (const retired_key *each = schema->retired; each && each->name; each++)
        if (text_equal(each->name, name)) {
            problem_note(warnings, where, "warning: '%s' has no effect in this release; %s",
                         each->name, each->advice);
            return true;
        }
    return false;
}

quantity field_quantity(const field *field)
{
    switch (field->type) {
    case FIELD_BOOL:
        return QUANTITY_SWITCH;
    case FIELD_PERCENT:
        return QUANTITY_PERCENT;
    case FIELD_TENTHS:
        return QUANTITY_TENTHS;
    case FIELD_SPAN:
    case FIELD_TIME:
        return QUANTITY_TIME;
    default:
        return QUANTITY_NUMBER;
    }
}

static bool has_range(const field *field)
{
    return field->min != 0 || field->max != 0;
}

int64_t field_least(const field *field)
{
    return has_range(field) || field->type == FIELD_TIME ? field->min : INT32_MIN;
}

int64_t field_most(const field *field)
{
    if (has_range(field))
        return field->max;
    return field->type == FIELD_TIME ? INT64_MAX : INT32_MAX;
}

void field_set_number(const field *field, void *value, int64_t number)
{
    if (field->type == FIELD_BOOL)
        *(bool *)value = number != 0;
    else if (field->type == FIELD_TIME)
        *(int64_t *)value = number;
    else
        *(int32_t *)value = (int32_t)number;
}

static bool set_text(const field *field, char **text, const char *word, origin where,
                     problem *problem)
{
    if (field->max && strlen(word) > (uint64_t)field->max)
        return problem_at(problem, where, "%s is %zu bytes long, and the limit is %" PRId64,
                          field->name, strlen(word), field->max);
    for (const char *rest = word; *(rest = text_past_plain(rest)); rest++) {
        if (*rest != '\n')
            return problem_value(problem, where, field->name, "text with no control characters",
                                 word);
    }
    free(*text);
    *text = duplicate_text(word);
    return true;
}

static bool set_choice(const field *field, void *value, const char *word, origin where,
                       problem *problem)
{
    int32_t chosen = word_of_list(field->names, field->type == FIELD_FLAGS ? "word" : field->name,
                                  word, where, problem);
    if (chosen >= 0 && field->type == FIELD_FLAGS)
        *(uint32_t *)value |= UINT32_C(1) << chosen;
    else if (chosen >= 0)
        *(int32_t *)value = chosen;
    return chosen >= 0;
}

bool field_set_word(const field *field, void *value, const char *word, origin where,
                    problem *problem)
{
    switch (field->type) {
    case FIELD_NAME:
        return word_text(field->name, word, value, field->size, where, problem);
    case FIELD_TEXT:
        return set_text(field, value, word, where, problem);
    case FIELD_BITS:
        return quantity_parse_bits(word, 10, value) ||
               problem_value(problem, where, field->name, "a whole number of at most 64 bits",
                             word);
    default:
        return set_choice(field, value, word, where, problem);
    }
}

void field_clear(const field *field, void *record)
{
    schema_release(&(schema){.fields = field, .field_count = 1}, record);
}
