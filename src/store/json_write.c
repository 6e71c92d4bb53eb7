/* Writes structs as JSON through their schemas. */
#include "store/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/base64.h"
#include "store/fields.h"

void json_put(json_t *object, const char *key, json_t *value)
{
    must_have(json_object_set_new_nocheck(object, key, value) == 0 ? object : NULL);
}

static void append(json_t *array, json_t *value)
{
    must_have(json_array_append_new(array, value) == 0 ? array : NULL);
}

json_t *json_text(const char *text)
{
    if (!text || text_is_plain(text))
        return text ? json_string_nocheck(text) : json_null();
    char *copy = duplicate_text(text);
    for (const char *rest = text; *rest;) {
        const char *start = rest;
        if (text_is_control(text_next(&rest)) && *start != '\n')
            memset(copy + (start - text), '?', (size_t)(rest - start));
    }
    json_t *string = json_string_nocheck(copy);
    free(copy);
    return string;
}

json_t *json_bytes(const void *bytes, size_t size)
{
    buffer text = base64_encode(bytes, size);
    json_t *string = json_stringn_nocheck(text.data, text.size);
    free(text.data);
    return string;
}

json_t *json_begin(const json_format *format)
{
    return must_have(json_pack("{ss si ss}", "format", format->name, "version", format->version,
                               "release", PACKAGE_VERSION));
}

buffer json_finish(json_t *root)
{
    char *text = must_have(json_dumps(root, JSON_COMPACT));
    json_decref(root);
    size_t length = strlen(text);
    text = must_have(realloc(text, length + 2));
    memcpy(text + length, "\n", 2);
    return (buffer){text, length + 1};
}

static json_t *from_flags(const field *field, uint32_t flags)
{
    json_t *names = json_array();
    for (int bit = 0; field->names[bit]; bit++)
        if (flags >> bit & 1)
            append(names, json_text(field->names[bit]));
    return names;
}

/* Each tile is a byte that indexes a legend of ids, so the order of the table does not matter. */
static json_t *from_grid(const field *field, const void *value, const content *content)
{
    const struct field tiles = {.form = FORM_LIST, .size = 1};
    int32_t count = field_count(&tiles, value);
    uint8_t *bytes = allocate((size_t)count);
    json_t *legend = json_array();
    uint8_t entry_of[GRID_NOTHING + 1];
    memset(entry_of, GRID_NOTHING, sizeof entry_of);
    for (int32_t i = 0; i < count; i++) {
        uint8_t row = *(const uint8_t *)field_value(&tiles, value, i);
        if (row != GRID_NOTHING && entry_of[row] == GRID_NOTHING) {
            entry_of[row] = (uint8_t)json_array_size(legend);
            append(legend, json_text(content_id(content, field->table, row)));
        }
        bytes[i] = entry_of[row];
    }
    json_t *grid =
        json_pack("{so so}", "legend", legend, "tiles", json_bytes(bytes, (size_t)count));
    free(bytes);
    return grid;
}

static json_t *from_reference(int table, int32_t row, const content *content)
{
    return json_text(row == NO_REFERENCE ? NULL : content_id(content, table, row));
}

static json_t *from_value(const field *field, const void *value, const content *content)
{
    phrase digits;
    switch (field->type) {
    case FIELD_BOOL:
        return json_boolean(field_number(field, value));
    case FIELD_BITS:
    case FIELD_NAME:
    case FIELD_TEXT:
    case FIELD_CHOICE:
        return json_text(field_word(field, value, &digits));
    case FIELD_FLAGS:
        return from_flags(field, *(const uint32_t *)value);
    case FIELD_REFERENCE:
        return from_reference(field->table, *(const int32_t *)value, content);
    case FIELD_GRID:
        return from_grid(field, value, content);
    case FIELD_RECORD:
        return json_from_record(field->record, value, content);
    default:
        return json_integer(field_number(field, value));
    }
}

static json_t *from_field(const field *field, const void *record, const content *content)
{
    if (field->form == FORM_ONE)
        return from_value(field, field_value(field, record, 0), content);
    json_t *list = json_array();
    for (int32_t i = 0; i < field_count(field, record); i++)
        append(list, from_value(field, field_value(field, record, i), content));
    return list;
}

json_t *json_from_record(const schema *schema, const void *record, const content *content)
{
    json_t *object = json_object();
    EACH_FIELD (each, schema)
        json_put(object, each->name, from_field(each, record, content));
    return object;
}
