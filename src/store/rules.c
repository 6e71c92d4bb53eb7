/* Rules files: reading them, telling what was edited, and advice on what they say. */
#include "store/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/words.h"
#include "store/rules_parts.h"

/* ---- Reading and printing -------------------------------------------------------------------- */
/* Reads and prints a rules file as a whole. A file is applied to a copy of the world, section by
 * section, and the copy replaces the world only if all of it was valid. rules_modes.c and
 * rules_statuses.c handle the two large sections. */

const char *const rules_sections[] = {
    "version", "mode",     "settings",         "roles",         "elements", "attributes", "tags",
    "modes",   "statuses", RULES_PRINTED_FROM, RULES_KEEP_MODE, NULL};

typedef struct name_section {
    const char *key;
    dc_names names;
    int32_t first; /* the first id to print: 0 may be `none` */
} name_section;

static const name_section name_sections[] = {
    {"roles", DC_NAMES_ROLE, 1},
    {"elements", DC_NAMES_ELEMENT, 1},
    {"attributes", DC_NAMES_ATTRIBUTE, 0},
    {"tags", DC_NAMES_TAG, 0},
};

int32_t rules_read_name(const node *word, const char *key, const dc_world *world, dc_names names,
                        problem *problem)
{
    return node_is_word(word, key, problem)
               ? word_of_rules(world, names, word->text, word->where, problem)
               : -1;
}

bool rules_read_new_name(const node *word, const char *noun, char name[DC_NAME_SIZE],
                         problem *problem)
{
    if (*text_first_deceptive(word->text))
        return problem_value(problem, word->where, noun, "free of characters that only look plain",
                             word->text);
    return node_text(word, noun, name, DC_NAME_SIZE, problem);
}

bool rules_accepted(dc_error error, const node *key, problem *problem)
{
    if (error == DC_ERROR_LIMIT)
        return problem_at(problem, key->where,
                          "cannot define '%.60s': the limit is %d attributes, %d tags, and %d of "
                          "each other kind of name",
                          key->text, DC_MAX_ATTRIBUTES, DC_MAX_TAGS, DC_MAX_NAMES);
    return error == DC_OK || problem_at(problem, key->where, "cannot define '%.60s': %s", key->text,
                                        dc_describe(NULL, DC_NAMES_ERROR, (int32_t)error));
}

bool rules_unknown(const node *key, const dc_world *world, dc_names names, const char *needs,
                   problem *problem)
{
    struct problem unknown;
    word_of_rules(world, names, key->text, key->where, &unknown);
    return problem_at(problem, key->where, "%s (A new one needs %s.)", unknown.text + unknown.cause,
                      needs);
}

static bool read_settings(const node *settings, dc_world *world, problem *problem)
{
    if (!node_is_mapping(settings, "settings", problem))
        return false;
    EACH_KEY (key, settings) {
        int32_t id = word_of_rules(world, DC_NAMES_SETTING, key->text, key->where, problem);
        if (id < 0)
            return false;
        const node *other = node_key(settings, dc_name(world, DC_NAMES_SETTING, id));
        if (other && other != key)
            return problem_at(problem, (other > key ? other : key)->where,
                              "'%s' is repeated: '%s' is another name for it", other->text,
                              key->text);
        const node *word = value_of(key);
        int64_t value = 0;
        if (!node_is_word(word, key->text, problem) ||
            !word_setting((dc_setting)id, word->text, &value, word->where, problem) ||
            !rules_accepted(dc_set_setting(world, (dc_setting)id, value), key, problem))
            return false;
    }
    return true;
}

static bool read_names(const node *root, const name_section *section, dc_world *world,
                       problem *problem)
{
    const node *key = node_key(root, section->key);
    if (!key)
        return true;
    if (!node_is_name_list(value_of(key), section->key, problem))
        return false;
    EACH_ITEM (word, value_of(key)) {
        char name[DC_NAME_SIZE];
        if (!rules_read_new_name(word, "a name", name, problem) ||
            !rules_accepted(dc_add_name(world, section->names, name, NULL), word, problem))
            return false;
    }
    return true;
}

static bool read_mode(const node *word, dc_world *world, problem *problem)
{
    int32_t mode = rules_read_name(word, "mode", world, DC_NAMES_MODE, problem);
    return mode >= 0 && rules_accepted(dc_set_mode(world, mode), word, problem);
}

typedef bool section_reader(const node *value, dc_world *world, problem *problem);

static bool read_section(const node *root, const char *name, section_reader *read, dc_world *world,
                         problem *problem)
{
    const node *key = node_key(root, name);
    return !key || read(value_of(key), world, problem);
}

static bool keys_are_sections(const node *root, const dc_world *world, problem *problem)
{
    static const name_section homes[] = {
        {"settings", DC_NAMES_SETTING, 0},
        {"modes", DC_NAMES_MODE, 0},
        {"statuses", DC_NAMES_STATUS, 0},
    };
    EACH_KEY (key, root)
        for (int i = 0; i < COUNT_OF(homes) && text_find(rules_sections, key->text) < 0; i++)
            if (dc_find(world, homes[i].names, key->text) != DC_NONE)
                return problem_at(problem, key->where, "'%s' belongs under '%s:', indented",
                                  key->text, homes[i].key);
    return node_has_only(root, "the file", rules_sections, problem);
}

static bool check_keep_mode(const node *root, problem *problem)
{
    const node *key = node_key(root, RULES_KEEP_MODE);
    if (key && !node_key(root, RULES_PRINTED_FROM))
        return problem_at(problem, key->where, "'%s' does nothing without '%s'; leave it out",
                          key->text, RULES_PRINTED_FROM);
    return !key ||
           node_quantity(value_of(key), key->text, QUANTITY_SWITCH, 0, 1, &(int64_t){0}, problem);
}

/* Sections are read in this order, not the file's, so each may use what earlier ones define. */
bool rules_apply_layer(const node *root, dc_world *world, problem *problem)
{
    for (int i = 0; i < COUNT_OF(name_sections); i++)
        if (!read_names(root, &name_sections[i], world, problem))
            return false;
    return check_keep_mode(root, problem) &&
           read_section(root, "settings", read_settings, world, problem) &&
           read_section(root, "modes", modes_read, world, problem) &&
           read_section(root, "statuses", statuses_read, world, problem) &&
           read_section(root, "mode", read_mode, world, problem);
}

dc_world *rules_copy(const dc_world *rules)
{
    return or_abort(dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .rules = rules}));
}

static void copy_world(dc_world *to, const dc_world *from)
{
    or_abort(dc_world_copy(to, from) == DC_OK ? to : NULL);
}

bool rules_apply(const node *root, dc_world *world, problem *problem)
{
    dc_world *changed = or_abort(dc_world_new(NULL));
    copy_world(changed, world);
    bool fine = node_version_is_known(root, RULES_VERSION, problem) &&
                keys_are_sections(root, world, problem) &&
                rules_apply_layer(root, changed, problem);
    if (fine)
        copy_world(world, changed);
    dc_world_free(changed);
    return fine;
}

static void print_settings(const dc_world *world, FILE *out)
{
    (void)fputs("\nsettings:\n", out);
    for (int32_t id = 0; id < dc_count(world, DC_NAMES_SETTING); id++) {
        const dc_setting setting = (dc_setting)id;
        const dc_setting_info *about = dc_about_setting(setting);
        (void)fprintf(
            out, "  # %s\n  %s: %s", about->description, about->name,
            quantity_format(setting_quantity(setting), dc_get_setting(world, setting)).text);
        if (*about->creation_kit_name)
            (void)fprintf(out, "  # or %s", about->creation_kit_name);
        (void)fputc('\n', out);
    }
}

static void print_names(const dc_world *world, const name_section *section, FILE *out)
{
    (void)fprintf(out, "%s: [", section->key);
    for (int32_t id = section->first; id < dc_count(world, section->names); id++) {
        (void)fputs(id > section->first ? ", " : "", out);
        node_print_text(dc_name(world, section->names, id), out);
    }
    (void)fputs("]\n", out);
}

void rules_print(const dc_world *world, const dc_world *base, FILE *out)
{
    (void)fprintf(out,
                  "version: %d\n\n# The friendly-fire policy in force: one of the modes below.\n"
                  "mode: ",
                  RULES_VERSION);
    node_print_text(dc_name(world, DC_NAMES_MODE, dc_get_mode(world)), out);
    (void)fputc('\n', out);
    print_settings(world, out);
    (void)fputs("\n# Add a name to one of these lists, and modes and statuses can use it.\n", out);
    for (int i = 0; i < COUNT_OF(name_sections); i++)
        print_names(world, &name_sections[i], out);
    modes_print(world, base, out);
    statuses_print(world, base, out);
}

/* ---- Edits ----------------------------------------------------------------------------------- */
/* Finds what a player has edited in printed rules. The same rules are printed again, and every
 * value that is the same in both trees is left out, so that it cannot undo what a campaign has set.
 */

static bool are_alike(const node *one, const node *other)
{
    for (int32_t i = 0; i < one->span; i++)
        if (one[i].kind != other[i].kind || one[i].span != other[i].span ||
            strcmp(one[i].text, other[i].text) != 0)
            return false;
    return true;
}

static void copy_nodes(tree *edits, const node *first, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        LIST_PUSH(edits->nodes, first[i]);
}

/* A list of names only adds, so its edits are the names that the printed one lacks. */
static void copy_new_names(tree *edits, const node *list, const node *printed)
{
    EACH_ITEM (name, list) {
        bool is_new = true;
        EACH_ITEM (old, printed)
            is_new = is_new && !text_equal(name->text, old->text);
        copy_nodes(edits, name, is_new ? name->span : 0);
    }
}

/* Copies a key and what differs in its value, or nothing. Returns whether anything differs. */
static bool copy_edits(tree *edits, const node *key, const node *printed, bool only_adds)
{
    const node *value = value_of(key);
    if (are_alike(value, printed))
        return false;
    if (value->kind != printed->kind ||
        (value->kind != NODE_MAPPING && !(only_adds && value->kind == NODE_LIST))) {
        copy_nodes(edits, key, 1 + value->span);
        return true;
    }
    int32_t start = edits->nodes.count;
    copy_nodes(edits, key, 2);
    if (value->kind == NODE_LIST)
        copy_new_names(edits, value, printed);
    EACH_KEY (inner, value)
        if (node_key(printed, inner->text))
            copy_edits(edits, inner, node_under(printed, inner->text), false);
        else
            copy_nodes(edits, inner, 1 + value_of(inner)->span);
    edits->nodes.items[start + 1].span = edits->nodes.count - start - 1;
    if (edits->nodes.count == start + 2)
        edits->nodes.count = start;
    return edits->nodes.count > start;
}

/* A mode or a status that the target lacks cannot be patched, so one that is edited comes whole. */
static void copy_edited_rows(tree *edits, const node *section, const node *printed,
                             const dc_world *target, dc_names names)
{
    int32_t start = edits->nodes.count;
    copy_nodes(edits, section, 2);
    EACH_KEY (key, value_of(section)) {
        int32_t before = edits->nodes.count;
        if ((!node_key(printed, key->text) ||
             copy_edits(edits, key, node_under(printed, key->text), false)) &&
            (edits->nodes.count == before ||
             !text_equal(dc_name(target, names, dc_find(target, names, key->text)), key->text))) {
            edits->nodes.count = before;
            copy_nodes(edits, key, 1 + value_of(key)->span);
        }
    }
    edits->nodes.items[start + 1].span = edits->nodes.count - start - 1;
}

static tree printed_tree(const dc_world *world)
{
    buffer text;
    tree printed;
    problem problem;
    FILE *out = or_abort(open_memstream(&text.data, &text.size));
    rules_print(world, world, out);
    (void)fclose(out);
    or_abort(tree_parse("", text.data, text.size, &printed, &problem) ? &printed : NULL);
    free(text.data);
    return printed;
}

tree rules_edits(const node *root, const dc_world *printed, const dc_world *target)
{
    tree original = printed_tree(printed);
    tree edits = {0};
    int64_t keeps_mode = 0;
    quantity_parse(QUANTITY_SWITCH, node_under(root, RULES_KEEP_MODE)->text, 0, 1, &keeps_mode);
    copy_nodes(&edits, root, 1);
    EACH_KEY (key, root) {
        const node *old = node_under(original.nodes.items, key->text);
        bool is_modes = text_equal(key->text, "modes");
        if ((is_modes || text_equal(key->text, "statuses")) && value_of(key)->kind == NODE_MAPPING)
            copy_edited_rows(&edits, key, old, target, is_modes ? DC_NAMES_MODE : DC_NAMES_STATUS);
        else if (keeps_mode && text_equal(key->text, "mode"))
            copy_nodes(&edits, key, 1 + value_of(key)->span);
        else
            copy_edits(&edits, key, old, true);
    }
    edits.nodes.items->span = edits.nodes.count;
    tree_free(&original);
    return edits;
}

/* ---- Advice ---------------------------------------------------------------------------------- */
/* Warnings about a valid rules file: a mode that the library finds risky, a new name that is one
 * letter from an existing one, a key that its status does not use, and a modifier that may have
 * been meant as points. */

/* Warns only of modes that the file names, and of the mode in force. */
static void advise_on_mode(const node *root, const dc_world *world, int32_t mode,
                           problem_list *advice)
{
    const char *name = dc_name(world, DC_NAMES_MODE, mode);
    const node *key = node_key(node_under(root, "modes"), name);
    if (!key && mode != dc_get_mode(world))
        return;
    for (int32_t bit = 0; bit < dc_count(NULL, DC_NAMES_WARNING); bit++)
        if (dc_check_mode(world, mode) >> bit & 1)
            problem_note(advice, (key ? key : root)->where, "warning: mode %s: %s [%s]", name,
                         dc_describe(NULL, DC_NAMES_WARNING, bit),
                         dc_name(NULL, DC_NAMES_WARNING, bit));
}

static void advise_on_name(const node *key, const dc_world *before, dc_names names,
                           problem_list *advice)
{
    nearest search = {.typed = key->text};
    for (int32_t id = 0; id < dc_count(before, names); id++)
        nearest_offer(&search, dc_name(before, names, id));
    if (dc_find(before, names, key->text) == DC_NONE && search.distance <= ONE_SLIP)
        problem_note(advice, key->where, "warning: this adds '%s' and leaves '%s' as it is",
                     key->text, search.best);
}

static void advise_on_keys(const node *name, const dc_world *world, problem_list *advice)
{
    dc_status_def def;
    if (dc_get_status_def(world, dc_find(world, DC_NAMES_STATUS, name->text), &def, sizeof def))
        return;
    for (const status_key *key = status_keys; key->name; key++) {
        const node *given = node_key(value_of(name), key->name);
        if (!given || status_key_applies(key, &def))
            continue;
        problem_note(advice, given->where, "warning: '%s' does nothing, as the %s of %s is %s",
                     key->name, key->use == FOR_CAPPED ? "stacking" : "type", def.name,
                     key->use == FOR_CAPPED
                         ? dc_name(NULL, DC_NAMES_STACKING, (int32_t)def.stacking)
                         : dc_name(NULL, DC_NAMES_STATUS_TYPE, (int32_t)def.type));
    }
}

static void advise_on_modifiers(const node *name, problem_list *advice)
{
    const node *modifiers = node_under(value_of(name), "modifiers");
    EACH_KEY (key, modifiers) {
        const char *value = value_of(key)->text;
        if (!strchr(value, '%') && strpbrk(value, "123456789"))
            problem_note(advice, key->where,
                         "warning: %s is read as %s%% of %s; write the %% sign, or for points "
                         "write `adds: {%s: %s}`",
                         value, value, key->text, key->text, value);
    }
}

void rules_advise(const node *root, const dc_world *before, const dc_world *after, remarks *remarks)
{
    const node *modes = node_under(root, "modes");
    const node *statuses = node_under(root, "statuses");
    EACH_KEY (name, modes)
        advise_on_name(name, before, DC_NAMES_MODE, &remarks->warnings);
    for (int32_t mode = 0; mode < dc_count(after, DC_NAMES_MODE); mode++)
        advise_on_mode(root, after, mode, &remarks->pitfalls);
    EACH_KEY (name, statuses) {
        advise_on_name(name, before, DC_NAMES_STATUS, &remarks->warnings);
        advise_on_keys(name, after, &remarks->warnings);
        advise_on_modifiers(name, &remarks->warnings);
    }
}
