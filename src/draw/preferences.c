/* The keys of the actions, and reading and writing the preferences file. */
#include "draw/preferences.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "formats/file.h"
#include "formats/words.h"
#include "formats/yaml.h"
#include "formats/yaml_reader.h"

#define ACTION_NAME(constant, name, ...) name,
const char *const action_names[] = {EACH_ACTION(ACTION_NAME) NULL};

#define ACTION_DEFAULTS(constant, name, about, ...) {about, {__VA_ARGS__}},
static const struct {
    const char *about;
    int32_t keys[KEYS_PER_ACTION];
} defaults[] = {EACH_ACTION(ACTION_DEFAULTS)};

const char *action_about(action action)
{
    return defaults[action].about;
}

static const field rebinding_fields[] = {
    {FIELD(rebinding, action, FIELD_CHOICE), .names = action_names},
    {FIELD_LIST(rebinding, keys, FIELD_TEXT), .max = ID_SIZE},
};

static const schema rebinding_schema = SCHEMA(rebinding, rebinding_fields);

static const char *const tiles_names[] = {"close", "small", NULL};

static const field preferences_fields[] = {
    {FIELD(preferences, version, FIELD_NUMBER), .min = 1, .max = PREFERENCES_VERSION,
     .preset = PREFERENCES_VERSION},
    {FIELD(preferences, theme, FIELD_NAME)},
    {FIELD(preferences, animation, FIELD_BOOL), .preset = true},
    {FIELD(preferences, tiles, FIELD_CHOICE), .names = tiles_names},
    {FIELD(preferences, mouse, FIELD_BOOL), .preset = true},
    {FIELD(preferences, unicode, FIELD_BOOL), .preset = true},
    {FIELD_KEYED(preferences, keys), .record = &rebinding_schema},
};

const schema preferences_schema = SCHEMA(preferences, preferences_fields);

/* `context` is the bindings that the file has made so far. */
static bool check_rebinding(void *context, const schema *schema, void *record, origin where,
                            problem *problem)
{
    if (schema != &rebinding_schema)
        return true;
    bindings *taken = context;
    const rebinding *change = record;
    if (change->keys.count > KEYS_PER_ACTION)
        return problem_at(problem, where, "an action may have at most %d keys", KEYS_PER_ACTION);
    for (int index = 0; index < change->keys.count; index++) {
        const char *name = change->keys.items[index] ? change->keys.items[index] : "";
        int32_t key = key_parse(name);
        if (!key)
            return problem_value(problem, where, action_names[change->action],
                                 "a character or a key such as Enter, PgUp, F2 or Ctrl-X", name);
        if (key == PRESS_CONTROL('c') || key == PRESS_CONTROL('z') || key == PRESS_CONTROL('h') ||
            key == PRESS_CONTROL('m'))
            return problem_at(problem, where, "%s never reaches the game: the terminal %s",
                              key_name(key).text,
                              key == PRESS_CONTROL('h')   ? "sends it as Backspace"
                              : key == PRESS_CONTROL('m') ? "sends it as Enter"
                                                          : "makes a signal of it");
        action other = bindings_action(taken, key);
        if (other != ACTION_NONE)
            return problem_at(problem, where, "'%s' is already the key for %s", name,
                              action_names[other]);
        taken->keys[change->action][index] = key;
    }
    return true;
}

/* After `throw: #` the key is a comment, and the action would be left with none. */
static bool check_keys_are_given(const node *keys, problem *problem)
{
    EACH_KEY (action, keys)
        if (value_of(action)->kind == NODE_EMPTY && strcmp(value_of(action)->text, "~") != 0)
            return problem_at(problem, action->where,
                              "%.60s has no key; put # in quotes, as \"#\", or write [] for none",
                              action->text);
    return true;
}

static bool read_keys(preferences *preferences, const field *field, const node *keys,
                      problem *problem)
{
    bindings taken = {0};
    const reader reader = {.problem = problem, .check = check_rebinding, .context = &taken};
    bool fine =
        check_keys_are_given(keys, problem) && reader_fill_field(&reader, field, preferences, keys);
    if (!fine)
        field_clear(field, preferences);
    return fine;
}

/* One that is refused keeps its default. Without a skin any theme will do. */
static bool read_one(preferences *preferences, const node *key, const skin *skin, problem *problem)
{
    const field *field = field_named(&preferences_schema, key->text, key->where, problem);
    if (field && field->form == FORM_KEYED)
        return read_keys(preferences, field, value_of(key), problem);
    struct preferences read = *preferences;
    bool fine = field &&
                reader_fill_field(&(reader){.problem = problem}, field, &read, value_of(key)) &&
                (!skin || skin_has_theme(skin, read.theme, key->where, problem));
    if (fine)
        *preferences = read;
    return fine;
}

bool preferences_read(preferences *preferences, const node *root, const skin *skin,
                      problem *problem)
{
    struct problem later;
    bool fine = true;
    schema_preset(&preferences_schema, preferences);
    if (!node_version_is_known(root, PREFERENCES_VERSION, problem))
        return false;
    EACH_KEY (key, root) {
        if (fine)
            fine = read_one(preferences, key, skin, problem);
        else if (!read_one(preferences, key, skin, &later))
            text_append(problem->text, sizeof problem->text, " (line %d is refused too)",
                        later.line);
    }
    return fine;
}

bool preferences_load(preferences *preferences, const char *path, const skin *skin,
                      problem *problem)
{
    tree file;
    schema_preset(&preferences_schema, preferences);
    if (!file_exists(path))
        return true;
    bool fine = tree_load(path, &file, problem) &&
                preferences_read(preferences, file.nodes.items, skin, problem);
    tree_free(&file);
    return fine;
}

static void add_key(bindings *bindings, int action, int32_t key)
{
    if (!key || bindings_action(bindings, key) != ACTION_NONE)
        return;
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
        if (!bindings->keys[action][slot]) {
            bindings->keys[action][slot] = key;
            return;
        }
}

void bindings_make(bindings *bindings, const preferences *preferences)
{
    bool rebound[ACTION_COUNT] = {false};
    memset(bindings, 0, sizeof *bindings);
    LIST_EACH (const rebinding, change, preferences->keys) {
        rebound[change->action] = true;
        for (int index = 0; index < change->keys.count; index++)
            add_key(bindings, change->action, key_parse(change->keys.items[index]));
    }
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < KEYS_PER_ACTION && !rebound[action]; slot++)
            add_key(bindings, action, defaults[action].keys[slot]);
}

action bindings_action(const bindings *bindings, int32_t key)
{
    for (int each = 0; key && each < ACTION_COUNT; each++)
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
            if (bindings->keys[each][slot] == key)
                return (action)each;
    return ACTION_NONE;
}

key_label bindings_label(const bindings *bindings, action action)
{
    return key_name(bindings->keys[action][0]);
}

phrase bindings_list(const bindings *bindings, int action, int width)
{
    phrase all = {""};
    for (int slot = 0; slot < KEYS_PER_ACTION && bindings->keys[action][slot]; slot++) {
        const key_label key = key_name(bindings->keys[action][slot]);
        if (slot == 0 || text_columns(all.text) + 1 + text_columns(key.text) < width)
            text_append(all.text, sizeof all.text, "%s%s", slot ? " " : "", key.text);
    }
    return all;
}

action bindings_assign(bindings *bindings, action action, const int32_t keys[KEYS_PER_ACTION])
{
    const struct bindings old = *bindings;
    memset(bindings, 0, sizeof *bindings);
    memcpy(bindings->keys[action], keys, sizeof bindings->keys[action]);
    for (enum action other = 0; other < ACTION_COUNT; other++) {
        if (other == action || !old.keys[other][0])
            continue;
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
            add_key(bindings, (int)other, old.keys[other][slot]);
        for (int slot = 0; slot < KEYS_PER_ACTION && !bindings->keys[other][0]; slot++)
            add_key(bindings, (int)other, old.keys[action][slot]);
        if (!bindings->keys[other][0])
            return other;
    }
    return ACTION_NONE;
}

/* Writing */

/* A file that cannot be parsed, or is from a later release, is not edited. */
static bool open_text(const char *path, buffer *text, problem *problem)
{
    tree file = {0};
    if (!file_is_there(path)) {
        *text = (buffer){duplicate_text(""), 0};
        return true;
    }
    if (!file_read(path, TREE_SIZE_LIMIT, text, problem))
        return false;
    if (access(path, W_OK) != 0)
        return problem_system(problem, path, "write it");
    size_t start = byte_order_mark_length(text->data, text->size);
    bool fine = start + strspn(text->data + start, " \t\r\n") == text->size ||
                (tree_parse(path, text->data, text->size, &file, problem) &&
                 node_version_is_known(file.nodes.items, PREFERENCES_VERSION, problem));
    tree_free(&file);
    return fine;
}

static bool edit_text(const char *path, buffer *text, const char *section, const char *name,
                      const char *const *words, int count, problem *problem)
{
    buffer value;
    FILE *out = or_abort(open_memstream(&value.data, &value.size));
    (void)fputs(section ? "[" : "", out);
    for (int index = 0; index < count; index++) {
        (void)fputs(index ? ", " : "", out);
        if (text_equal(words[index], "yes") || text_equal(words[index], "no"))
            (void)fputs(words[index], out);
        else
            node_print_text(words[index], out);
    }
    (void)fputs(section ? "]" : "", out);
    (void)fclose(out);
    bool fine = yaml_edit(text, section, name, value.data) ||
                problem_at(problem, (origin){path, 0},
                           "only a file in UTF-8 with no alias for its keys can be changed here");
    free(value.data);
    return fine;
}

/* Only if what was changed would be read back. */
static bool store_text(const char *path, buffer text, const char *name, problem *problem)
{
    tree file;
    preferences read;
    schema_preset(&preferences_schema, &read);
    bool fine = tree_parse(path, text.data, text.size, &file, problem) &&
                read_one(&read, node_key(file.nodes.items, name), NULL, problem) &&
                file_replace(path, NULL, text.data, text.size, problem);
    schema_release(&preferences_schema, &read);
    tree_free(&file);
    return fine;
}

bool preferences_write(const char *path, const char *name, const char *value, problem *problem)
{
    buffer text;
    bool fine = open_text(path, &text, problem) &&
                edit_text(path, &text, NULL, name, &value, 1, problem) &&
                store_text(path, text, name, problem);
    free(text.data);
    return fine;
}

bool preferences_write_keys(const char *path, const bindings *before, const bindings *after,
                            problem *problem)
{
    if (memcmp(before, after, sizeof *after) == 0)
        return true;
    buffer text;
    bool fine = open_text(path, &text, problem);
    for (int action = 0; fine && action < ACTION_COUNT; action++) {
        key_label labels[KEYS_PER_ACTION];
        const char *words[KEYS_PER_ACTION];
        int count = 0;
        for (; count < KEYS_PER_ACTION && after->keys[action][count]; count++) {
            labels[count] = key_name(after->keys[action][count]);
            words[count] = labels[count].text;
        }
        if (memcmp(before->keys[action], after->keys[action], sizeof after->keys[action]) != 0)
            fine = edit_text(path, &text, "keys", action_names[action], words, count, problem);
    }
    fine = fine && store_text(path, text, "keys", problem);
    free(text.data);
    return fine;
}
