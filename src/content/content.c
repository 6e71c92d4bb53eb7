/* Looks things up in the content's tables, and spells out its campaign's short forms. */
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
    const char *first = content_id(content, table, 0), *found = rows_find(first, count, stride, id);
    return found ? (int32_t)((size_t)(found - first) / stride) : NO_REFERENCE;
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

static void settle_stages(campaign_plan *plan)
{
    if (plan->districts.count == 0)
        return;
    LIST_EACH (stage, each, plan->stages) {
        LIST_FREE(each->districts);
        schema_release(&stats_schema, &each->foes);
    }
    plan->stages.count = 0;
    LIST_EACH (const int32_t, each, plan->districts) {
        stage only = {.offers = 1, .crowds = 100};
        LIST_PUSH(only.districts, *each);
        LIST_PUSH(plan->stages, only);
    }
    LIST_FREE(plan->districts);
}

/* It has its creature's id, unless a hero that the campaign does not list has that. */
static void add_only_hero(content *content)
{
    const creature *kind = &content->creatures.items[content->campaign.hero];
    bool is_taken = content_find(content, TABLE_HERO, kind->id) != NO_REFERENCE;
    hero only = {0};
    text_copy(only.id, sizeof only.id, is_taken ? "the_hero" : kind->id);
    text_copy(only.name, sizeof only.name, kind->name);
    only.about = duplicate_text(kind->about ? kind->about : "");
    LIST_PUSH(content->campaign.heroes, content->heroes.count);
    LIST_PUSH(content->heroes, only);
}

static void set_rating(rating_list *list, rating wanted)
{
    LIST_EACH (rating, each, *list)
        if (each->of == wanted.of) {
            *each = wanted;
            return;
        }
    LIST_PUSH(*list, wanted);
}

void content_settle_campaign(content *content)
{
    campaign_plan *plan = &content->campaign;
    settle_stages(plan);
    plan->level_by_district &= plan->levels.count == 0;
    if (plan->heroes.count == 0 && plan->hero != NO_REFERENCE)
        add_only_hero(content);
    LIST_EACH (const int32_t, row, plan->heroes) {
        hero *hero = &content->heroes.items[*row];
        if (plan->hero != NO_REFERENCE)
            hero->creature = plan->hero;
        if (plan->squad.count > 0)
            LIST_COPY(hero->squad, plan->squad);
        LIST_EACH (const rating, each, plan->pack)
            set_rating(&hero->pack, *each);
    }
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
