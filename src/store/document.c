/* Loads and saves a YAML file that one schema describes. */
#include "store/document.h"

#include <stdlib.h>
#include <string.h>

#include "store/fields.h"
#include "store/reader.h"

bool document_read(const node *root, const schema *schema, void *record, record_check *check,
                   void *context, problem *problem)
{
    const reader reader = {.problem = problem, .check = check, .context = context};
    int newest = 1;
    EACH_FIELD (each, schema)
        if (strcmp(each->name, "version") == 0)
            newest = (int)each->max;
    return node_version_is_known(root, newest, problem) &&
           read_record(&reader, schema, record, root);
}

bool document_load_checked(const char *path, const schema *schema, void *record,
                           record_check *check, void *context, problem *problem)
{
    tree tree;
    bool fine = tree_load(path, &tree, problem) &&
                document_read(tree.nodes.items, schema, record, check, context, problem);
    tree_free(&tree);
    return fine;
}

bool document_load(const char *path, const schema *schema, void *record, problem *problem)
{
    return document_load_checked(path, schema, record, NULL, NULL, problem);
}

static void print_fields(const schema *schema, const void *record, int first, int depth, FILE *out);

static void print_flags(const field *field, uint32_t flags, FILE *out)
{
    const char *gap = "";
    (void)fputc('[', out);
    for (int bit = 0; field->names[bit]; bit++)
        if (flags >> bit & 1) {
            (void)fprintf(out, "%s%s", gap, field->names[bit]);
            gap = ", ";
        }
    (void)fputc(']', out);
}

static bool is_word(const field *field)
{
    return field->type == FIELD_NAME || field->type == FIELD_TEXT || field->type == FIELD_CHOICE ||
           field->type == FIELD_BITS;
}

static void print_value(const field *field, const void *value, FILE *out)
{
    phrase digits;
    if (field->type == FIELD_FLAGS)
        print_flags(field, *(const uint32_t *)value, out);
    else if (is_word(field))
        tree_print_text(field_word(field, value, &digits), out);
    else
        (void)fputs(quantity_format(field_quantity(field), field_number(field, value)).text, out);
}

static void print_records(const field *field, const void *record, int depth, FILE *out)
{
    const schema *schema = field->record;
    (void)fputc('\n', out);
    for (int32_t i = 0; i < field_count(field, record); i++) {
        const void *row = field_value(field, record, i);
        if (field->form != FORM_ONE) {
            (void)fprintf(out, "%*s", 2 * depth, "");
            if (field->form == FORM_KEYED)
                print_value(schema->fields, field_value(schema->fields, row, 0), out);
            (void)fputs(field->form == FORM_KEYED ? ":\n" : "-\n", out);
        }
        print_fields(schema, row, field->form == FORM_KEYED, depth + (field->form != FORM_ONE),
                     out);
    }
}

static void print_values(const field *field, const void *record, FILE *out)
{
    (void)fputs(field->form == FORM_ONE ? " " : " [", out);
    for (int32_t i = 0; i < field_count(field, record); i++) {
        (void)fputs(i ? ", " : "", out);
        print_value(field, field_value(field, record, i), out);
    }
    (void)fputs(field->form == FORM_ONE ? "\n" : "]\n", out);
}

static void print_fields(const schema *schema, const void *record, int first, int depth, FILE *out)
{
    for (const field *each = schema->fields + first; each < schema->fields + schema->field_count;
         each++) {
        phrase digits;
        if (each->form == FORM_ONE && is_word(each) &&
            !field_word(each, field_value(each, record, 0), &digits))
            continue;
        (void)fprintf(out, "%*s%s:", 2 * depth, "", each->name);
        if (each->type == FIELD_RECORD)
            print_records(each, record, depth + 1, out);
        else
            print_values(each, record, out);
    }
}

static void print_comment(const char *comment, FILE *out)
{
    while (comment && *comment) {
        size_t length = strcspn(comment, "\n");
        (void)fprintf(out, "%s%.*s\n", *comment == '#' ? "" : "# ", (int)length, comment);
        comment += length + (comment[length] != '\0');
    }
}

static bool would_load(const char *path, const schema *schema)
{
    problem ignored;
    void *record = allocate(schema->size);
    schema_preset(schema, record);
    bool fine = document_load(path, schema, record, &ignored);
    schema_release(schema, record);
    free(record);
    return fine;
}

bool document_save(const char *path, const char *comment, const schema *schema, const void *record,
                   problem *problem)
{
    buffer text = {0};
    FILE *out = must_have(open_memstream(&text.data, &text.size));
    print_comment(comment, out);
    print_fields(schema, record, 0, 0, out);
    must_have(fclose(out) == 0 ? text.data : NULL);
    char *aside = file_exists(path) && !would_load(path, schema) ? file_unused_name(path) : NULL;
    bool fine = file_replace(path, aside, text.data, text.size, problem);
    free(aside);
    free(text.data);
    return fine;
}
