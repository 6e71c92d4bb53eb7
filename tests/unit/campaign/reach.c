/* Follows every reference from the campaign's plan, to find content that no run could meet. */
#include "campaign/mapgen.h"
#include "campaign/trip.h"
#include "content/district.h"
#include "store/content_files.h"

typedef struct reach {
    const content *content;
    bool met[TABLE_COUNT][CONTENT_ROW_LIMIT];
    LIST(rating) queue; /* table: row */
} reach;

static void meet(reach *reach, int table, int32_t row)
{
    if (row == NO_REFERENCE || reach->met[table][row])
        return;
    reach->met[table][row] = true;
    LIST_PUSH(reach->queue, (rating){table, row});
}

static void meet_all(reach *reach, int table, const reference_list *rows)
{
    LIST_EACH (const int32_t, each, *rows)
        meet(reach, table, *each);
}

static void meet_rated(reach *reach, int table, const rating_list *ratings)
{
    LIST_EACH (const rating, each, *ratings)
        if (each->value > 0)
            meet(reach, table, each->of);
}

static void meet_crowd(reach *reach, const crowd *crowd)
{
    meet_rated(reach, TABLE_CREATURE, &crowd->creatures);
    meet_all(reach, TABLE_CREATURE, &crowd->any);
}

static void meet_symbols(reach *reach, const district *plan, const piece *piece, const char *text)
{
    for (; *text; text++) {
        const map_mark *mark = find_mark(reach->content, plan, piece, *text);
        if (mark) {
            meet_all(reach, TABLE_TERRAIN, &mark->terrain);
            meet(reach, TABLE_ZONE, mark->zone);
            meet_crowd(reach, &mark->crowd);
            meet_all(reach, TABLE_ITEM, &mark->finds);
        } else if (*text != ' ') {
            meet(reach, TABLE_TERRAIN, plain_terrain(reach->content, plan, *text));
        }
    }
}

static void meet_stops(reach *reach, const district *plan, const stop_list *stops)
{
    LIST_EACH (const stop, stop, *stops) {
        meet_symbols(reach, plan, NULL, stop->holds);
        meet_rated(reach, TABLE_ITEM, &stop->gives);
        meet_all(reach, TABLE_PIECE, &stop->pieces);
        LIST_EACH (const wave, wave, stop->waves)
            meet_crowd(reach, &wave->crowd);
        LIST_EACH (const int32_t, row, stop->pieces) {
            const piece *piece = &reach->content->pieces.items[*row];
            LIST_EACH (char *const, line, piece->map)
                meet_symbols(reach, plan, piece, *line);
        }
    }
}

static void follow_district(reach *reach, const district *plan)
{
    meet_symbols(reach, plan, NULL, ".");
    meet(reach, TABLE_TERRAIN, plan->fill);
    meet(reach, TABLE_TERRAIN, plan->way);
    LIST_EACH (const scatter, each, plan->scatter)
        meet_symbols(reach, plan, NULL, each->symbol);
    meet_stops(reach, plan, &plan->route);
    meet_stops(reach, plan, &plan->asides);
    meet_rated(reach, TABLE_ITEM, &plan->supplies);
    meet_crowd(reach, &plan->tide.crowd);
}

static void follow_reaction(reach *reach, const reaction *reaction)
{
    meet(reach, TABLE_TERRAIN, reaction->becomes);
    meet(reach, TABLE_ZONE, reaction->zone);
    meet(reach, TABLE_ITEM, reaction->burst);
}

static void follow_terrain(reach *reach, const terrain *terrain)
{
    meet(reach, TABLE_TERRAIN, terrain->worked);
    meet(reach, TABLE_ITEM, terrain->on_enter);
    follow_reaction(reach, &terrain->broken);
    LIST_EACH (const reaction, each, terrain->touched_by)
        follow_reaction(reach, each);
}

static void follow_zone(reach *reach, const zone_kind *zone)
{
    meet(reach, TABLE_ITEM, zone->effect);
    LIST_EACH (const reaction, each, zone->touched_by)
        follow_reaction(reach, each);
}

static void follow_item(reach *reach, const item *item)
{
    LIST_EACH (const affliction, each, item->statuses)
        if (each->chance > 0)
            meet(reach, TABLE_STATUS, each->status);
    meet_rated(reach, TABLE_STATUS, &item->worn.inflicts);
    meet(reach, TABLE_ZONE, item->zone);
    meet_rated(reach, TABLE_CREATURE, &item->summons);
}

static void follow_creature(reach *reach, const creature *creature)
{
    const part *part = &creature->part;
    meet_rated(reach, TABLE_STATUS, &creature->stats.inflicts);
    meet_all(reach, TABLE_ITEM, &creature->uses);
    meet(reach, TABLE_ITEM, creature->on_death);
    meet(reach, TABLE_ITEM, creature->on_arrival);
    meet(reach, TABLE_CREATURE, creature->becomes);
    meet(reach, TABLE_CREATURE, part->takes_arms);
    meet(reach, TABLE_ITEM, part->begins_with);
    meet(reach, TABLE_ITEM, part->boon);
    meet_rated(reach, TABLE_ITEM, &part->drops);
    meet_rated(reach, TABLE_ITEM, &part->gives);
    meet_rated(reach, TABLE_ITEM, &part->wares);
    meet_rated(reach, TABLE_ITEM, &part->reward);
}

static void follow(reach *reach, int table, int32_t row)
{
    const content *content = reach->content;
    if (table == TABLE_DISTRICT)
        follow_district(reach, &content->districts.items[row]);
    else if (table == TABLE_TERRAIN)
        follow_terrain(reach, &content->terrain.items[row]);
    else if (table == TABLE_ZONE)
        follow_zone(reach, &content->zones.items[row]);
    else if (table == TABLE_ITEM)
        follow_item(reach, &content->items.items[row]);
    else if (table == TABLE_CREATURE)
        follow_creature(reach, &content->creatures.items[row]);
}

static const reach *reach_of(const content *content)
{
    static reach reach;
    const campaign_plan *plan = &content->campaign;
    reach.content = content;
    const hero *hero = &content->heroes.items[plan->heroes.items[0]];
    LIST_EACH (const stage, each, plan->stages)
        meet_all(&reach, TABLE_DISTRICT, &each->districts);
    meet(&reach, TABLE_CREATURE, hero->creature);
    meet_all(&reach, TABLE_CREATURE, &hero->squad);
    meet_rated(&reach, TABLE_ITEM, &hero->pack);
    meet(&reach, TABLE_TERRAIN, plan->exit);
    meet(&reach, TABLE_ITEM, plan->rest);
    meet(&reach, TABLE_ITEM, content->basics.unarmed);
    meet(&reach, TABLE_ITEM, content->basics.collision);
    for (int32_t i = 0; i < reach.queue.count; i++)
        follow(&reach, reach.queue.items[i].of, reach.queue.items[i].value);
    return &reach;
}

/* The id of the first row that is not met, or "". */
static const char *first_unmet(const reach *reach, int table)
{
    for (int32_t row = 0; row < content_count(reach->content, table); row++)
        if (!reach->met[table][row])
            return content_id(reach->content, table, row);
    return "";
}

TEST("every terrain, zone, item, creature, piece and district can be met in a run")
{
    static const table tables[] = {TABLE_TERRAIN,  TABLE_ZONE,  TABLE_ITEM,
                                   TABLE_CREATURE, TABLE_PIECE, TABLE_DISTRICT};
    const reach *reach = reach_of(shipped_data()->content);
    for (int i = 0; i < COUNT_OF(tables); i++)
        ck_assert_str_eq(first_unmet(reach, tables[i]), "");
}

TEST("content that nothing leads to is found")
{
    const reach *reach = reach_of(trip_content());
    ck_assert(reach->met[TABLE_ITEM][content_find(reach->content, TABLE_ITEM, "levy")]);
    ck_assert(!reach->met[TABLE_CREATURE][content_find(reach->content, TABLE_CREATURE, "trader")]);
}

static bool brings_a_cooldown(const reach *reach)
{
    for (int32_t row = 0; row < reach->content->items.count; row++)
        if (reach->met[TABLE_ITEM][row] && reach->content->items.items[row].cooldown > 0)
            return true;
    return false;
}

TEST("something in a run inflicts each status")
{
    const dc_world *rules = shipped_data()->rules;
    const reach *reach = reach_of(shipped_data()->content);
    ck_assert_int_ge(dc_count(rules, DC_NAMES_STATUS), 34);
    for (int32_t status = 0; status < dc_count(rules, DC_NAMES_STATUS); status++) {
        dc_status_def def;
        dc_get_status_def(rules, status, &def, sizeof def);
        int32_t row = content_find(reach->content, TABLE_STATUS, def.name);
        bool met = def.type == DC_TYPE_COOLDOWN
                       ? brings_a_cooldown(reach)
                       : row != NO_REFERENCE && reach->met[TABLE_STATUS][row];
        ck_assert_msg(met, "nothing inflicts %s", def.name);
    }
}

TEST("whatever somebody asks for can be found")
{
    const reach *reach = reach_of(shipped_data()->content);
    LIST_EACH (const creature, each, reach->content->creatures)
        ck_assert(each->part.wants == NO_REFERENCE || reach->met[TABLE_ITEM][each->part.wants]);
}

TEST("every creature has attributes for a modifier to bite on")
{
    LIST_EACH (const creature, each, shipped_data()->content->creatures) {
        const stats *stats = &each->stats;
        ck_assert_msg(stats->attack > 0 && stats->defense > 1 && stats->magic_defense > 1 &&
                          stats->accuracy > 0 && stats->evasion > 1 && stats->sight > 0,
                      "%s has an attribute too small to halve", each->id);
    }
}
