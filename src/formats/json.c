/* JSON, through Jansson: any record that has a schema, in and out. */
#include "formats/json.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/words.h"

/* ---- Base64 ---------------------------------------------------------------------------------- */
/* Base64 as in RFC 4648, which lets JSON hold bytes. Both directions shift bits into a small
 * accumulator and take a digit or a byte off the top whenever there are enough. */

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

buffer base64_encode(const void *bytes, size_t size)
{
    buffer text = {allocate((size + 2) / 3 * 4 + 1), 0};
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < size; i++) {
        bits = (bits & 0xFF) << 8 | ((const unsigned char *)bytes)[i];
        for (held += 8; held >= 6; held -= 6)
            text.data[text.size++] = digits[bits >> (held - 6) & 63];
    }
    if (held)
        text.data[text.size++] = digits[bits << (6 - held) & 63];
    while (text.size % 4)
        text.data[text.size++] = '=';
    return text;
}

buffer base64_decode(const char *text)
{
    size_t length = strspn(text, digits);
    size_t padding = strspn(text + length, "=");
    if (text[length + padding] || padding > 2 || (length + padding) % 4)
        return (buffer){0};
    unsigned char worth[256] = {0};
    for (unsigned char i = 0; digits[i]; i++)
        worth[(unsigned char)digits[i]] = i;
    unsigned char *bytes = allocate(length + 1);
    size_t size = 0;
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < length; i++) {
        bits = (bits & 0xFF) << 6 | worth[(unsigned char)text[i]];
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[size++] = (unsigned char)(bits >> held);
        }
    }
    return (buffer){(char *)bytes, size};
}

/* ---- Reading --------------------------------------------------------------------------------- */
/* Reads structs from JSON. Jansson parses the text; then a walk over the schema checks each
 * value's type and range and stores it. Any file may be damaged, so every mismatch is a problem
 * that names the path to the value. */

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
    if (!name || strcmp(name, format->name) != 0)
        return problem_at(problem, where, "this is not a %s file", format->name);
    if (version < 1)
        return problem_at(problem, where,
                          "its version must be a whole number from 1, with no point or quotes");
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

json_t *json_open_file(const json_format *format, const char *path, problem *problem)
{
    buffer text;
    json_t *root = file_read(path, JSON_SIZE_LIMIT, &text, problem)
                       ? json_open(format, path, text.data, text.size, problem)
                       : NULL;
    free(text.data);
    return root;
}

bool json_file_is_later(const json_format *format, const char *path)
{
    const json_format any_version = {format->name, INT_MAX, NULL};
    json_t *root = json_open_file(&any_version, path, &(problem){0});
    bool later = json_integer_value(json_object_get(root, "version")) > format->version;
    json_decref(root);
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

/* ---- Writing --------------------------------------------------------------------------------- */
/* Turns structs into JSON. A schema says which members a struct has; each becomes a Jansson value
 * under the field's name, and Jansson prints the result on one line. */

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
    char *encoded = base64_encode(tiles, (size_t)rows.count).data;
    json_t *grid = json_pack("{so ss}", "legend", legend, "tiles", encoded);
    free(encoded);
    free(tiles);
    return grid;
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
