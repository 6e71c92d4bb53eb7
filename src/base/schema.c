/* The walks over a schema that need no file format: presets, release, copying and hashing. */
#include "base/schema.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/* Lists of every element type are reached through memcpy, which keeps aliasing rules intact. */
typedef LIST(unsigned char) any_list;

static any_list list_at(const void *place)
{
    any_list list;
    memcpy(&list, place, sizeof list);
    return list;
}

static void *member_of(const field *field, const void *record)
{
    return (char *)record + field->offset;
}

int32_t field_count(const field *field, const void *record)
{
    return field->form == FORM_ONE ? 1 : list_at(member_of(field, record)).count;
}

void *field_value(const field *field, const void *record, int32_t index)
{
    if (field->indirect)
        return *(void **)member_of(field, record);
    if (field->form == FORM_ONE)
        return member_of(field, record);
    return list_at(member_of(field, record)).items + (size_t)index * field->size;
}

static void preset_record(const schema *schema, void *record);

/* The value is already zeroed. */
static void preset_value(const field *field, void *value)
{
    if (field->indirect)
        *(void **)value = schema_new(field->record);
    else if (field->type == FIELD_RECORD)
        preset_record(field->record, value);
    else if (field->type == FIELD_REFERENCE)
        *(int32_t *)value = NO_REFERENCE;
    else if (field->preset && field->type == FIELD_BOOL)
        *(bool *)value = true;
    else if (field->preset && field->type == FIELD_TIME)
        *(int64_t *)value = field->preset;
    else if (field->preset)
        *(int32_t *)value = (int32_t)field->preset;
}

static void preset_record(const schema *schema, void *record)
{
    for (int i = 0; i < schema->field_count; i++)
        if (schema->fields[i].form == FORM_ONE)
            preset_value(&schema->fields[i], member_of(&schema->fields[i], record));
}

void schema_preset(const schema *schema, void *record)
{
    preset_record(schema, memset(record, 0, schema->size));
}

void *field_append(const field *field, void *record)
{
    any_list list = list_at(member_of(field, record));
    list.items = list_reserve(list.items, &list.capacity, list.count + 1, field->size);
    void *value = memset(list.items + (size_t)list.count++ * field->size, 0, field->size);
    memcpy(member_of(field, record), &list, sizeof list);
    preset_value(field, value);
    return value;
}

static void release_field(const field *field, void *record)
{
    if (field->indirect)
        schema_free(field->record, field_value(field, record, 0));
    else if (field->type == FIELD_RECORD)
        for (int32_t i = 0; i < field_count(field, record); i++)
            schema_release(field->record, field_value(field, record, i));
    if (field->type == FIELD_TEXT)
        for (int32_t i = 0; i < field_count(field, record); i++) {
            char **text = field_value(field, record, i);
            free(*text);
            *text = NULL;
        }
    if (field->form != FORM_ONE || field->type == FIELD_GRID) {
        free(list_at(member_of(field, record)).items);
        memset(member_of(field, record), 0, sizeof(any_list));
    }
}

void schema_release(const schema *schema, void *record)
{
    for (int i = 0; i < schema->field_count; i++)
        release_field(&schema->fields[i], record);
}

static void own_record(const schema *schema, void *record);

/* Replaces what a field shares with the record that it was copied from. */
static void own_field(const field *field, void *record)
{
    void *member = member_of(field, record);
    if (field->indirect) {
        size_t size = field->record->size;
        *(void **)member = memcpy(allocate(size), *(void **)member, size);
    } else if (field->form != FORM_ONE || field->type == FIELD_GRID) {
        any_list shared = list_at(member);
        any_list own = {.count = shared.count};
        own.items = list_copy(NULL, &own.capacity, shared.items, shared.count,
                              field->type == FIELD_GRID ? 1 : field->size);
        memcpy(member, &own, sizeof own);
    }
    for (int32_t i = 0; i < field_count(field, record); i++) {
        void *value = field_value(field, record, i);
        if (field->type == FIELD_RECORD)
            own_record(field->record, value);
        if (field->type == FIELD_TEXT && *(char **)value)
            *(char **)value = duplicate_text(*(char **)value);
    }
}

static void own_record(const schema *schema, void *record)
{
    for (int i = 0; i < schema->field_count; i++)
        own_field(&schema->fields[i], record);
}

void schema_copy(const schema *schema, void *copy, const void *record)
{
    own_record(schema, memcpy(copy, record, schema->size));
}

void *schema_new(const schema *schema)
{
    void *record = allocate(schema->size);
    preset_record(schema, record);
    return record;
}

void schema_free(const schema *schema, void *record)
{
    if (record)
        schema_release(schema, record);
    free(record);
}

typedef struct hasher {
    reference_namer *namer;
    const void *context;
} hasher;

static uint64_t hash_reference(uint64_t hash, const hasher *hasher, int table, int32_t row)
{
    return hash_text(hash, row == NO_REFERENCE ? "" : hasher->namer(hasher->context, table, row));
}

static uint64_t hash_grid(uint64_t hash, const hasher *hasher, int table, any_list grid)
{
    uint64_t of_row[GRID_NOTHING + 1] = {[GRID_NOTHING] = 1};
    for (int32_t i = 0; i < grid.count; i++) {
        unsigned char row = grid.items[i];
        if (!of_row[row])
            of_row[row] = hash_reference(HASH_START, hasher, table, row);
        hash = hash_number(hash, of_row[row]);
    }
    return hash;
}

static uint64_t hash_value(uint64_t hash, const hasher *hasher, const field *field,
                           const void *value)
{
    switch (field->type) {
    case FIELD_BOOL:
        return hash_number(hash, *(const bool *)value);
    case FIELD_TIME:
    case FIELD_BITS:
        return hash_number(hash, *(const uint64_t *)value);
    case FIELD_NAME:
        return hash_text(hash, value);
    case FIELD_TEXT:
        return hash_text(hash, *(char *const *)value ? *(char *const *)value : "");
    case FIELD_REFERENCE:
        return hash_reference(hash, hasher, field->table, *(const int32_t *)value);
    case FIELD_GRID:
        return hash_grid(hash, hasher, field->table, list_at(value));
    case FIELD_RECORD:
        return schema_hash(hash, field->record, value, hasher->namer, hasher->context);
    default:
        return hash_number(hash, *(const uint32_t *)value);
    }
}

uint64_t schema_hash(uint64_t hash, const schema *schema, const void *record,
                     reference_namer *namer, const void *context)
{
    const hasher hasher = {namer, context};
    for (const field *each = schema->fields; each < schema->fields + schema->field_count; each++) {
        int32_t count = field_count(each, record);
        if (each->form != FORM_ONE)
            hash = hash_number(hash, (uint64_t)count);
        for (int32_t i = 0; i < count; i++)
            hash = hash_value(hash, &hasher, each, field_value(each, record, i));
    }
    return hash;
}
