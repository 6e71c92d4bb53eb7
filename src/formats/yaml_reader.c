/* Fills structs from a YAML tree. Each key of a mapping is looked up in the schema, and its
 * value is read by the field's type and form. A reference is looked up in the content, or, for a
 * status, element or role, in the rules. */
#include "formats/yaml_reader.h"

#include <string.h>

#include "base/text.h"
#include "formats/words.h"

static bool read_mention(const reader *reader, int table, const node *word, int32_t *row)
{
    static const dc_names names[MENTION_TABLES] = {
        [TABLE_STATUS] = DC_NAMES_STATUS,
        [TABLE_ELEMENT] = DC_NAMES_ELEMENT,
        [TABLE_ROLE] = DC_NAMES_ROLE,
        [TABLE_MODE] = DC_NAMES_MODE,
    };
    int32_t id =
        word_of_rules(reader->rules, names[table], word->text, word->where, reader->problem);
    if (id >= 0)
        *row = content_mention(reader->content, table, dc_name(reader->rules, names[table], id));
    return id >= 0;
}

static bool read_reference(const reader *reader, const field *field, int32_t *row, const node *word)
{
    if (field->form == FORM_ONE && !field->required && text_equal(word->text, "none")) {
        *row = NO_REFERENCE;
        return true;
    }
    if (field->table < MENTION_TABLES)
        return read_mention(reader, field->table, word, row);
    *row = word_of_content(reader->content, field->table, word->text, word->where, reader->problem);
    return *row >= 0;
}

static bool read_flags(const reader *reader, const field *field, uint32_t *flags, const node *list)
{
    *flags = 0;
    EACH_ITEM (item, list)
        if (!node_is_word(item, field->name, reader->problem) ||
            !field_set_word(field, flags, item->text, item->where, reader->problem))
            return false;
    return true;
}

static bool read_number(const reader *reader, const field *field, void *value, const node *word)
{
    int64_t number = 0;
    if (!node_quantity(word, field->name, field_quantity(field), field_least(field),
                       field_most(field), &number, reader->problem))
        return false;
    field_set_number(field, value, number);
    return true;
}

/* A tilde is YAML's null, but as a glyph or a key of the keyboard it can only mean itself. */
static bool is_plain_tilde(const field *field, const node *given)
{
    bool is_short = field->type == FIELD_NAME ? field->size < ID_SIZE
                                              : field->type == FIELD_TEXT && field->max == ID_SIZE;
    return is_short && strcmp(given->text, "~") == 0;
}

static bool read_value(const reader *reader, const field *field, void *value, const node *given)
{
    if (is_plain_tilde(field, given))
        return field_set_word(field, value, given->text, given->where, reader->problem);
    switch (field->type) {
    case FIELD_RECORD:
        return node_is_mapping(given, field->name, reader->problem) &&
               reader_fill_record(reader, field->record, value, given);
    case FIELD_FLAGS:
        return read_flags(reader, field, value, given);
    case FIELD_REFERENCE:
        return node_is_word(given, field->name, reader->problem) &&
               read_reference(reader, field, value, given);
    case FIELD_BITS:
    case FIELD_NAME:
    case FIELD_TEXT:
    case FIELD_CHOICE:
        return node_is_word(given, field->name, reader->problem) &&
               field_set_word(field, value, given->text, given->where, reader->problem);
    default:
        return read_number(reader, field, value, given);
    }
}

static void displace(const reader *reader, const schema *schema, void *record, const node *mapping,
                     const field *given)
{
    EACH_FIELD (each, schema) {
        const node *beside = node_key(mapping, each->name);
        if (text_find(given->displaces, each->name) < 0)
            continue;
        if (beside)
            problem_note(reader->warnings, beside->where,
                         "warning: '%s' has no effect beside '%s'; leave one of them out",
                         each->name, given->name);
        if (each->form == FORM_ONE)
            *(int32_t *)field_value(each, record, 0) = NO_REFERENCE;
        else
            field_clear(each, record);
    }
}

static bool read_keys(const reader *reader, const schema *schema, void *record, const node *mapping,
                      const node *except)
{
    EACH_KEY (key, mapping) {
        if ((except && key == except) ||
            field_is_retired(schema, key->text, key->where, reader->warnings))
            continue;
        const field *field = field_named(schema, key->text, key->where, reader->problem);
        if (!field || !reader_fill_field(reader, field, record, value_of(key)))
            return false;
    }
    EACH_FIELD (each, schema)
        if (each->displaces && node_key(mapping, each->name))
            displace(reader, schema, record, mapping, each);
    return true;
}

/* The first `filled` fields came from the row's key and its short form, not from the mapping. */
static bool finish_record(const reader *reader, const schema *schema, void *record,
                          const node *mapping, int filled, origin where)
{
    for (int i = filled; i < schema->field_count && !reader->patches; i++)
        if (schema->fields[i].required && !node_key(mapping, schema->fields[i].name))
            return problem_at(reader->problem, where, "'%s' is missing", schema->fields[i].name);
    return !reader->check || reader->check(reader->context, schema, record, where, reader->problem);
}

bool reader_fill_record(const reader *reader, const schema *schema, void *record,
                        const node *mapping)
{
    return read_keys(reader, schema, record, mapping, NULL) &&
           finish_record(reader, schema, record, mapping, 0, mapping->where);
}

static bool read_row_key(const reader *reader, const schema *schema, void *row, const node *key)
{
    field first = schema->fields[0];
    first.required = true;
    if (key->kind == NODE_WORD && !*key->text)
        return problem_at(reader->problem, key->where, "a key may not be empty");
    return reader_fill_field(reader, &first, row, key);
}

static bool read_row(const reader *reader, const schema *schema, void *row, const node *key,
                     const node *except)
{
    const node *value = value_of(key);
    if (schema->field_count > 1 && (value->kind == NODE_WORD || value->kind == NODE_LIST))
        return reader_fill_field(reader, &schema->fields[1], row, value) &&
               finish_record(reader, schema, row, NULL, 2, key->where);
    const node *again = node_key(value, schema->fields[0].name);
    if (again)
        return problem_at(reader->problem, again->where, "the %s is given already, as '%.60s'",
                          schema->fields[0].name, key->text);
    return node_is_mapping(value, key->text, reader->problem) &&
           read_keys(reader, schema, row, value, except) &&
           finish_record(reader, schema, row, value, 1, key->where);
}

bool reader_fill_named_row(const reader *reader, const schema *schema, void *row, const node *key)
{
    return read_row(reader, schema, row, key, node_key(value_of(key), "like"));
}

static void drop_row(const field *field, void *record, int32_t index)
{
    LIST(char) list;
    memcpy(&list, (char *)record + field->offset, sizeof list);
    schema_release(field->record, field_value(field, record, index));
    list_remove(list.items, &list.count, index, field->size);
    memcpy((char *)record + field->offset, &list, sizeof list);
}

/* The earlier row that has the same key as the last one, or else the last one. */
static int32_t first_with_last_key(const field *field, const void *record)
{
    const struct field *key = field->record->fields;
    const void *wanted =
        field_value(key, field_value(field, record, field_count(field, record) - 1), 0);
    int32_t index = 0;
    while (memcmp(field_value(key, field_value(field, record, index), 0), wanted, key->size) != 0)
        index++;
    return index;
}

static bool read_keyed_row(const reader *given, const field *field, void *record, const node *key)
{
    reader reader = *given;
    if (!read_row_key(&reader, field->record, field_append(field, record), key))
        return false;
    int32_t last = field_count(field, record) - 1;
    int32_t index = given->patches ? first_with_last_key(field, record) : last;
    reader.patches = index != last;
    if (reader.patches)
        drop_row(field, record, last);
    if (!given->patches || !text_equal(value_of(key)->text, "none"))
        return read_row(&reader, field->record, field_value(field, record, index), key, NULL);
    drop_row(field, record, index);
    return true;
}

/* A row that sets no other field may be written as its key alone: `statuses: [blind, slow]`. */
static bool read_rows(const reader *reader, const field *field, void *record, const node *value)
{
    if (value->kind == NODE_MAPPING) {
        EACH_KEY (key, value)
            if (!read_keyed_row(reader, field, record, key))
                return false;
        return true;
    }
    struct reader afresh = *reader;
    afresh.patches = false;
    if (reader->patches)
        field_clear(field, record);
    EACH_ITEM (key, value) {
        void *row = field_append(field, record);
        if (!read_row_key(&afresh, field->record, row, key) ||
            !finish_record(&afresh, field->record, row, NULL, 1, key->where))
            return false;
    }
    return true;
}

bool reader_fill_field(const reader *reader, const field *field, void *record, const node *value)
{
    if (field->form == FORM_ONE)
        return read_value(reader, field, field_value(field, record, 0), value);
    if (field->form == FORM_KEYED)
        return read_rows(reader, field, record, value);
    struct reader afresh = *reader;
    afresh.patches = false;
    field_clear(field, record);
    if (is_plain_tilde(field, value))
        return read_value(reader, field, field_append(field, record), value);
    if (field->type == FIELD_TEXT && field->max < ID_SIZE &&
        !node_is_name_list(value, field->name, reader->problem))
        return false;
    EACH_ITEM (item, value)
        if (!read_value(&afresh, field, field_append(field, record), item))
            return false;
    return true;
}
