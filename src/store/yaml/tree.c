/* Builds a tree from libyaml's events. Nodes are appended to one list in the order of the file,
 * and a list or mapping learns its span when it closes. An alias appends a copy of its anchor's
 * nodes. Limits on depth, keys and total size are checked on the way. */
#include "store/yaml/tree.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/hash.h"
#include "base/text.h"
#include "store/yaml/tabs.h"

/* A node weighs NODE_WEIGHT plus its text. The copies that aliases make count too. */
enum { NODE_WEIGHT = 16, WEIGHT_LIMIT = 2 * TREE_SIZE_LIMIT, ANCHOR_LIMIT = 1000 };

typedef struct anchor {
    uint64_t name; /* its hash */
    int32_t node;
} anchor;

typedef struct builder {
    tree *tree;
    problem *problem;
    origin where;
    size_t weight;
    int depth;
    int32_t open[TREE_DEPTH_LIMIT];
    LIST(anchor) anchors;
} builder;

static bool add_node(builder *builder, node added)
{
    builder->weight += NODE_WEIGHT + strlen(added.text);
    if (builder->weight > WEIGHT_LIMIT)
        return problem_at(builder->problem, builder->where,
                          "the file holds too many values, with its aliases written out");
    LIST_PUSH(builder->tree->nodes, added);
    return true;
}

static bool take_properties(builder *builder, const yaml_char_t *name, const yaml_char_t *tag)
{
    if (tag)
        return problem_at(builder->problem, builder->where,
                          "tags are not read; put text that starts with ! in quotes");
    if (name && builder->anchors.count == ANCHOR_LIMIT)
        return problem_at(builder->problem, builder->where, "more than %d anchors", ANCHOR_LIMIT);
    if (name)
        LIST_PUSH(builder->anchors,
                  (anchor){hash_text(HASH_START, (const char *)name), builder->tree->nodes.count});
    return true;
}

static bool add_word(builder *builder, const yaml_event_t *event)
{
    const char *word = (const char *)event->data.scalar.value;
    size_t length = event->data.scalar.length;
    if (strlen(word) != length)
        return problem_at(builder->problem, builder->where, "text may not hold a zero byte");
    yaml_scalar_style_t style = event->data.scalar.style;
    if (length == 0 && (style == YAML_FOLDED_SCALAR_STYLE || style == YAML_LITERAL_SCALAR_STYLE))
        return problem_at(builder->problem, builder->where, "put %c in quotes",
                          style == YAML_FOLDED_SCALAR_STYLE ? '>' : '|');
    bool bare = style == YAML_PLAIN_SCALAR_STYLE;
    bool empty = bare && length == 0;
    while (length > 0 && word[length - 1] == '\n')
        length--;
    char *text = or_abort(strndup(word, length));
    LIST_PUSH(builder->tree->texts, text);
    return take_properties(builder, event->data.scalar.anchor, event->data.scalar.tag) &&
           add_node(builder, (node){builder->where, text, 1, empty ? NODE_EMPTY : NODE_WORD, bare});
}

/* The span stays 0 until the node is closed. */
static bool open_node(builder *builder, node_kind kind, const yaml_char_t *name,
                      const yaml_char_t *tag)
{
    if (builder->depth == TREE_DEPTH_LIMIT)
        return problem_at(builder->problem, builder->where, "nested deeper than the limit of %d",
                          TREE_DEPTH_LIMIT);
    builder->open[builder->depth++] = builder->tree->nodes.count;
    return take_properties(builder, name, tag) &&
           add_node(builder, (node){builder->where, "", 0, kind, false});
}

static void close_node(builder *builder)
{
    assert(builder->depth > 0 && builder->tree->nodes.items);
    int32_t index = builder->open[--builder->depth];
    builder->tree->nodes.items[index].span = builder->tree->nodes.count - index;
}

static bool copy_node(builder *builder, int32_t first, const char *name)
{
    int32_t span = builder->tree->nodes.items[first].span;
    if (span == 0)
        return problem_at(builder->problem, builder->where, "the alias *%.60s holds itself", name);
    for (int32_t i = first; i < first + span; i++)
        if (!add_node(builder, builder->tree->nodes.items[i]))
            return false;
    return true;
}

static bool add_alias(builder *builder, const char *name)
{
    uint64_t hash = hash_text(HASH_START, name);
    for (int32_t i = builder->anchors.count - 1; i >= 0; i--)
        if (builder->anchors.items[i].name == hash)
            return copy_node(builder, builder->anchors.items[i].node, name);
    return problem_at(builder->problem, builder->where,
                      "the alias *%.60s has no anchor; put text that starts with * in quotes",
                      name);
}

static bool take_event(builder *builder, const yaml_event_t *event)
{
    builder->where.line = (int)event->start_mark.line + 1;
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        return builder->tree->nodes.count == 0 ||
               problem_at(builder->problem, builder->where, "a file may hold only one document");
    case YAML_SCALAR_EVENT:
        return add_word(builder, event);
    case YAML_ALIAS_EVENT:
        return add_alias(builder, (const char *)event->data.alias.anchor);
    case YAML_SEQUENCE_START_EVENT:
        return open_node(builder, NODE_LIST, event->data.sequence_start.anchor,
                         event->data.sequence_start.tag);
    case YAML_MAPPING_START_EVENT:
        return open_node(builder, NODE_MAPPING, event->data.mapping_start.anchor,
                         event->data.mapping_start.tag);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_node(builder);
        return true;
    default:
        return true;
    }
}

static bool report_syntax(builder *builder, const yaml_parser_t *parser, buffer text)
{
    or_abort(parser->error == YAML_MEMORY_ERROR ? NULL : builder);
    builder->where.line = (int)parser->problem_mark.line + 1;
    if (parser->error == YAML_READER_ERROR)
        for (size_t i = 0; i < parser->problem_offset; i++)
            builder->where.line += text.data[i] == '\n';
    const char *kind = parser->error == YAML_READER_ERROR ? "UTF-8 text" : "YAML";
    if (!parser->context || parser->context_mark.line == parser->problem_mark.line)
        return problem_at(builder->problem, builder->where, "this is not %s: %s", kind,
                          parser->problem);
    return problem_at(builder->problem, builder->where,
                      "this is not %s: %s, %s that starts on line %zu", kind, parser->problem,
                      parser->context, parser->context_mark.line + 1);
}

static bool take_events(builder *builder, buffer text)
{
    yaml_parser_t parser;
    or_abort(yaml_parser_initialize(&parser) ? &parser : NULL);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.data, text.size);
    bool fine = true;
    for (bool ended = false; fine && !ended;) {
        yaml_event_t event;
        fine = yaml_parser_parse(&parser, &event) ? take_event(builder, &event)
                                                  : report_syntax(builder, &parser, text);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return fine;
}

/* Ignores letter case, except in a key of one character: a keyboard key or a map symbol. */
static uint64_t hash_key(const char *key)
{
    uint64_t hash = HASH_START;
    for (const char *letter = key; *letter; letter++)
        hash = hash_number(hash, (unsigned char)(key[1] ? text_lower(*letter) : *letter));
    return hash;
}

/* Between braces a comma ends a value, so that 1,5s would be read as 1 and the key 5s. */
static bool follows_decimal_comma(const node *key)
{
    const node *before = key - 1;
    size_t length = strlen(before->text);
    return isdigit((unsigned char)*key->text) && value_of(key)->kind == NODE_EMPTY && length > 0 &&
           isdigit((unsigned char)before->text[length - 1]) &&
           before->where.line == key->where.line;
}

/* As a value, null is no value. As a key it is a word like any other. */
static void empty_the_nulls(node *mapping)
{
    for (node *value = mapping + 2; value < mapping + mapping->span; value += value->span + 1)
        if (value->is_bare && (text_equal(value->text, "null") || strcmp(value->text, "~") == 0))
            value->kind = NODE_EMPTY;
}

static bool check_keys(const node *mapping, problem *problem)
{
    uint64_t hashes[TREE_KEY_LIMIT];
    int lines[TREE_KEY_LIMIT];
    int count = 0;
    EACH_KEY (key, mapping) {
        if (key->kind != NODE_WORD)
            return problem_at(problem, key->where, "a key must be a word");
        if (strcmp(key->text, "<<") == 0)
            return problem_at(problem, key->where, "merge keys are not read; write the keys out");
        if (*text_first_deceptive(key->text))
            return problem_at(problem, key->where,
                              "'%.60s' holds a character that only looks plain; type it again",
                              key->text);
        if (follows_decimal_comma(key))
            return problem_at(problem, key->where,
                              "write %.20s.%.20s, with a decimal point and not a comma",
                              key[-1].text, key->text);
        if (count == TREE_KEY_LIMIT)
            return problem_at(problem, key->where, "more than %d keys in a row", TREE_KEY_LIMIT);
        hashes[count] = hash_key(key->text);
        for (int earlier = 0; earlier < count; earlier++)
            if (hashes[earlier] == hashes[count])
                return problem_at(problem, key->where, "'%.60s' is repeated; it is on line %d too",
                                  key->text, lines[earlier]);
        lines[count++] = key->where.line;
    }
    return true;
}

static bool finish(builder *builder, buffer text)
{
    tree *tree = builder->tree;
    if (tree->nodes.count == 0 || tree->nodes.items->kind == NODE_EMPTY) {
        /* One that holds only comments says nothing, on purpose. */
        const origin top = {builder->where.file, 1};
        tree->nodes.count = 0;
        return memchr(text.data, '#', text.size)
                   ? add_node(builder, (node){top, "", 1, NODE_MAPPING, false})
                   : problem_at(builder->problem, top, "the file is empty");
    }
    if (tree->nodes.items->kind != NODE_MAPPING)
        return problem_at(
            builder->problem, tree->nodes.items->where,
            "the file must hold lines of the form 'key: value', with a colon and a space");
    LIST_EACH (node, each, tree->nodes) {
        if (each->kind != NODE_MAPPING)
            continue;
        if (!check_keys(each, builder->problem))
            return false;
        empty_the_nulls(each);
    }
    return true;
}

bool tree_parse(const char *name, const char *text, size_t size, tree *tree, problem *problem)
{
    *tree = (struct tree){0};
    buffer spaced;
    if (!tabs_expand(name, text, size, &spaced, problem))
        return false;
    builder builder = {.tree = tree, .problem = problem, .where = {name, 1}};
    bool fine = take_events(&builder, spaced) && finish(&builder, spaced);
    LIST_FREE(builder.anchors);
    free(spaced.data);
    if (!fine)
        tree_free(tree);
    return fine;
}

void tree_free(tree *tree)
{
    LIST_FREE(tree->nodes);
    LIST_EACH (char *, text, tree->texts)
        free(*text);
    LIST_FREE(tree->texts);
}

bool tree_load(const char *path, tree *tree, problem *problem)
{
    *tree = (struct tree){0};
    buffer contents;
    bool fine = file_read(path, TREE_SIZE_LIMIT, &contents, problem) &&
                tree_parse(path, contents.data, contents.size, tree, problem);
    free(contents.data);
    return fine;
}

const node *tree_cached(tree_cache *cache, const char *path, problem *problem)
{
    LIST_EACH (const cached_tree, each, *cache)
        if (strcmp(each->path, path) == 0)
            return each->tree.nodes.items;
    cached_tree added = {.path = duplicate_text(path)};
    if (!tree_load(added.path, &added.tree, problem)) {
        free(added.path);
        return NULL;
    }
    LIST_PUSH(*cache, added);
    return added.tree.nodes.items;
}

void tree_cache_free(tree_cache *cache)
{
    LIST_EACH (cached_tree, each, *cache) {
        tree_free(&each->tree);
        free(each->path);
    }
    LIST_FREE(*cache);
}
