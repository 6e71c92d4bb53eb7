/* A YAML file as a tree of nodes that know their lines, through libyaml. */
#include "formats/yaml.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/hash.h"
#include "formats/words.h"

/* ---- Tabs ------------------------------------------------------------------------------------ */
/* Turns the tabs that indent a YAML file into spaces, line by line, and notes how each line was
 * indented so that a file that mixes the two can be refused. */

/* Two, so that what follows the dash of a list item lines up with the next tab. */
enum { TAB_WIDTH = 2 };

/* Copies one line, and returns whether it holds more than blanks and a comment. */
static bool copy_line(const char *line, const char *end, buffer *spaced)
{
    const char *at = line;
    for (; at < end && (*at == ' ' || *at == '\t' || *at == '-'); at++) {
        size_t width = *at == '\t' && (at == line || at[-1] != '-') ? TAB_WIDTH : 1;
        memset(spaced->data + spaced->size, *at == '-' ? '-' : ' ', width);
        spaced->size += width;
    }
    memcpy(spaced->data + spaced->size, at, (size_t)(end - at));
    spaced->size += (size_t)(end - at);
    return at < end && !strchr("#\r\n", *at);
}

/* Gives a copy of the text with its indentation in spaces. A file that indents some lines with
 * tabs and others with spaces is ambiguous, and a problem. The copy is for free() either way. */
static bool tabs_expand(const char *name, const char *text, size_t size, buffer *spaced,
                        problem *problem)
{
    *spaced = (buffer){allocate(size * TAB_WIDTH + 1), 0};
    /* Zero bytes mean UTF-16, which is left to libyaml. */
    if (!memchr(text, '\t', size) || memchr(text, '\0', size)) {
        memcpy(spaced->data, text, size);
        spaced->size = size;
        return true;
    }
    int with_tab = 0;
    int with_space = 0;
    const char *line = text + byte_order_mark_length(text, size);
    for (int number = 1; line < text + size && !(with_tab && with_space); number++) {
        const char *end = memchr(line, '\n', (size_t)(text + size - line));
        end = end ? end + 1 : text + size;
        if (copy_line(line, end, spaced) && (*line == '\t' || *line == ' '))
            *(*line == '\t' ? &with_tab : &with_space) = number;
        line = end;
    }
    if (!with_tab || !with_space)
        return true;
    return problem_at(problem, (origin){name, with_tab},
                      "this line is indented with a tab but line %d with spaces; use one of them",
                      with_space);
}

/* ---- Parsing --------------------------------------------------------------------------------- */
/* Builds a tree from libyaml's events. Nodes are appended to one list in the order of the file,
 * and a list or mapping learns its span when it closes. An alias appends a copy of its anchor's
 * nodes. Limits on depth, keys and total size are checked on the way. */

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
    int32_t from, to; /* where this event starts, and where the last word or bracket ends */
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
           add_node(builder, (node){builder->where, text, 1, builder->from, builder->to,
                                    empty ? NODE_EMPTY : NODE_WORD, bare});
}

/* The span stays 0 until the node is closed. */
static bool open_node(builder *builder, node_kind kind, bool bare, const yaml_char_t *name,
                      const yaml_char_t *tag)
{
    if (builder->depth == TREE_DEPTH_LIMIT)
        return problem_at(builder->problem, builder->where, "nested deeper than the limit of %d",
                          TREE_DEPTH_LIMIT);
    builder->open[builder->depth++] = builder->tree->nodes.count;
    return take_properties(builder, name, tag) &&
           add_node(builder, (node){builder->where, "", 0, builder->from, 0, (uint8_t)kind, bare});
}

static void close_node(builder *builder)
{
    assert(builder->depth > 0 && builder->tree->nodes.items);
    int32_t index = builder->open[--builder->depth];
    builder->tree->nodes.items[index].span = builder->tree->nodes.count - index;
    builder->tree->nodes.items[index].to = builder->to;
}

static bool copy_node(builder *builder, int32_t first, const char *name)
{
    int32_t span = builder->tree->nodes.items[first].span;
    if (span == 0)
        return problem_at(builder->problem, builder->where, "the alias *%.60s holds itself", name);
    for (int32_t i = first; i < first + span; i++)
        if (!add_node(builder, builder->tree->nodes.items[i]))
            return false;
    node *copy = &builder->tree->nodes.items[builder->tree->nodes.count - span];
    copy->from = builder->from;
    copy->to = builder->to;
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
    builder->from = (int32_t)event->start_mark.index;
    if (event->type == YAML_SCALAR_EVENT || event->end_mark.index > event->start_mark.index)
        builder->to = (int32_t)event->end_mark.index;
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        return builder->tree->nodes.count == 0 ||
               problem_at(builder->problem, builder->where, "a file may hold only one document");
    case YAML_SCALAR_EVENT:
        return add_word(builder, event);
    case YAML_ALIAS_EVENT:
        return add_alias(builder, (const char *)event->data.alias.anchor);
    case YAML_SEQUENCE_START_EVENT:
        return open_node(builder, NODE_LIST,
                         event->data.sequence_start.style != YAML_FLOW_SEQUENCE_STYLE,
                         event->data.sequence_start.anchor, event->data.sequence_start.tag);
    case YAML_MAPPING_START_EVENT:
        return open_node(builder, NODE_MAPPING,
                         event->data.mapping_start.style != YAML_FLOW_MAPPING_STYLE,
                         event->data.mapping_start.anchor, event->data.mapping_start.tag);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_node(builder);
        return true;
    default:
        return true;
    }
}

/* A key with no plain space after its colon is a word to libyaml, which runs on into the next line
 * and fails only there. This is the line that it began on, or 0. */
static int line_of_unspaced_key(const builder *builder, const yaml_parser_t *parser)
{
    const tree *tree = builder->tree;
    const node *last = tree->nodes.count ? &tree->nodes.items[tree->nodes.count - 1] : NULL;
    if (strstr(parser->problem, "expected ':'"))
        return (int)parser->context_mark.line + 1;
    bool ran_on =
        last && last->is_bare && strchr(last->text, ':') && last->where.line < builder->where.line;
    return ran_on && strstr(parser->problem, "mapping values") ? last->where.line : 0;
}

static bool report_syntax(builder *builder, const yaml_parser_t *parser, buffer text)
{
    or_abort(parser->error == YAML_MEMORY_ERROR ? NULL : builder);
    builder->where.line = (int)parser->problem_mark.line + 1;
    int unspaced = line_of_unspaced_key(builder, parser);
    if (unspaced)
        return problem_at(builder->problem, (origin){builder->where.file, unspaced},
                          "this is not YAML: a key needs a colon, and then a plain space");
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
                   ? add_node(builder, (node){top, "", 1, .kind = NODE_MAPPING, .is_bare = true})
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
    builder builder = {.tree = tree, .problem = problem, .where = {name, 1}};
    bool fine = tabs_expand(name, text, size, &spaced, problem) && take_events(&builder, spaced) &&
                finish(&builder, spaced);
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

/* ---- Nodes ----------------------------------------------------------------------------------- */
/* Reads the value in a node as a word, a quantity or a text, with a problem at the node's line
 * if it is something else. Also prints text so that it reads back as the same word. */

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
