/* Edits YAML as text. libyaml says where each key and value lies, and only those bytes change. */
#include "formats/yaml.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/text.h"

/* A node, and the bytes that it covers. Its children follow it, as in a tree. */
typedef struct extent {
    yaml_event_type_t type;
    size_t from, to;
    int32_t span;
    bool in_brackets;
    char word[32]; /* the start of a scalar */
} extent;

typedef struct editor {
    const char *text;
    size_t size, start; /* `start` is past any byte order mark */
    const char *newline;
    LIST(extent) nodes;
    FILE *out;
    size_t copied; /* how much of the text has been written out, or passed over */
} editor;

/* The last node that is still open. Without brackets it ends where its last child does. */
static void close_node(editor *self, size_t bracket_end)
{
    size_t to = 0;
    for (int32_t index = self->nodes.count - 1; index >= 0; index--) {
        extent *node = &self->nodes.items[index];
        to = node->to > to ? node->to : to;
        if (node->span == 0) {
            node->span = self->nodes.count - index;
            node->to = node->in_brackets ? bracket_end : to;
            return;
        }
    }
}

static void take_event(editor *self, const yaml_event_t *event)
{
    extent node = {event->type,
                   self->start + event->start_mark.index,
                   self->start + event->end_mark.index,
                   1,
                   false,
                   ""};
    if (event->type == YAML_SCALAR_EVENT) {
        text_copy(node.word, sizeof node.word, (const char *)event->data.scalar.value);
    } else if (event->type == YAML_MAPPING_START_EVENT ||
               event->type == YAML_SEQUENCE_START_EVENT) {
        node.span = 0;
        node.in_brackets = node.to > node.from && strchr("[{", self->text[node.to - 1]);
    } else if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
        close_node(self, node.to);
        return;
    } else if (event->type != YAML_ALIAS_EVENT) {
        return;
    }
    LIST_PUSH(self->nodes, node);
}

/* libyaml counts in characters and refuses tabs, so it reads a copy in which each byte is a plain
 * character. */
static bool find_nodes(editor *self)
{
    unsigned char *plain = allocate(self->size + 1);
    for (size_t i = 0; i < self->size; i++)
        plain[i] = self->text[i] == '\t'  ? ' '
                   : self->text[i] & 0x80 ? 'x'
                                          : (uint8_t)self->text[i];
    yaml_parser_t parser;
    or_abort(yaml_parser_initialize(&parser) ? &parser : NULL);
    yaml_parser_set_input_string(&parser, plain + self->start, self->size - self->start);
    bool ended = false;
    for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event);) {
        ended = event.type == YAML_STREAM_END_EVENT;
        take_event(self, &event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    free(plain);
    return ended;
}

static const extent *find_key(const extent *mapping, const char *name)
{
    for (const extent *key = mapping + 1; key < mapping + mapping->span; key += 1 + key[1].span)
        if (text_equal(key->word, name))
            return key;
    return NULL;
}

static void copy_up_to(editor *self, size_t place)
{
    (void)fwrite(self->text + self->copied, 1, place - self->copied, self->out);
    self->copied = place;
}

static size_t line_end(const editor *self, size_t place)
{
    return place + strcspn(self->text + place, "\r\n");
}

/* Begins a new line after the one that holds a place, indented as the line of a key is. */
static void add_line(editor *self, size_t after, const extent *key)
{
    size_t line = key->from;
    while (line > self->start && !strchr("\r\n", self->text[line - 1]))
        line--;
    copy_up_to(self, line_end(self, after));
    (void)fprintf(self->out, "%s%.*s", self->newline, (int)strspn(self->text + line, " \t"),
                  self->text + line);
}

static bool is_in_a_word(const extent *value, size_t place)
{
    for (const extent *each = value; each < value + value->span; each++)
        if (each->type == YAML_SCALAR_EVENT && place >= each->from && place < each->to)
            return true;
    return false;
}

/* The new value stands on the key's line, and the comments inside the old one follow it. */
static void replace_value(editor *self, const extent *key, const char *value)
{
    const extent *old = key + 1;
    bool is_beside = old->from < line_end(self, key->to) && old->to > old->from;
    size_t from = is_beside ? old->from : key->to + strcspn(self->text + key->to, ":") + 1;
    if (from > old->to)
        from = old->to;
    copy_up_to(self, from);
    (void)fprintf(self->out, "%s%s", is_beside ? "" : " ", value);
    for (size_t at = from; at < old->to; at++) {
        if (self->text[at] != '#' || is_in_a_word(old, at))
            continue;
        size_t end = line_end(self, at);
        (void)fprintf(self->out, " %.*s%s", (int)(end - at), self->text + at, self->newline);
        at = end;
    }
    self->copied = old->to;
}

static void add_entry(editor *self, const extent *mapping, const char *key, const char *value)
{
    if (mapping->in_brackets) {
        copy_up_to(self, mapping->from + strcspn(self->text + mapping->from, "{") + 1);
        (void)fprintf(self->out, "%s: %s%s", key, value, mapping->span > 1 ? ", " : "");
    } else {
        add_line(self, mapping->to - 1, mapping + 1);
        (void)fprintf(self->out, "%s:%s%s", key, *value ? " " : "", value);
    }
}

/* To a file that holds nothing but comments. */
static void add_first_entry(editor *self, const char *key, const char *value)
{
    bool is_in_a_line = self->size > self->start && self->text[self->size - 1] != '\n';
    copy_up_to(self, self->size);
    (void)fprintf(self->out, "%s%s:%s%s%s", is_in_a_line ? self->newline : "", key,
                  *value ? " " : "", value, self->newline);
}

typedef enum outcome { EDIT_REFUSED, EDIT_PREPARED, EDIT_DONE } outcome;

/* A section that is missing or null is first made an empty one. */
static outcome write_change(editor *self, const char *section, const char *key, const char *value)
{
    const extent *mapping = self->nodes.items;
    if (!mapping || mapping->type != YAML_MAPPING_START_EVENT) {
        add_first_entry(self, section ? section : key, section ? "" : value);
        return section ? EDIT_PREPARED : EDIT_DONE;
    }
    if (section) {
        const extent *head = find_key(mapping, section);
        if (!head) {
            add_entry(self, mapping, section, mapping->in_brackets ? "{}" : "");
            return EDIT_PREPARED;
        }
        const extent *body = head + 1;
        if (body->type == YAML_ALIAS_EVENT)
            return EDIT_REFUSED;
        if (body->from == body->to && !mapping->in_brackets) {
            add_line(self, head->to, head);
            (void)fprintf(self->out, "%s%s: %s", strstr(self->text, "\n\t") ? "\t" : "  ", key,
                          value);
            return EDIT_DONE;
        }
        if (body->type != YAML_MAPPING_START_EVENT) {
            replace_value(self, head, "{}");
            return EDIT_PREPARED;
        }
        mapping = body;
    }
    const extent *found = find_key(mapping, key);
    if (found)
        replace_value(self, found, value);
    else
        add_entry(self, mapping, key, value);
    return EDIT_DONE;
}

/* The result is for free(), whatever the outcome. */
static outcome edit(buffer text, const char *section, const char *key, const char *value,
                    buffer *result)
{
    editor self = {.text = text.data,
                   .size = text.size,
                   .start = byte_order_mark_length(text.data, text.size),
                   .newline = strstr(text.data, "\r\n") ? "\r\n" : "\n",
                   .out = or_abort(open_memstream(&result->data, &result->size))};
    outcome done = find_nodes(&self) ? write_change(&self, section, key, value) : EDIT_REFUSED;
    copy_up_to(&self, text.size);
    (void)fclose(self.out);
    LIST_FREE(self.nodes);
    return done;
}

bool yaml_edit(buffer *text, const char *section, const char *key, const char *value)
{
    buffer result;
    outcome done = edit(*text, section, key, value, &result);
    if (done == EDIT_PREPARED) {
        buffer prepared = result;
        done = edit(prepared, section, key, value, &result);
        free(prepared.data);
    }
    free(done == EDIT_DONE ? text->data : result.data);
    if (done == EDIT_DONE)
        *text = result;
    return done == EDIT_DONE;
}
