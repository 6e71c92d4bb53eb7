/* Edits YAML as text. The tree says where each key and value lies, and only those bytes change. */
#include "formats/yaml.h"

#include <stdlib.h>
#include <string.h>

typedef struct editor {
    const char *text; /* past any byte order mark */
    int32_t size;
    const char *newline;
    FILE *out;
    int32_t copied; /* how much of the text has been written out, or passed over */
} editor;

static void copy_up_to(editor *self, int32_t place)
{
    (void)fwrite(self->text + self->copied, 1, (size_t)(place - self->copied), self->out);
    self->copied = place;
}

static int32_t line_end(const editor *self, int32_t place)
{
    return place + (int32_t)strcspn(self->text + place, "\r\n");
}

/* Begins a new line after the one that holds a place, indented as the line of a key is. */
static void add_line(editor *self, int32_t after, const node *key)
{
    int32_t line = key->from;
    while (line > 0 && !strchr("\r\n", self->text[line - 1]))
        line--;
    copy_up_to(self, line_end(self, after));
    (void)fprintf(self->out, "%s%.*s", self->newline, (int)strspn(self->text + line, " \t"),
                  self->text + line);
}

static bool is_in_a_word(const node *value, int32_t place)
{
    for (const node *each = value; each < value + value->span; each++)
        if (each->kind == NODE_WORD && place >= each->from && place < each->to)
            return true;
    return false;
}

/* The new value stands on the key's line, and the comments inside the old one follow it. */
static void replace_value(editor *self, const node *key, const char *value)
{
    const node *old = key + 1;
    bool is_beside = old->from < line_end(self, key->to) && old->to > old->from;
    int32_t from =
        is_beside ? old->from : key->to + (int32_t)strcspn(self->text + key->to, ":") + 1;
    if (from > old->to)
        from = old->to;
    copy_up_to(self, from);
    (void)fprintf(self->out, "%s%s", is_beside ? "" : " ", value);
    for (int32_t at = from; at < old->to; at++) {
        if (self->text[at] != '#' || is_in_a_word(old, at))
            continue;
        int32_t end = line_end(self, at);
        (void)fprintf(self->out, " %.*s%s", end - at, self->text + at, self->newline);
        at = end;
    }
    self->copied = old->to;
}

static void add_entry(editor *self, const node *mapping, const char *key, const char *value)
{
    if (!mapping->is_bare) {
        copy_up_to(self, mapping->from + (int32_t)strcspn(self->text + mapping->from, "{") + 1);
        (void)fprintf(self->out, "%s: %s%s", key, value, mapping->span > 1 ? ", " : "");
    } else {
        add_line(self, mapping->to - 1, mapping + 1);
        (void)fprintf(self->out, "%s:%s%s", key, *value ? " " : "", value);
    }
}

/* To a file that holds nothing but comments. */
static void add_first_entry(editor *self, const char *key, const char *value)
{
    bool is_in_a_line = self->size > 0 && self->text[self->size - 1] != '\n';
    copy_up_to(self, self->size);
    (void)fprintf(self->out, "%s%s:%s%s%s", is_in_a_line ? self->newline : "", key,
                  *value ? " " : "", value, self->newline);
}

typedef enum outcome { EDIT_REFUSED, EDIT_PREPARED, EDIT_DONE } outcome;

/* A section that is missing or null is first made an empty one. */
static outcome write_change(editor *self, const node *mapping, const char *section, const char *key,
                            const char *value)
{
    if (!mapping || (mapping->is_bare && mapping->span == 1)) {
        add_first_entry(self, section ? section : key, section ? "" : value);
        return section ? EDIT_PREPARED : EDIT_DONE;
    }
    if (section) {
        const node *head = node_key(mapping, section);
        if (!head) {
            add_entry(self, mapping, section, mapping->is_bare ? "" : "{}");
            return EDIT_PREPARED;
        }
        const node *body = head + 1;
        if (self->text[body->from] == '*')
            return EDIT_REFUSED;
        if (body->from == body->to && mapping->is_bare) {
            add_line(self, head->to, head);
            (void)fprintf(self->out, "%s%s: %s", strstr(self->text, "\n\t") ? "\t" : "  ", key,
                          value);
            return EDIT_DONE;
        }
        if (body->kind != NODE_MAPPING) {
            replace_value(self, head, "{}");
            return EDIT_PREPARED;
        }
        mapping = body;
    }
    const node *found = node_key(mapping, key);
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
    size_t mark = byte_order_mark_length(text.data, text.size);
    editor self = {.text = text.data + mark,
                   .size = (int32_t)(text.size - mark),
                   .newline = strstr(text.data, "\r\n") ? "\r\n" : "\n",
                   .out = or_abort(open_memstream(&result->data, &result->size))};
    /* A node's place is in characters, so a copy is parsed in which each byte is a plain one. */
    char *plain = allocate(text.size + 1);
    for (int32_t i = 0; i < self.size; i++)
        plain[i] = self.text[i] == '\t' ? ' ' : self.text[i] & 0x80 ? 'x' : self.text[i];
    tree tree = {0};
    bool is_read = (int32_t)strspn(plain, " \r\n") == self.size ||
                   tree_parse("", plain, (size_t)self.size, &tree, &(problem){0});
    (void)fwrite(text.data, 1, mark, self.out);
    outcome done =
        is_read ? write_change(&self, tree.nodes.items, section, key, value) : EDIT_REFUSED;
    copy_up_to(&self, self.size);
    (void)fclose(self.out);
    tree_free(&tree);
    free(plain);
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
