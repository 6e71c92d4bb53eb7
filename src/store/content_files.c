/* Merges the content's files in three passes. The first declares every id, so that any file may
 * name any row. The second fills in each row from the keys that give it, the lowest level first.
 * The third runs the content's own checks, and reports a fault at the last of those keys. */
#include "store/content_files.h"

#include <stdlib.h>
#include <string.h>

#include "formats/words.h"
#include "formats/yaml_reader.h"

enum { LIKE_LIMIT = 16 }; /* models in one chain */

/* The keys that give one row, or a section that is not a table, each with its file's level. */
typedef content_file_list history;
typedef LIST(history) history_list;

typedef struct merge {
    reader reader;
    history_list *sections; /* by field of the content; a non-table has at most one */
} merge;

static int table_of(const field *section)
{
    return section->form == FORM_KEYED ? text_find(table_names, section->name) : -1;
}

static history_list *histories_of(const merge *merge, const field *section)
{
    return &merge->sections[section - content_schema.fields];
}

static const content_file *latest(const history *history)
{
    return &history->items[history->count - 1];
}

static bool define(const merge *merge, history_list *list, int32_t row, content_file added)
{
    if (row < 0) {
        row = list->count;
        LIST_PUSH(*list, (history){0});
    }
    history *history = &list->items[row];
    if (history->count > 0 && latest(history)->level == added.level)
        return problem_at(merge->reader.problem, added.root->where,
                          "'%s' is defined already, at %s:%d", added.root->text,
                          latest(history)->root->where.file, latest(history)->root->where.line);
    LIST_PUSH(*history, added);
    return true;
}

static bool declare_row(const merge *merge, const field *section, content_file added)
{
    content *content = merge->reader.content;
    history_list *rows = histories_of(merge, section);
    const node *key = added.root;
    int32_t row = content_find(content, table_of(section), key->text);
    if (!*key->text)
        return problem_at(merge->reader.problem, key->where, "a key may not be empty");
    if (row < 0 && rows->count == CONTENT_ROW_LIMIT)
        return problem_at(merge->reader.problem, key->where, "more than %d %s", CONTENT_ROW_LIMIT,
                          section->name);
    return (row >= 0 || reader_fill_field(&merge->reader, section->record->fields,
                                          field_append(section, content), key)) &&
           define(merge, rows, row, added);
}

static bool declare_section(const merge *merge, const node *key, content_file file)
{
    problem *problem = merge->reader.problem;
    if (field_is_retired(&content_schema, key->text, key->where, merge->reader.warnings))
        return true;
    const field *section = field_named(&content_schema, key->text, key->where, problem);
    if (!section)
        return file.level > 0;
    if (table_of(section) < 0) {
        history_list *itself = histories_of(merge, section);
        return define(merge, itself, itself->count - 1,
                      (content_file){key, file.level, file.is_mod});
    }
    if (!node_is_mapping(value_of(key), section->name, problem))
        return false;
    EACH_KEY (id, value_of(key))
        if (!declare_row(merge, section, (content_file){id, file.level, file.is_mod}))
            return false;
    return true;
}

static bool declare_all(const merge *merge, const content_file_list *files)
{
    LIST_EACH (const content_file, file, *files) {
        if (!node_version_is_known(file->root, CONTENT_VERSION, merge->reader.problem))
            return false;
        EACH_KEY (key, file->root)
            if (!is_version(key) && !declare_section(merge, key, *file))
                return false;
    }
    return true;
}

/* A row as it is being filled. */
typedef struct filling {
    const merge *merge;
    const field *section;
    void *row;
    int models;
} filling;

static bool fill_from(filling *filling, const history *history, const content_file *first,
                      int32_t level);

/* The first key that counts at this level: a `like` discards all that came before it. */
static const content_file *first_in_force(const history *history, int32_t level)
{
    const content_file *first = history->items;
    LIST_EACH (const content_file, each, *history)
        if (each->level <= level && node_key(value_of(each->root), "like"))
            first = each;
    return first;
}

/* Starts the row again, as a copy of its model as that stands at this level. */
static bool fill_like(filling *filling, const node *like, int32_t level)
{
    const reader *reader = &filling->merge->reader;
    if (!node_is_word(like, "like", reader->problem))
        return false;
    int32_t model = word_of_content(reader->content, table_of(filling->section), like->text,
                                    like->where, reader->problem);
    if (model < 0)
        return false;
    const history *history = &histories_of(filling->merge, filling->section)->items[model];
    if (history->items->level > level)
        return problem_at(reader->problem, like->where, "'%s' is not defined until a later layer",
                          like->text);
    if (++filling->models > LIKE_LIMIT)
        return problem_at(reader->problem, like->where,
                          "'like' goes round in a circle, or through more than %d rows",
                          LIKE_LIMIT);
    char id[ID_SIZE];
    memcpy(id, filling->row, sizeof id);
    schema_release(filling->section->record, filling->row);
    schema_preset(filling->section->record, filling->row);
    memcpy(filling->row, id, sizeof id);
    bool filled = fill_from(filling, history, first_in_force(history, level), level);
    filling->models--;
    return filled;
}

static bool fill_from(filling *filling, const history *history, const content_file *first,
                      int32_t level)
{
    reader reader = filling->merge->reader;
    for (const content_file *each = first; each <= latest(history) && each->level <= level;
         each++) {
        const node *like = node_key(value_of(each->root), "like");
        reader.patches = like || each > history->items;
        if ((like && !fill_like(filling, value_of(like), each->level)) ||
            !reader_fill_named_row(&reader, filling->section->record, filling->row, each->root))
            return false;
    }
    return true;
}

/* A row that a mod adds, and that does not load, may be a patch whose id is misspelt. Returns
 * false. */
static bool suggest_patch(const history_list *rows, int32_t row, problem *problem)
{
    const content_file *first = rows->items[row].items;
    nearest search = {.typed = first->root->text};
    LIST_EACH (const history, each, *rows)
        if (each->items->level < first->level)
            nearest_offer(&search, each->items->root->text);
    if (first->is_mod && search.best && search.distance <= ONE_SLIP &&
        !node_key(value_of(first->root), "like"))
        problem_append(problem, " ('%s' is new; did you mean '%s'?)", search.typed, search.best);
    return false;
}

static bool fill_section(const merge *merge, const field *section)
{
    reader reader = merge->reader;
    const history_list *histories = histories_of(merge, section);
    for (int32_t row = 0; row < histories->count; row++) {
        const history *history = &histories->items[row];
        if (table_of(section) >= 0) {
            if (!fill_from(&(filling){merge, section, field_value(section, reader.content, row), 0},
                           history, history->items, INT32_MAX))
                return suggest_patch(histories, row, reader.problem);
            continue;
        }
        LIST_EACH (const content_file, each, *history) {
            if (!reader_fill_field(&reader, section, reader.content, value_of(each->root)))
                return false;
            reader.patches = true;
        }
    }
    return true;
}

static bool fill_all(const merge *merge)
{
    EACH_FIELD (section, &content_schema)
        if (!fill_section(merge, section))
            return false;
    return true;
}

/* The key to report a fault at, or NULL. If a higher level has changed the table, the lower ones
 * are taken to have been sound without it, and the fault is reported at its last change. */
static const node *key_to_blame(const merge *merge, const content_fault *fault)
{
    const content_file *blamed = NULL;
    EACH_FIELD (section, &content_schema) {
        const history_list *histories = histories_of(merge, section);
        if (fault->row == NO_REFERENCE
                ? strcmp(section->name, fault->table == TABLE_TERRAIN ? "basics" : "campaign") != 0
                : table_of(section) != fault->table)
            continue;
        if (histories->count == 0)
            continue;
        blamed = latest(&histories->items[fault->row == NO_REFERENCE ? 0 : fault->row]);
        LIST_EACH (const history, each, *histories)
            blamed = latest(each)->level > blamed->level ? latest(each) : blamed;
    }
    return blamed ? blamed->root : NULL;
}

static const history_list *rows_of(const merge *merge, int table)
{
    return &merge->sections[table - MENTION_TABLES];
}

/* Whether a row has a key from this level or above, itself or through its models. */
static bool is_given_from(const merge *merge, int table, int32_t row, const char *key,
                          int32_t level, int models)
{
    LIST_EACH (const content_file, each, rows_of(merge, table)->items[row]) {
        const node *value = value_of(each->root);
        int32_t model = content_find(merge->reader.content, table, node_under(value, "like")->text);
        if (each->level >= level &&
            (node_key(value, key) ||
             (each == latest(&rows_of(merge, table)->items[row]) && model >= 0 &&
              models < LIKE_LIMIT && is_given_from(merge, table, model, key, level, models + 1))))
            return true;
    }
    return false;
}

/* A later layer has the last word, so its `mode` replaces the standing orders of those below. */
static void override_orders(const merge *merge, const content_file_list *files)
{
    content *content = merge->reader.content;
    const dc_world *rules = merge->reader.rules;
    const content_file *last = NULL;
    LIST_EACH (const content_file, each, *files)
        last = each->is_mod && node_key(each->root, "mode") ? each : last;
    int32_t mode =
        last ? dc_find(rules, DC_NAMES_MODE, node_under(last->root, "mode")->text) : DC_NONE;
    for (int32_t row = 0; mode != DC_NONE && row < content->districts.count; row++) {
        int32_t *orders = &content->districts.items[row].orders;
        if (*orders != NO_REFERENCE &&
            !is_given_from(merge, TABLE_DISTRICT, row, "orders", last->level, 0))
            *orders = content_mention(content, TABLE_MODE, dc_name(rules, DC_NAMES_MODE, mode));
    }
}

static bool passes(const merge *merge, bool (*check)(const content *, content_fault *),
                   origin whole, problem *problem)
{
    content_fault fault = {.row = NO_REFERENCE};
    const content *content = merge->reader.content;
    if (check(content, &fault))
        return true;
    const node *key = key_to_blame(merge, &fault);
    if (fault.row == NO_REFERENCE)
        return problem_at(problem, key ? key->where : whole, "%s", fault.cause);
    problem_at(problem, key->where, "%s: %s", content_id(content, fault.table, fault.row),
               fault.cause);
    return suggest_patch(rows_of(merge, fault.table), fault.row, problem);
}

/* Rows stand in the order in which they were first given, so those of lower levels come first. */
static void check_mods_rows(const merge *merge, const mod_check *check, int table)
{
    const history *rows = rows_of(merge, table)->items;
    for (int32_t row = 0, older = 0; row < rows_of(merge, table)->count; row++) {
        older = rows[row].items->level > rows[older].items->level ? row : older;
        if (rows[row].items->is_mod)
            mod_check_new_row(check, table, rows[row].items->root, older);
        if (latest(&rows[row])->is_mod)
            mod_check_keys(check, table, row, latest(&rows[row])->root);
    }
}

static bool check_all(const merge *merge, const mod_check *check, origin whole)
{
    problem endless;
    if (!passes(merge, content_check, whole, merge->reader.problem))
        return false;
    if (!passes(merge, content_check_chains, whole, &endless))
        problem_keep(&check->remarks->faults, &endless);
    for (int table = MENTION_TABLES; table < TABLE_COUNT; table++)
        check_mods_rows(merge, check, table);
    return true;
}

content *content_files_read(const content_file_list *files, const char *directory,
                            const dc_world *rules, remarks *remarks, problem *problem)
{
    content *content = schema_new(&content_schema);
    const merge merge = {
        .reader = {.problem = problem,
                   .warnings = &remarks->warnings,
                   .content = content,
                   .rules = rules},
        .sections = allocate((size_t)content_schema.field_count * sizeof *merge.sections),
    };
    text_copy(content->campaign_id, sizeof content->campaign_id, CLASSIC);
    bool fine = declare_all(&merge, files) && fill_all(&merge);
    if (fine)
        content_settle_campaign(content);
    fine = fine &&
           check_all(&merge, &(mod_check){files, content, rules, remarks}, (origin){directory, 0});
    if (fine)
        override_orders(&merge, files);
    for (int i = 0; i < content_schema.field_count; i++) {
        LIST_EACH (history, each, merge.sections[i])
            LIST_FREE(*each);
        LIST_FREE(merge.sections[i]);
    }
    free(merge.sections);
    if (!fine)
        content_free(content);
    return fine ? content : NULL;
}
