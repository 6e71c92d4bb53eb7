/* Merges the content's files in three passes. The first declares every id, so that any file may
 * name any row; the second fills in each row from the key that defines it; the third runs the
 * content's own checks and reports a fault at that key's line. */
#include "store/content_files.h"

#include <stdlib.h>

#include "base/text.h"
#include "store/values/fields.h"
#include "store/yaml/reader.h"

/* The key in a file that defines a row, or a section that is not a table. */
typedef struct definition {
    const node *key;
    bool draft;
} definition;

typedef LIST(definition) definition_list;

typedef struct merge {
    reader reader;
    definition_list *sections; /* by field of the content; a non-table has at most one */
} merge;

static int table_of(const field *section)
{
    return section->form == FORM_KEYED ? text_find(table_names, section->name) : -1;
}

static bool define(const merge *merge, definition_list *list, int32_t row, definition added)
{
    if (row < 0) {
        LIST_PUSH(*list, added);
        return true;
    }
    const definition *earlier = &list->items[row];
    if (earlier->draft || !added.draft)
        return problem_at(merge->reader.problem, added.key->where,
                          "'%s' is defined already, at %s:%d", added.key->text,
                          earlier->key->where.file, earlier->key->where.line);
    list->items[row] = added;
    return true;
}

static bool declare_row(const merge *merge, const field *section, definition added)
{
    content *content = merge->reader.content;
    definition_list *rows = &merge->sections[section - content_schema.fields];
    int32_t row = content_find(content, table_of(section), added.key->text);
    if (row < 0 && rows->count == CONTENT_ROW_LIMIT)
        return problem_at(merge->reader.problem, added.key->where, "more than %d %s",
                          CONTENT_ROW_LIMIT, section->name);
    return (row >= 0 || reader_fill_field(&merge->reader, section->record->fields,
                                          field_append(section, content), added.key)) &&
           define(merge, rows, row, added);
}

static bool declare_section(const merge *merge, const node *key, bool draft)
{
    problem *problem = merge->reader.problem;
    const field *section = field_named(&content_schema, key->text, key->where, problem);
    if (!section)
        return false;
    if (table_of(section) < 0) {
        definition_list *itself = &merge->sections[section - content_schema.fields];
        return define(merge, itself, itself->count - 1, (definition){key, draft});
    }
    if (!node_is_mapping(value_of(key), section->name, problem))
        return false;
    EACH_KEY (id, value_of(key))
        if (!declare_row(merge, section, (definition){id, draft}))
            return false;
    return true;
}

static bool declare_all(const merge *merge, const content_files *files)
{
    for (int i = 0; i < files->count; i++) {
        const node *root = files->trees[i].nodes.items;
        if (!node_version_is_known(root, CONTENT_VERSION, merge->reader.problem))
            return false;
        EACH_KEY (key, root)
            if (!is_version(key) && !declare_section(merge, key, i >= files->first_draft))
                return false;
    }
    return true;
}

static bool fill_section(const merge *merge, const field *section, origin whole)
{
    const reader *reader = &merge->reader;
    const definition_list *defined = &merge->sections[section - content_schema.fields];
    if (section->required && defined->count == 0)
        return problem_at(reader->problem, whole, "no file defines the %s", section->name);
    for (int32_t i = 0; i < defined->count; i++) {
        const node *key = defined->items[i].key;
        if (table_of(section) < 0
                ? !reader_fill_field(reader, section, reader->content, value_of(key))
                : !reader_fill_row(reader, section->record,
                                   field_value(section, reader->content, i), key))
            return false;
    }
    return true;
}

static bool fill_all(const merge *merge, origin whole)
{
    EACH_FIELD (section, &content_schema)
        if (!fill_section(merge, section, whole))
            return false;
    return true;
}

static bool check_all(const merge *merge, origin whole)
{
    content_fault fault = {.row = NO_REFERENCE};
    if (content_check(merge->reader.content, &fault))
        return true;
    EACH_FIELD (section, &content_schema)
        if (table_of(section) == fault.table && fault.row != NO_REFERENCE) {
            const node *key = merge->sections[section - content_schema.fields].items[fault.row].key;
            return problem_at(merge->reader.problem, key->where, "%s: %s", key->text, fault.cause);
        }
    return problem_at(merge->reader.problem, whole, "%s", fault.cause);
}

content *content_files_read(const content_files *files, const dc_world *rules, problem *problem)
{
    content *content = allocate(sizeof *content);
    schema_preset(&content_schema, content);
    const merge merge = {
        .reader = {.problem = problem, .content = content, .rules = rules},
        .sections = allocate((size_t)content_schema.field_count * sizeof *merge.sections),
    };
    const origin whole = {files->directory, 0};
    bool fine = declare_all(&merge, files) && fill_all(&merge, whole) && check_all(&merge, whole);
    for (int i = 0; i < content_schema.field_count; i++)
        LIST_FREE(merge.sections[i]);
    free(merge.sections);
    if (!fine)
        content_free(content);
    return fine ? content : NULL;
}
