/* Builds a tree from libyaml's events, refusing as it goes whatever is too deep or too large. */
#include "store/tree.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/text.h"
#include "store/tabs.h"

/* Aliases are copied out, so what they expand to counts against the same budget as the rest. */
enum { NODE_WEIGHT = 16, WEIGHT_LIMIT = 2 * TREE_SIZE_LIMIT, ANCHOR_LIMIT = 1000 };

typedef struct anchor {
    char *name;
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
    LIST(int32_t) offsets; /* of each node's text, which moves until the tree is whole */
} builder;

static bool add_node(builder *builder, node added, int32_t offset)
{
    builder->weight += NODE_WEIGHT + strlen(builder->tree->text.items + offset);
    if (builder->weight > WEIGHT_LIMIT)
        return problem_at(builder->problem, builder->where,
                          "the file holds too many values, with its aliases written out");
    LIST_PUSH(builder->tree->nodes, added);
    LIST_PUSH(builder->offsets, offset);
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
                  (anchor){duplicate_text((const char *)name), builder->tree->nodes.count});
    return true;
}

static bool add_word(builder *builder, const yaml_event_t *event)
{
    tree *tree = builder->tree;
    const char *word = (const char *)event->data.scalar.value;
    size_t length = event->data.scalar.length;
    if (strlen(word) != length)
        return problem_at(builder->problem, builder->where, "text may not hold a zero byte");
    bool empty = length == 0 && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    while (length > 0 && word[length - 1] == '\n')
        length--;
    int32_t offset = tree->text.count;
    tree->text.count += (int32_t)length + 1;
    LIST_RESERVE(tree->text, tree->text.count);
    memcpy(tree->text.items + offset, word, length);
    tree->text.items[tree->text.count - 1] = '\0';
    return take_properties(builder, event->data.scalar.anchor, event->data.scalar.tag) &&
           add_node(builder, (node){builder->where, "", 1, empty ? NODE_EMPTY : NODE_WORD}, offset);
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
           add_node(builder, (node){builder->where, "", 0, kind}, 0);
}

static void close_node(builder *builder)
{
    int32_t index = builder->open[--builder->depth];
    builder->tree->nodes.items[index].span = builder->tree->nodes.count - index;
}

static bool copy_node(builder *builder, int32_t first, const char *name)
{
    int32_t span = builder->tree->nodes.items[first].span;
    if (span == 0)
        return problem_at(builder->problem, builder->where, "the alias *%.60s holds itself", name);
    for (int32_t i = first; i < first + span; i++)
        if (!add_node(builder, builder->tree->nodes.items[i], builder->offsets.items[i]))
            return false;
    return true;
}

static bool add_alias(builder *builder, const char *name)
{
    for (int32_t i = builder->anchors.count - 1; i >= 0; i--)
        if (strcmp(builder->anchors.items[i].name, name) == 0)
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

static bool report_syntax(builder *builder, const yaml_parser_t *parser, const char *text)
{
    builder->where.line = (int)parser->problem_mark.line + 1;
    if (parser->error == YAML_READER_ERROR)
        for (size_t i = 0; i < parser->problem_offset; i++)
            builder->where.line += text[i] == '\n';
    const char *cause = parser->problem ? parser->problem : "out of memory";
    if (!parser->context)
        return problem_at(builder->problem, builder->where, "%s", cause);
    return problem_at(builder->problem, builder->where, "%s, %s that starts on line %zu", cause,
                      parser->context, parser->context_mark.line + 1);
}

static bool take_events(builder *builder, const char *text, size_t size)
{
    yaml_parser_t parser;
    must_have(yaml_parser_initialize(&parser) ? &parser : NULL);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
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

/* A single character is a key on the keyboard or a symbol on a map, where case matters. */
static bool same_key(const char *one, const char *other)
{
    return text_lower(*one) == text_lower(*other) &&
           (one[0] && one[1] ? text_equal(one, other) : strcmp(one, other) == 0);
}

static bool check_keys(const node *mapping, problem *problem)
{
    int count = 0;
    EACH_KEY (key, mapping) {
        if (key->kind != NODE_WORD)
            return problem_at(problem, key->where, "a key must be a word");
        if (++count > TREE_KEY_LIMIT)
            return problem_at(problem, key->where, "more than %d keys in a row", TREE_KEY_LIMIT);
        for (const node *earlier = mapping + 1; earlier < key; earlier += 1 + earlier[1].span)
            if (same_key(earlier->text, key->text))
                return problem_at(problem, key->where, "'%.60s' is repeated; it is on line %d too",
                                  key->text, earlier->where.line);
    }
    return true;
}

static bool finish(builder *builder)
{
    tree *tree = builder->tree;
    if (tree->nodes.count == 0 || tree->nodes.items->kind == NODE_EMPTY)
        return problem_at(builder->problem, (origin){builder->where.file, 1}, "the file is empty");
    if (tree->nodes.items->kind != NODE_MAPPING)
        return problem_at(builder->problem, tree->nodes.items->where,
                          "the file must hold lines of the form 'key: value'");
    for (int32_t i = 0; i < tree->nodes.count; i++)
        tree->nodes.items[i].text = tree->text.items + builder->offsets.items[i];
    LIST_EACH (const node, each, tree->nodes)
        if (each->kind == NODE_MAPPING && !check_keys(each, builder->problem))
            return false;
    return true;
}

bool tree_parse(const char *name, const char *text, size_t size, tree *tree, problem *problem)
{
    *tree = (struct tree){0};
    buffer spaced = {0};
    if (!tabs_expand(name, text, size, &spaced, problem))
        return false;
    builder builder = {.tree = tree, .problem = problem, .where = {name, 1}};
    LIST_PUSH(tree->text, '\0');
    bool fine = (spaced.data ? take_events(&builder, spaced.data, spaced.size)
                             : take_events(&builder, text, size)) &&
                finish(&builder);
    LIST_EACH (anchor, each, builder.anchors)
        free(each->name);
    LIST_FREE(builder.anchors);
    LIST_FREE(builder.offsets);
    free(spaced.data);
    if (!fine)
        tree_free(tree);
    return fine;
}

void tree_free(tree *tree)
{
    LIST_FREE(tree->nodes);
    LIST_FREE(tree->text);
}
