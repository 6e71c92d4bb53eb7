/* Words, numbers and fields as people type them. */
#include "formats/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* ---- Words ----------------------------------------------------------------------------------- */
/* Looks up a typed word among the names of the rules, the ids of the content or a list. When it
 * is not there, every valid word is offered to a search for the nearest, which the message
 * suggests. */

static const char *noun_of_rules(dc_names names)
{
    static const char *const nouns[] = {
        [DC_NAMES_STATUS] = "status",
        [DC_NAMES_MODE] = "mode",
        [DC_NAMES_ROLE] = "role",
        [DC_NAMES_ELEMENT] = "element",
        [DC_NAMES_ATTRIBUTE] = "attribute",
        [DC_NAMES_PURPOSE] = "purpose",
        [DC_NAMES_SETTING] = "setting",
        [DC_NAMES_RELATION] = "relation",
        [DC_NAMES_KIND] = "kind",
        [DC_NAMES_STATE] = "state",
        [DC_NAMES_EVENT] = "event",
        [DC_NAMES_REASON] = "reason",
        [DC_NAMES_ACT] = "act",
        [DC_NAMES_STATUS_TYPE] = "type",
        [DC_NAMES_STACKING] = "stacking",
        [DC_NAMES_STATUS_FLAG] = "flag",
        [DC_NAMES_TAG] = "tag",
    };
    return (int)names < COUNT_OF(nouns) && nouns[names] ? nouns[names] : "word";
}

int32_t word_of_rules(const dc_world *world, dc_names names, const char *word, origin where,
                      problem *problem)
{
    int32_t found = dc_find(world, names, word);
    if (found != DC_NONE)
        return found;
    nearest search = {.typed = word};
    for (int32_t id = 0; id < dc_count(world, names); id++) {
        nearest_offer(&search, dc_name(world, names, id));
        if (names == DC_NAMES_SETTING)
            nearest_offer(&search, dc_about_setting((dc_setting)id)->creation_kit_name);
    }
    problem_unknown(problem, where, noun_of_rules(names), &search);
    return -1;
}

int32_t word_of_content(const content *content, int table, const char *word, origin where,
                        problem *problem)
{
    static const char *const nouns[TABLE_COUNT] = {
        [TABLE_STATUS] = "status",
        [TABLE_ELEMENT] = "element",
        [TABLE_ROLE] = "role",
        [TABLE_TERRAIN] = "terrain",
        [TABLE_ZONE] = "zone",
        [TABLE_ITEM] = "item",
        [TABLE_CREATURE] = "creature",
        [TABLE_PERK] = "perk",
        [TABLE_PIECE] = "piece",
        [TABLE_DISTRICT] = "district",
        [TABLE_DIFFICULTY] = "difficulty",
        [TABLE_MODE] = "mode",
        [TABLE_HERO] = "hero",
    };
    int32_t found = content_find(content, table, word);
    for (int32_t row = 0; table == TABLE_HERO && row < content->heroes.count; row++)
        if (found == NO_REFERENCE && text_equal(content->heroes.items[row].name, word))
            found = row; /* a hero also goes by the name on the screen */
    if (found != NO_REFERENCE)
        return found;
    nearest search = {.typed = word};
    for (int32_t row = 0; row < content_count(content, table); row++)
        nearest_offer(&search, content_id(content, table, row));
    problem_unknown(problem, where, nouns[table] ? nouns[table] : "id", &search);
    return -1;
}

int32_t word_of_list(const char *const *names, const char *noun, const char *word, origin where,
                     problem *problem)
{
    int32_t found = text_find(names, word);
    if (found >= 0)
        return found;
    nearest search = {.typed = word};
    nearest_offer_all(&search, names);
    problem_unknown(problem, where, noun, &search);
    return -1;
}

bool word_quantity(quantity kind, const char *key, const char *word, int64_t least, int64_t most,
                   int64_t *value, origin where, problem *problem)
{
    return quantity_parse(kind, word, least, most, value) ||
           problem_value(problem, where, key, quantity_expected(kind, least, most).text, word);
}

bool word_text(const char *key, const char *word, char *text, size_t size, origin where,
               problem *problem)
{
    size_t length = strlen(word);
    if (length >= size)
        return problem_at(problem, where, "%.60s is %zu bytes long, and the limit is %zu", key,
                          length, size - 1);
    if (!text_is_plain(word))
        return problem_value(problem, where, key, "text with no control characters", word);
    memcpy(text, word, length + 1);
    return true;
}

bool word_setting(dc_setting setting, const char *word, int64_t *value, origin where,
                  problem *problem)
{
    const dc_setting_info *about = dc_about_setting(setting);
    return word_quantity(setting_quantity(setting), about->name, word, about->least, about->most,
                         value, where, problem);
}

/* ---- Fields ---------------------------------------------------------------------------------- */
/* Sets one value of a schema's field from what a file says. The YAML reader and the JSON reader
 * both come here, so they apply the same ranges and give the same messages. */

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
