/* Writes structs as JSON through their schemas. */
#include "store/json/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/files/fields.h"
#include "store/json/base64.h"

void json_put(json_t *object, const char *key, json_t *value)
{
    or_abort(json_object_set_new_nocheck(object, key, value) == 0 ? object : NULL);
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

static void put(json_draft *draft, const char *text, size_t length)
{
    if (draft->capacity - draft->count < (int32_t)length)
        LIST_RESERVE(*draft, draft->count + (int32_t)length);
    memcpy(draft->items + draft->count, text, length);
    draft->count += (int32_t)length;
}

static void put_mark(json_draft *draft, char mark)
{
    LIST_PUSH(*draft, mark);
}

static void separate(json_draft *draft)
{
    char last = draft->items[draft->count - 1];
    if (last != '{' && last != '[' && last != ':')
        put_mark(draft, ',');
}

static void put_token(json_draft *draft, const char *token)
{
    separate(draft);
    put(draft, token, strlen(token));
}

/* For text that needs no escape. */
static void put_quoted(json_draft *draft, const char *text)
{
    separate(draft);
    put_mark(draft, '"');
    put(draft, text, strlen(text));
    put_mark(draft, '"');
}

static void put_key(json_draft *draft, const char *key)
{
    put_quoted(draft, key);
    put_mark(draft, ':');
}

static void put_text(json_draft *draft, const char *text)
{
    if (text && text_is_plain(text) && !strpbrk(text, "\"\\")) {
        put_quoted(draft, text);
        return;
    }
    json_t *value = json_text(text);
    char *token = or_abort(json_dumps(value, JSON_ENCODE_ANY));
    put_token(draft, token);
    free(token);
    json_decref(value);
}

static void put_number(json_draft *draft, int64_t number)
{
    phrase digits;
    put_token(draft, number < 0 ? "-" : "");
    const char *text = spell_digits(number < 0 ? 0 - (uint64_t)number : (uint64_t)number, &digits);
    put(draft, text, strlen(text));
}

void json_add_bytes(json_draft *draft, const char *key, const void *bytes, size_t size)
{
    buffer text = base64_encode(bytes, size);
    put_key(draft, key);
    put_quoted(draft, text.data);
    free(text.data);
}

static void put_flags(json_draft *draft, const field *field, uint32_t flags)
{
    put_token(draft, "[");
    for (int bit = 0; field->names[bit]; bit++)
        if (flags >> bit & 1)
            put_quoted(draft, field->names[bit]);
    put_mark(draft, ']');
}

static void put_reference(json_draft *draft, int table, int32_t row, const content *content)
{
    put_text(draft, row == NO_REFERENCE ? NULL : content_id(content, table, row));
}

/* Each tile is a byte that indexes a legend of ids, so the order of the table does not matter. */
static void put_grid(json_draft *draft, const field *field, const void *value,
                     const content *content)
{
    const struct field list = {.form = FORM_LIST, .size = 1};
    int32_t count = field_count(&list, value);
    const uint8_t *rows = count ? field_value(&list, value, 0) : NULL;
    uint8_t *tiles = allocate((size_t)count);
    uint8_t entries = 0;
    uint8_t entry_of[GRID_NOTHING + 1];
    memset(entry_of, GRID_NOTHING, sizeof entry_of);
    put_token(draft, "{\"legend\":[");
    for (int32_t i = 0; i < count; i++) {
        if (rows[i] != GRID_NOTHING && entry_of[rows[i]] == GRID_NOTHING) {
            entry_of[rows[i]] = entries++;
            put_reference(draft, field->table, rows[i], content);
        }
        tiles[i] = entry_of[rows[i]];
    }
    put_mark(draft, ']');
    json_add_bytes(draft, "tiles", tiles, (size_t)count);
    put_mark(draft, '}');
    free(tiles);
}

static void put_record(json_draft *draft, const schema *schema, const void *record,
                       const content *content);

static void put_value(json_draft *draft, const field *field, const void *value,
                      const content *content)
{
    phrase digits;
    switch (field->type) {
    case FIELD_BOOL:
        put_token(draft, field_number(field, value) ? "true" : "false");
        break;
    case FIELD_BITS:
    case FIELD_NAME:
    case FIELD_TEXT:
    case FIELD_CHOICE:
        put_text(draft, field_word(field, value, &digits));
        break;
    case FIELD_FLAGS:
        put_flags(draft, field, *(const uint32_t *)value);
        break;
    case FIELD_REFERENCE:
        put_reference(draft, field->table, *(const int32_t *)value, content);
        break;
    case FIELD_GRID:
        put_grid(draft, field, value, content);
        break;
    case FIELD_RECORD:
        put_record(draft, field->record, value, content);
        break;
    default:
        put_number(draft, field_number(field, value));
    }
}

static void put_record(json_draft *draft, const schema *schema, const void *record,
                       const content *content)
{
    put_token(draft, "{");
    EACH_FIELD (each, schema) {
        put_key(draft, each->name);
        if (each->form != FORM_ONE)
            put_mark(draft, '[');
        for (int32_t i = 0, count = field_count(each, record); i < count; i++)
            put_value(draft, each, field_value(each, record, i), content);
        if (each->form != FORM_ONE)
            put_mark(draft, ']');
    }
    put_mark(draft, '}');
}

void json_add_record(json_draft *draft, const char *key, const schema *schema, const void *record,
                     const content *content)
{
    put_key(draft, key);
    put_record(draft, schema, record, content);
}

json_draft json_begin(const json_format *format)
{
    json_draft draft = {0};
    put_mark(&draft, '{');
    put_key(&draft, "format");
    put_text(&draft, format->name);
    put_key(&draft, "version");
    put_number(&draft, format->version);
    put_key(&draft, "release");
    put_text(&draft, PACKAGE_VERSION);
    return draft;
}

buffer json_finish(json_draft *draft)
{
    put(draft, "}\n", sizeof "}\n");
    return (buffer){draft->items, (size_t)draft->count - 1};
}
