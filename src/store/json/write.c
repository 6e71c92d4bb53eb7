/* Turns structs into JSON. A schema says which members a struct has; each becomes a Jansson value
 * under the field's name, and Jansson prints the result on one line. read.c does the reverse. */
#include "store/json/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/json/base64.h"
#include "store/values/fields.h"

void json_put(json_t *object, const char *key, json_t *value)
{
    or_abort(json_object_set_new_nocheck(object, key, value) == 0 ? object : NULL);
}

void json_append(json_t *array, json_t *value)
{
    or_abort(json_array_append_new(array, value) == 0 ? array : NULL);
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

json_t *json_from_bytes(const void *bytes, size_t size)
{
    buffer text = base64_encode(bytes, size);
    json_t *string = json_stringn_nocheck(text.data, text.size);
    free(text.data);
    return string;
}

char *world_to_text(const dc_world *world)
{
    size_t size = dc_world_save(world, NULL, 0);
    void *bytes = allocate(size);
    buffer text = base64_encode(bytes, dc_world_save(world, bytes, size));
    free(bytes);
    return text.data;
}

void json_put_world(json_t *object, const char *key, const dc_world *world)
{
    char *text = world_to_text(world);
    json_put(object, key, json_string_nocheck(text));
    free(text);
}

static json_t *from_flags(const field *field, uint32_t flags)
{
    json_t *names = json_array();
    for (int bit = 0; field->names[bit]; bit++)
        if (flags >> bit & 1)
            json_append(names, json_text(field->names[bit]));
    return names;
}

/* Each tile is a byte that indexes a legend of ids, so the order of the table does not matter. */
static json_t *from_grid(const field *field, const void *value, const content *content)
{
    LIST(uint8_t) rows;
    memcpy(&rows, value, sizeof rows);
    json_t *legend = json_array();
    uint8_t *tiles = allocate((size_t)rows.count);
    uint8_t entry_of[GRID_NOTHING + 1];
    memset(entry_of, GRID_NOTHING, sizeof entry_of);
    for (int32_t i = 0; i < rows.count; i++) {
        uint8_t row = rows.items[i];
        if (row != GRID_NOTHING && entry_of[row] == GRID_NOTHING) {
            entry_of[row] = (uint8_t)json_array_size(legend);
            json_append(legend, json_text(content_id(content, field->table, row)));
        }
        tiles[i] = entry_of[row];
    }
    json_t *encoded = json_from_bytes(tiles, (size_t)rows.count);
    free(tiles);
    return json_pack("{so so}", "legend", legend, "tiles", encoded);
}

static json_t *from_value(const field *field, const void *value, const content *content)
{
    const int32_t *index = value;
    switch (field->type) {
    case FIELD_BOOL:
        return json_boolean(*(const bool *)value);
    case FIELD_TIME:
        return json_integer(*(const int64_t *)value);
    case FIELD_BITS:
        return json_sprintf("%" PRIu64, *(const uint64_t *)value);
    case FIELD_NAME:
        return json_text(value);
    case FIELD_TEXT:
        return json_text(*(char *const *)value);
    case FIELD_CHOICE:
        return json_text(*index < 0 ? NULL : field->names[*index]);
    case FIELD_REFERENCE:
        return json_text(*index < 0 ? NULL : content_id(content, field->table, *index));
    case FIELD_FLAGS:
        return from_flags(field, *(const uint32_t *)value);
    case FIELD_GRID:
        return from_grid(field, value, content);
    case FIELD_RECORD:
        return json_from_record(field->record, value, content);
    default:
        return json_integer(*(const int32_t *)value);
    }
}

static json_t *from_field(const field *field, const void *record, const content *content)
{
    if (field->form == FORM_ONE)
        return from_value(field, field_value(field, record, 0), content);
    json_t *array = json_array();
    for (int32_t i = 0; i < field_count(field, record); i++)
        json_append(array, from_value(field, field_value(field, record, i), content));
    return array;
}

json_t *json_from_record(const schema *schema, const void *record, const content *content)
{
    json_t *object = json_object();
    EACH_FIELD (each, schema)
        json_put(object, each->name, from_field(each, record, content));
    return object;
}

json_t *json_begin(const json_format *format)
{
    return json_pack("{ss si ss}", "format", format->name, "version", format->version, "release",
                     PACKAGE_VERSION);
}

buffer json_finish(json_t *root)
{
    char *text = or_abort(json_dumps(root, JSON_COMPACT));
    json_decref(root);
    size_t length = strlen(text);
    text = or_abort(realloc(text, length + sizeof "\n"));
    memcpy(text + length, "\n", sizeof "\n");
    return (buffer){text, length + 1};
}
