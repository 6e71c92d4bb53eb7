/* Finds what a player has edited in printed rules. The same rules are printed again, and every
 * value that is the same in both trees is left out, so that it cannot undo what a campaign has set.
 */
#include "store/rules/rules.h"

#include <stdlib.h>
#include <string.h>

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
    copy_nodes(&edits, root, 1);
    EACH_KEY (key, root) {
        const node *old = node_under(original.nodes.items, key->text);
        bool is_modes = text_equal(key->text, "modes");
        if ((is_modes || text_equal(key->text, "statuses")) && value_of(key)->kind == NODE_MAPPING)
            copy_edited_rows(&edits, key, old, target, is_modes ? DC_NAMES_MODE : DC_NAMES_STATUS);
        else
            copy_edits(&edits, key, old, true);
    }
    edits.nodes.items->span = edits.nodes.count;
    tree_free(&original);
    return edits;
}
