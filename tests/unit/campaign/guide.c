/* docs/extending.md names every key and word that the content files may hold. */
#include <stdio.h>
#include <string.h>

#include "campaign/trip.h"

static char guide[65536];

static void expect_word(const char *word)
{
    char quoted[2 * ID_SIZE];
    (void)snprintf(quoted, sizeof quoted, "`%s`", word);
    ck_assert_msg(strstr(guide, quoted) || strcmp(word, "none") == 0, "%s is not explained",
                  quoted);
}

/* The first field of a keyed record is written as its key, and a rating's second as its value. */
static void expect_keys(const schema *schema, bool keyed)
{
    if (keyed && schema->field_count == 2)
        return;
    for (const field *each = schema->fields + keyed; each < schema->fields + schema->field_count;
         each++) {
        expect_word(each->name);
        for (const char *const *name = each->names; name && *name; name++)
            expect_word(*name);
        if (each->record)
            expect_keys(each->record, each->form == FORM_KEYED);
    }
}

TEST("the guide explains every key of the content")
{
    FILE *file = fopen(unit_source_path("docs/extending.md"), "r");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_lt(fread(guide, 1, sizeof guide - 1, file), sizeof guide - 1);
    (void)fclose(file);
    expect_keys(&content_schema, false);
}
