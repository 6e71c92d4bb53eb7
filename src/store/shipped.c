/* Loads a file as a tree, without parsing it if it is as shipped. */
#include "store/shipped.h"

#include <stdlib.h>

#include "store/tree.h"

static bool recall(const char *path, buffer contents, tree *tree)
{
    uint64_t fingerprint = shipped_fingerprint(contents.data, contents.size);
    const shipped_tree *known = shipped_trees;
    while (known->nodes && known->fingerprint != fingerprint)
        known++;
    if (!known->nodes)
        return false;
    tree->nodes.count = known->nodes->span;
    LIST_RESERVE(tree->nodes, tree->nodes.count);
    for (int32_t i = 0; i < tree->nodes.count; i++) {
        const shipped_node from = known->nodes[i];
        tree->nodes.items[i] =
            (node){{path, from.line}, (const char *)known->text + from.text, from.span, from.kind};
    }
    return true;
}

bool tree_load(const char *path, tree *tree, problem *problem)
{
    *tree = (struct tree){0};
    buffer contents;
    bool fine = file_read(path, TREE_SIZE_LIMIT, &contents, problem) &&
                (recall(path, contents, tree) ||
                 tree_parse(path, contents.data, contents.size, tree, problem));
    free(contents.data);
    return fine;
}
