/* Reads the value in a node as a word, a quantity or a text, with a problem at the node's line
 * if it is something else. Also prints text so that it reads back as the same word. */
#include "store/yaml/tree.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "store/values/words.h"

const node *node_key(const node *mapping, const char *name)
{
    if (mapping && mapping->kind == NODE_MAPPING)
        EACH_KEY (key, mapping)
            if (text_equal(key->text, name))
                return key;
    return NULL;
}

const node *node_under(const node *mapping, const char *name)
{
    static const node nothing = {.text = "", .span = 1};
    const node *key = node_key(mapping, name);
    return key ? value_of(key) : &nothing;
}

bool node_version_is_known(const node *root, int newest, problem *problem)
{
    const node *key = node_key(root, "version");
    int64_t version = 1;
    if (!key)
        return true;
    if (!node_quantity(value_of(key), "version", QUANTITY_NUMBER, 1, INT32_MAX, &version, problem))
        return false;
    return version <= newest ||
           problem_at(problem, key->where,
                      "this file is of version %d, from a newer Danger Close; this release, %s, "
                      "reads up to version %d",
                      (int)version, PACKAGE_VERSION, newest);
}

bool node_is_mapping(const node *node, const char *name, problem *problem)
{
    return node->kind == NODE_MAPPING || node->kind == NODE_EMPTY ||
           problem_at(problem, node->where,
                      "%.60s must hold 'key: value' pairs, each with a colon and a space", name);
}

bool node_is_word(const node *node, const char *name, problem *problem)
{
    if (node->kind == NODE_EMPTY)
        return problem_at(problem, node->where,
                          "%.60s has no value; a # or a null that is meant as text needs quotes",
                          name);
    return node->kind == NODE_WORD ||
           problem_at(problem, node->where, "%.60s must be a single value", name);
}

bool node_is_name_list(const node *list, const char *name, problem *problem)
{
    if (list->kind == NODE_WORD && list->is_bare && strchr(list->text, ','))
        return problem_at(problem, list->where,
                          "write %s: [%.60s], with brackets, or put one name in quotes", name,
                          list->text);
    return true;
}

bool node_has_only(const node *mapping, const char *name, const char *const *keys, problem *problem)
{
    if (!node_is_mapping(mapping, name, problem))
        return false;
    EACH_KEY (key, mapping)
        if (word_of_list(keys, "key", key->text, key->where, problem) < 0)
            return false;
    return true;
}

bool node_quantity(const node *node, const char *name, quantity kind, int64_t least, int64_t most,
                   int64_t *value, problem *problem)
{
    return node_is_word(node, name, problem) &&
           word_quantity(kind, name, node->text, least, most, value, node->where, problem);
}

bool node_text(const node *node, const char *name, char *text, size_t size, problem *problem)
{
    return node_is_word(node, name, problem) &&
           word_text(name, node->text, text, size, node->where, problem);
}

/* Other YAML parsers would read the reserved words as null or a boolean. */
static bool needs_quotes(const char *text)
{
    static const char *const reserved[] = {"null", "true", "false", "yes", "no", "on", "off", NULL};
    bool starts_with_letter = text_lower(*text) >= 'a' && text_lower(*text) <= 'z';
    return !starts_with_letter || text[strcspn(text, ":#,[]{}?\"\n")] ||
           text[strlen(text) - 1] == ' ' || !text_is_plain(text) || text_find(reserved, text) >= 0;
}

void node_print_text(const char *text, FILE *out)
{
    if (!needs_quotes(text)) {
        (void)fputs(text, out);
        return;
    }
    (void)fputc('"', out);
    for (uint32_t character; (character = text_next(&text));) {
        char bytes[5];
        text_encode(character, bytes);
        if (text_is_control(character))
            (void)fprintf(out, "\\u%04X", (unsigned)character);
        else
            (void)fprintf(out, "%s%s", character == '"' || character == '\\' ? "\\" : "", bytes);
    }
    (void)fputc('"', out);
}
