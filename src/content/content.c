/* Looking things up in the content's tables. */
#include "content/content.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/text.h"

static const field *field_of(int table)
{
    return &content_schema.fields[table - MENTION_TABLES];
}

int32_t content_count(const content *content, int table)
{
    if (table < MENTION_TABLES)
        return content->mentions[table].count;
    return field_count(field_of(table), content);
}

/* Every row opens with its id. */
const char *content_id(const content *content, int table, int32_t row)
{
    if (table < MENTION_TABLES)
        return content->mentions[table].items[row].id;
    return field_value(field_of(table), content, row);
}

const char *content_namer(const void *content, int table, int32_t row)
{
    return content_id(content, table, row);
}

int32_t content_find(const content *content, int table, const char *id)
{
    int32_t count = content_count(content, table);
    if (count == 0)
        return NO_REFERENCE;
    size_t stride = table < MENTION_TABLES ? sizeof(mention) : field_of(table)->size;
    const char *each = content_id(content, table, 0);
    for (int32_t row = 0; row < count; row++, each += stride)
        if (text_lower(*each) == text_lower(*id) && text_equal(each, id))
            return row;
    return NO_REFERENCE;
}

int32_t content_mention(content *content, int table, const char *id)
{
    int32_t row = content_find(content, table, id);
    if (row != NO_REFERENCE)
        return row;
    mention added;
    (void)snprintf(added.id, sizeof added.id, "%s", id);
    LIST_PUSH(content->mentions[table], added);
    return content->mentions[table].count - 1;
}

int32_t content_terrain_of(const content *content, char symbol)
{
    for (int32_t row = 0; symbol && row < content->terrain.count; row++)
        if (content->terrain.items[row].symbol[0] == symbol)
            return row;
    return NO_REFERENCE;
}

uint64_t content_hash(const content *content)
{
    return schema_hash(HASH_START, &content_schema, content, content_namer, content);
}

void content_free(content *content)
{
    if (!content)
        return;
    schema_release(&content_schema, content);
    for (int table = 0; table < MENTION_TABLES; table++)
        LIST_FREE(content->mentions[table]);
    LIST_EACH (char *, path, content->mods)
        free(*path);
    LIST_FREE(content->mods);
    free(content->directory);
    free(content);
}
