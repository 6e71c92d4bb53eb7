/* A YAML file as a tree of nodes that know their lines, through libyaml. */
#ifndef FORMATS_YAML_H
#define FORMATS_YAML_H

#include <stdio.h>

#include "base/problem.h"
#include "base/quantity.h"
#include "base/schema.h"
#include "base/text.h"
#include "formats/file.h"

enum { TREE_SIZE_LIMIT = 4 * MEBIBYTE, TREE_DEPTH_LIMIT = 32, TREE_KEY_LIMIT = 1000 };

typedef enum node_kind { NODE_EMPTY, NODE_WORD, NODE_LIST, NODE_MAPPING } node_kind;

/* A node's children follow it in memory. In a mapping each key is a word, and its value is the next
 * node. No key is repeated, even in another letter case, unless it is a single character. */
typedef struct node {
    origin where;
    const char *text; /* of a word; an empty node has "", or the null that was written */
    int32_t span;     /* how many nodes it covers, itself included */
    int32_t from, to; /* the characters that it covers, with the file's indentation in spaces */
    uint8_t kind;     /* node_kind */
    bool is_bare;     /* without quotes or brackets */
} node;

typedef struct tree {
    LIST(node) nodes;   /* the first is the root, which is a mapping */
    LIST(char *) texts; /* owned here, since the nodes of an alias share them */
} tree;

/* The name must outlive the tree. After a failure there is nothing to free. */
bool tree_load(const char *path, tree *tree, problem *problem);
bool tree_parse(const char *name, const char *text, size_t size, tree *tree, problem *problem);
void tree_free(tree *tree);

/* Files that are parsed once, however often they are asked for. */
typedef struct cached_tree {
    char *path;
    tree tree;
} cached_tree;
typedef LIST(cached_tree) tree_cache;

/* The root, which lasts as long as the cache; or NULL. */
const node *tree_cached(tree_cache *cache, const char *path, problem *problem);
void tree_cache_free(tree_cache *cache);

/* Each key of a mapping; any other node has none. */
#define EACH_KEY(key, mapping)                                                                     \
    for (const node *key = (mapping) + ((mapping)->kind == NODE_LIST ? (mapping)->span : 1);       \
         key < (mapping) + (mapping)->span; key += 1 + key[1].span)

/* Each item of a list. An empty node has none; a word or a mapping counts as a list of one. */
#define EACH_ITEM(item, list)                                                                      \
    for (const node *item = (list) + ((list)->kind == NODE_LIST || (list)->kind == NODE_EMPTY);    \
         item < (list) + (list)->span; item += item->span)

static inline const node *value_of(const node *key)
{
    return key + 1;
}

/* The key of this name. NULL if there is none, or if `mapping` is NULL or not a mapping. */
const node *node_key(const node *mapping, const char *name);

/* The value under that key, or else an empty node, which has no keys and no items. */
const node *node_under(const node *mapping, const char *name);

static inline bool is_version(const node *key)
{
    return text_equal(key->text, "version");
}

/* Any file may give its `version`. Ask before reading the rest, so that a file from a later release
 * is refused as such, and not for a key that this one does not know. */
bool node_version_is_known(const node *root, int newest, problem *problem);

/* Each of these fails with a problem that calls the node `name`. Empty counts as a mapping. */
bool node_is_mapping(const node *node, const char *name, problem *problem);
bool node_is_word(const node *node, const char *name, problem *problem);
bool node_is_name_list(const node *node, const char *name, problem *problem); /* names to define */
bool node_has_only(const node *mapping, const char *name, const char *const *keys,
                   problem *problem);
bool node_quantity(const node *node, const char *name, quantity kind, int64_t least, int64_t most,
                   int64_t *value, problem *problem);
bool node_text(const node *node, const char *name, char *text, size_t size, problem *problem);

/* Writes text as a YAML value that reads back the same, in quotes only if it needs them. */
void node_print_text(const char *text, FILE *out);

/* Gives `key` a value, which is YAML on one line. The key is at the top, or else under `section`,
 * and is added if need be. Every comment and all else stays byte for byte. The text must be blank
 * or one that tree_parse() accepts. False, with the text unchanged, if it is UTF-16 or the section
 * is an alias. */
bool yaml_edit(buffer *text, const char *section, const char *key, const char *value);

#endif
