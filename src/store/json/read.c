/* Reads structs from JSON. Jansson parses the text; then a walk over the schema checks each
 * value's type and range and stores it. Any file may be damaged, so every mismatch is a problem
 * that names the path to the value. */
#include "store/json/json.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "store/json/base64.h"
#include "store/values/fields.h"
#include "store/values/words.h"

/* Jansson's tree can be a hundred times the size of the text, so values are counted first. */
static bool has_few_values(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += text[i] == ',' || text[i] == '[' || text[i] == '{';
    return count <= JSON_VALUE_LIMIT;
}

static bool is_readable(const json_format *format, const json_t *root, origin where,
                        problem *problem)
{
    const char *name = json_string_value(json_object_get(root, "format"));
    const char *release = json_string_value(json_object_get(root, "release"));
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    if (!name || strcmp(name, format->name) != 0 || version < 1)
        return problem_at(problem, where, "this is not a %s file", format->name);
    return version <= format->version ||
           problem_at(problem, where,
                      "it is of version %" JSON_INTEGER_FORMAT ", from a newer Danger Close "
                      "(%.32s); this release, %s, reads up to version %d",
                      version, release ? release : "unknown", PACKAGE_VERSION, format->version);
}

json_t *json_open(const json_format *format, const char *name, const char *text, size_t size,
                  problem *problem)
{
    if (size == 0 || !has_few_values(text, size)) {
        problem_at(problem, (origin){name, 0},
                   size ? "it holds more values than the limit" : "the file is empty");
        return NULL;
    }
    size_t mark = byte_order_mark_length(text, size);
    json_error_t error;
    json_t *root = json_loadb(text + mark, size - mark, JSON_REJECT_DUPLICATES, &error);
    if (!root)
        problem_at(problem, (origin){name, error.line > 0 ? error.line : 0}, "it is damaged: %s",
                   error.text);
    if (!root || !is_readable(format, root, (origin){name, 0}, problem)) {
        json_decref(root);
        return NULL;
    }
    int version = (int)json_integer_value(json_object_get(root, "version"));
    if (format->migrate && version < format->version)
        format->migrate(root, version);
    return root;
}

dc_error world_from_text(dc_world *world, const char *text)
{
    buffer bytes = base64_decode(text ? text : "");
    dc_error error = dc_world_load(world, bytes.data ? bytes.data : "", bytes.size);
    free(bytes.data);
    return error;
}

bool json_file_is_later(const json_format *format, const char *path)
{
    const json_format any_version = {format->name, INT_MAX, NULL};
    problem ignored;
    buffer text;
    json_t *root = file_read(path, JSON_SIZE_LIMIT, &text, &ignored)
                       ? json_open(&any_version, path, text.data, text.size, &ignored)
                       : NULL;
    bool later = json_integer_value(json_object_get(root, "version")) > format->version;
    json_decref(root);
    free(text.data);
    return later;
}

/* The file is one line, so each level puts its key in front of the problem as it returns:
 * "game: actors[3]: kind: unknown creature". */
static bool within(const json_source *source, const char *key, int32_t index)
{
    const problem inner = *source->problem;
    const origin where = {source->name, 0};
    if (index < 0)
        return problem_at(source->problem, where, "%s: %s", key, inner.text + inner.cause);
    return problem_at(source->problem, where, "%s[%d]: %s", key, index, inner.text + inner.cause);
}

static bool expected(const json_source *source, const char *what)
{
    return problem_at(source->problem, NO_ORIGIN, "expected %s", what);
}

static bool to_word(const json_source *source, const field *field, void *value, const json_t *json)
{
    if (!json_is_string(json))
        return expected(source, "a string");
    return field_set_word(field, value, json_string_value(json), NO_ORIGIN, source->problem);
}

static bool to_flags(const json_source *source, const field *field, uint32_t *flags,
                     const json_t *json)
{
    *flags = 0;
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!to_word(source, field, flags, json_array_get(json, i)))
            return false;
    return json_is_array(json) || expected(source, "an array");
}

static bool to_row(const json_source *source, int table, int32_t *row, const json_t *json)
{
    if (!json_is_string(json))
        return expected(source, "an id");
    *row = word_of_content(source->content, table, json_string_value(json), NO_ORIGIN,
                           source->problem);
    return *row >= 0;
}

/* Maps each tile from its legend entry to its row. On success the grid owns the buffer. */
static bool to_tiles(const json_source *source, const int32_t *rows, size_t row_count, void *value,
                     buffer tiles)
{
    uint8_t *entries = (uint8_t *)tiles.data;
    for (size_t i = 0; i < tiles.size; i++) {
        if (entries[i] == GRID_NOTHING)
            continue;
        if (entries[i] >= row_count || rows[entries[i]] >= GRID_NOTHING)
            return expected(source, "tiles that are in the legend");
        entries[i] = (uint8_t)rows[entries[i]];
    }
    LIST(uint8_t) grid = {entries, (int32_t)tiles.size, (int32_t)tiles.size};
    memcpy(value, &grid, sizeof grid);
    return true;
}

static bool to_grid(const json_source *source, const field *field, void *value, const json_t *json)
{
    const json_t *legend = json_object_get(json, "legend");
    const char *text = json_string_value(json_object_get(json, "tiles"));
    if (!text || !json_is_array(legend) || json_array_size(legend) > GRID_NOTHING)
        return expected(source, "a legend and tiles");
    int32_t rows[GRID_NOTHING] = {0};
    for (size_t i = 0; i < json_array_size(legend); i++)
        if (!to_row(source, field->table, &rows[i], json_array_get(legend, i)))
            return false;
    buffer tiles = base64_decode(text);
    bool fine = tiles.data ? to_tiles(source, rows, json_array_size(legend), value, tiles)
                           : expected(source, "tiles in base64");
    if (!fine)
        free(tiles.data);
    return fine;
}

static bool to_number(const json_source *source, const field *field, void *value,
                      const json_t *json)
{
    int64_t number = json_is_true(json) ? 1 : json_integer_value(json);
    if (field->type == FIELD_BOOL && !json_is_boolean(json))
        return expected(source, "true or false");
    if (field->type != FIELD_BOOL &&
        (!json_is_integer(json) || number < field_least(field) || number > field_most(field)))
        return expected(
            source, quantity_expected(QUANTITY_NUMBER, field_least(field), field_most(field)).text);
    field_set_number(field, value, number);
    return true;
}

static bool to_record(const json_source *source, const schema *schema, void *record, json_t *json);

/* Only a value that can be absent may be null, which leaves it at its preset. */
static bool to_value(const json_source *source, const field *field, void *value, json_t *json)
{
    bool absent = json_is_null(json) && field->form == FORM_ONE && !field->required;
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_CHOICE:
        return absent || to_word(source, field, value, json);
    case FIELD_BITS:
    case FIELD_NAME:
        return to_word(source, field, value, json);
    case FIELD_FLAGS:
        return to_flags(source, field, value, json);
    case FIELD_REFERENCE:
        return absent || to_row(source, field->table, value, json);
    case FIELD_GRID:
        return to_grid(source, field, value, json);
    case FIELD_RECORD:
        return to_record(source, field->record, value, json);
    default:
        return to_number(source, field, value, json);
    }
}

static bool to_field(const json_source *source, const field *field, void *record, json_t *json)
{
    if (field->form == FORM_ONE)
        return to_value(source, field, field_value(field, record, 0), json) ||
               within(source, field->name, -1);
    if (!json_is_array(json))
        return expected(source, "an array") || within(source, field->name, -1);
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!to_value(source, field, field_append(field, record), json_array_get(json, i)))
            return within(source, field->name, (int32_t)i);
    return true;
}

static bool report_stray_key(const json_source *source, const schema *schema, json_t *object)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        if (field_is_retired(schema, key, NO_ORIGIN, NULL))
            continue;
        const field *field = field_named(schema, key, NO_ORIGIN, source->problem);
        if (!field)
            return false;
        if (strcmp(field->name, key) != 0)
            return problem_at(source->problem, NO_ORIGIN, "'%s' must be in lower case", key);
    }
    return true;
}

static bool to_record(const json_source *source, const schema *schema, void *record, json_t *json)
{
    if (!json_is_object(json))
        return expected(source, "an object");
    size_t known = 0;
    EACH_FIELD (each, schema) {
        json_t *member = json_object_get(json, each->name);
        if (!member && each->required)
            return problem_at(source->problem, NO_ORIGIN, "'%s' is missing", each->name);
        if (member && !to_field(source, each, record, member))
            return false;
        known += member != NULL;
    }
    return known == json_object_size(json) || report_stray_key(source, schema, json);
}

bool json_to_record(const json_source *source, const json_t *root, const char *key,
                    const schema *schema, void *record)
{
    return to_record(source, schema, record, json_object_get(root, key)) || within(source, key, -1);
}
