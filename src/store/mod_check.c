/* Finds what a mod says to no effect: a patch whose id is misspelt, so that it adds a row that
 * nothing uses, and a key that the rest of its row makes idle. */
#include "store/content_files.h"

#include <string.h>

#include "store/rules_parts.h"

enum { SHORT_ID = 6, FEW_KEYS = 2 };

/* Whether the mods have the word anywhere else. */
static bool is_mentioned(const content_file_list *files, const node *key)
{
    LIST_EACH (const content_file, file, *files)
        for (const node *each = file->root; file->is_mod && each < file->root + file->root->span;
             each++)
            if (each != key && text_equal(each->text, key->text))
                return true;
    return false;
}

static int count_keys(const node *mapping)
{
    int count = 0;
    EACH_KEY (key, mapping)
        count++;
    return count;
}

/* A set piece is all map, so a patch of one looks like a new one. */
static bool looks_like_a_patch(int table, const node *row, bool is_near)
{
    bool says_what_it_is = node_key(row, "class") || node_key(row, "shape");
    if (table == TABLE_PIECE || says_what_it_is)
        return false;
    if (!node_key(row, "name"))
        return is_near || table == TABLE_ITEM || table == TABLE_PERK || table == TABLE_DIFFICULTY;
    return is_near && count_keys(row) <= FEW_KEYS && !node_key(row, "stats");
}

void mod_check_new_row(const mod_check *check, int table, const node *key, int32_t older)
{
    nearest search = {.typed = key->text};
    if (older == 0 || node_key(value_of(key), "like"))
        return;
    for (int32_t row = 0; row < older; row++)
        nearest_offer(&search, content_id(check->content, table, row));
    bool is_near = search.distance <= (strlen(key->text) < SHORT_ID ? 1 : 2) * ONE_SLIP;
    if (looks_like_a_patch(table, value_of(key), is_near) && !is_mentioned(check->files, key))
        problem_note(
            &check->remarks->faults, key->where,
            "there is no '%s' among the %s; did you mean '%s'? (A new row needs 'like', or "
            "a 'name' and the keys that say what it is.)",
            key->text, table_names[table], search.best);
    else if (search.distance <= ONE_SLIP && !node_key(value_of(key), "name") &&
             !(table == TABLE_PIECE && is_mentioned(check->files, key)))
        problem_note(&check->remarks->warnings, key->where,
                     "warning: this adds '%s' and leaves '%s' as it is", key->text, search.best);
}

static void check_key(const mod_check *check, int table, int32_t row, const node *key,
                      const char *path)
{
    const char *why = content_idle_key(check->content, table, row, path);
    if (why)
        problem_note(&check->remarks->faults, key->where, "%s: '%s' does nothing %s",
                     content_id(check->content, table, row), key->text, why);
}

/* Only a dose has an amount and a pace. */
static void check_affliction(const mod_check *check, const node *name)
{
    static const char *const dose_keys[] = {"amount", "every", "step", NULL};
    dc_status_def def;
    if (dc_get_status_def(check->rules, dc_find(check->rules, DC_NAMES_STATUS, name->text), &def,
                          sizeof def) ||
        status_is_dose(&def))
        return;
    EACH_KEY (key, value_of(name))
        if (text_find(dose_keys, key->text) >= 0)
            problem_note(&check->remarks->faults, key->where,
                         "'%s' does nothing, since %s is no dose; write `for` and a time",
                         key->text, def.name);
}

/* A board that has a piece is of the piece's size. */
static void check_boards(const mod_check *check, const node *boards)
{
    EACH_ITEM (board, boards) {
        const node *size = node_key(board, node_key(board, "width") ? "width" : "height");
        const node *pieces = node_under(board, "pieces");
        if (size && (pieces->kind == NODE_WORD || pieces->span > 1))
            problem_note(&check->remarks->faults, size->where,
                         "'%s' does nothing beside `pieces`; leave one of them out", size->text);
    }
}

void mod_check_keys(const mod_check *check, int table, int32_t row, const node *key)
{
    check_boards(check, node_under(value_of(key), "boards"));
    EACH_KEY (outer, value_of(key)) {
        check_key(check, table, row, outer, outer->text);
        EACH_KEY (inner, value_of(outer)) {
            char path[2 * ID_SIZE];
            check_key(check, table, row, inner,
                      text_format(path, sizeof path, "%s.%s", outer->text, inner->text));
            if (table == TABLE_ITEM && text_equal(outer->text, "statuses"))
                check_affliction(check, inner);
        }
    }
}
