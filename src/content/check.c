/* Faults in the content that no single field shows. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/check.h"
#include "core/dangerclose.h"

enum { TERRAIN_LIMIT = GRID_NOTHING };

static const char *reaction_fault(const reaction *reaction)
{
    if (reaction->burst != NO_REFERENCE && reaction->becomes == NO_REFERENCE)
        return "ground that bursts must become something else, or it would burst for ever";
    return NULL;
}

static const char *terrain_fault(const content *content, int32_t row)
{
    const terrain *terrain = &content->terrain.items[row];
    if (row >= TERRAIN_LIMIT)
        return "there may be 255 kinds of terrain at most";
    if (terrain->symbol[0] && content_terrain_of(content, terrain->symbol[0]) != row)
        return "another terrain has this symbol";
    if (terrain->symbol[0] == '@')
        return "the symbol @ stands for the player";
    if ((terrain->traits & TERRAIN_WALL) && !(terrain->traits & TERRAIN_SOLID))
        return "a wall must be solid too";
    if ((terrain->traits & (TERRAIN_DOOR | TERRAIN_GOAL)) && terrain->worked == NO_REFERENCE)
        return "a door or goal needs `worked`, the terrain that it becomes";
    LIST_EACH (const reaction, each, terrain->touched_by)
        if (reaction_fault(each))
            return reaction_fault(each);
    return reaction_fault(&terrain->broken);
}

static const char *zone_fault(const content *content, int32_t row)
{
    const zone_kind *zone = &content->zones.items[row];
    if (zone->spreads && (zone->effect == NO_REFERENCE ||
                          content->items.items[zone->effect].element == NO_REFERENCE))
        return "a zone that spreads needs an effect with an element";
    return NULL;
}

static const char *item_fault(const content *content, int32_t row)
{
    const item *item = &content->items.items[row];
    if (item->class == CLASS_GRENADE && item->shape != SHAPE_LOB)
        return "a grenade needs `shape: lob`";
    if (item->class == CLASS_WEAPON && item->shape == SHAPE_SELF)
        return "a weapon needs a shape that reaches someone else";
    if (item->fuse > 0 && item->shape != SHAPE_LOB)
        return "only something lobbed can have a fuse";
    if ((item->shape == SHAPE_AROUND || item->shape == SHAPE_CHAIN) && item->radius == 0)
        return "this shape needs a radius";
    if ((item->traits & (ITEM_LEAPS | ITEM_SEIZES)) && item->shape != SHAPE_TOUCH)
        return "what leaps or seizes needs `shape: touch`";
    if (item->statuses.count > DC_MAX_HIT_STATUSES)
        return "an item may bring 8 statuses at most";
    return NULL;
}

static const char *creature_fault(const content *content, int32_t row)
{
    const creature *creature = &content->creatures.items[row];
    if (creature->stats.hp < 1)
        return "a creature needs at least 1 hp";
    if (creature->stats.move_time < 0 || creature->stats.attack_time < 0)
        return "a creature's times cannot be negative";
    if (creature->becomes != NO_REFERENCE && creature->becomes_below == 0)
        return "`becomes` needs `becomes_below`, a share of its HP";
    return NULL;
}

bool content_blame(content_fault *fault, int table, int32_t row, const char *cause)
{
    fault->table = table;
    fault->row = row;
    (void)snprintf(fault->cause, sizeof fault->cause, "%s", cause);
    return false;
}

static bool check_table(const content *content, int table,
                        const char *(*fault_of)(const struct content *, int32_t),
                        content_fault *fault)
{
    for (int32_t row = 0; row < content_count(content, table); row++)
        if (fault_of(content, row))
            return content_blame(fault, table, row, fault_of(content, row));
    return true;
}

static bool check_basics(const content *content, content_fault *fault)
{
    const basics *basics = &content->basics;
    if (basics->floor == NO_REFERENCE || basics->wall == NO_REFERENCE ||
        basics->unarmed == NO_REFERENCE || basics->collision == NO_REFERENCE)
        return content_blame(fault, TABLE_TERRAIN, NO_REFERENCE, "the content has no `basics`");
    if (content->terrain.items[basics->floor].traits & (TERRAIN_SOLID | TERRAIN_DEADLY))
        return content_blame(fault, TABLE_TERRAIN, basics->floor,
                             "the basic floor must be safe to walk on");
    if (content->items.items[basics->unarmed].shape != SHAPE_TOUCH)
        return content_blame(fault, TABLE_ITEM, basics->unarmed,
                             "the unarmed blow needs `shape: touch`");
    return true;
}

bool content_check(const content *content, content_fault *fault)
{
    return check_basics(content, fault) &&
           check_table(content, TABLE_TERRAIN, terrain_fault, fault) &&
           check_table(content, TABLE_ZONE, zone_fault, fault) &&
           check_table(content, TABLE_ITEM, item_fault, fault) &&
           check_table(content, TABLE_CREATURE, creature_fault, fault) &&
           content_check_campaign(content, fault);
}

/* A search through what the ground may turn into while bursts go on. Its places are the kinds of
 * terrain, and after them the kinds of zone. */
typedef struct chain_search {
    const content *content;
    const bool *bursts_with; /* for each element, whether some reaction's burst has it */
    bool *seen;
    int32_t start;
} chain_search;

static const reaction_list *touches_of(const content *content, int32_t place)
{
    int32_t zone = place - content->terrain.count;
    return zone < 0 ? &content->terrain.items[place].touched_by
                    : &content->zones.items[zone].touched_by;
}

static bool leads_back(const chain_search *search, const reaction *reaction);

static bool goes_on(const chain_search *search, int32_t place, bool must_burst)
{
    const content *content = search->content;
    const reaction *broken =
        place < content->terrain.count ? &content->terrain.items[place].broken : NULL;
    LIST_EACH (const reaction, each, *touches_of(content, place))
        if (search->bursts_with[each->element] && (!must_burst || each->burst != NO_REFERENCE) &&
            leads_back(search, each))
            return true;
    return broken && (!must_burst || broken->burst != NO_REFERENCE) && leads_back(search, broken);
}

static bool reaches_start(const chain_search *search, int32_t row, int32_t first_place)
{
    int32_t place = first_place + row;
    if (row == NO_REFERENCE || search->seen[place])
        return false;
    search->seen[place] = true;
    return place == search->start || goes_on(search, place, false);
}

static bool leads_back(const chain_search *search, const reaction *reaction)
{
    const content *content = search->content;
    int32_t laid =
        reaction->burst == NO_REFERENCE ? NO_REFERENCE : content->items.items[reaction->burst].zone;
    return reaches_start(search, reaction->becomes, 0) ||
           reaches_start(search, reaction->zone, content->terrain.count) ||
           reaches_start(search, laid, content->terrain.count);
}

static void note_element(const content *content, const reaction *reaction, bool *bursts_with)
{
    if (reaction->burst != NO_REFERENCE &&
        content->items.items[reaction->burst].element != NO_REFERENCE)
        bursts_with[content->items.items[reaction->burst].element] = true;
}

/* The first place that bursts and can turn into itself again, or NO_REFERENCE. */
static int32_t find_endless_ground(const content *content)
{
    int32_t places = content->terrain.count + content->zones.count;
    int32_t found = NO_REFERENCE;
    bool bursts_with[DC_MAX_NAMES] = {0};
    LIST_EACH (const terrain, each, content->terrain)
        note_element(content, &each->broken, bursts_with);
    for (int32_t place = 0; place < places; place++)
        LIST_EACH (const reaction, each, *touches_of(content, place))
            note_element(content, each, bursts_with);
    for (int32_t place = 0; place < places && found == NO_REFERENCE; place++) {
        const chain_search search = {content, bursts_with, allocate((size_t)places * sizeof(bool)),
                                     place};
        found = goes_on(&search, place, true) ? place : NO_REFERENCE;
        free(search.seen);
    }
    return found;
}

static const char *endless_death(const content *content, int32_t row)
{
    const creature *creature = &content->creatures.items[row];
    if (creature->on_death == NO_REFERENCE)
        return NULL;
    const item *burst = &content->items.items[creature->on_death];
    LIST_EACH (const rating, each, burst->summons)
        if (each->of == row && each->value > 0 && burst->amount >= creature->stats.hp &&
            !(burst->traits & ITEM_HELPFUL))
            return "its `on_death` summons it and kills it, so it would burst for ever; summon "
                   "another creature";
    return NULL;
}

bool content_check_chains(const content *content, content_fault *fault)
{
    static const char cause[] = "it bursts and comes back, so it would burst for ever; make it "
                                "become something that does not turn into it";
    int32_t place = find_endless_ground(content);
    if (place >= content->terrain.count)
        return content_blame(fault, TABLE_ZONE, place - content->terrain.count, cause);
    if (place != NO_REFERENCE)
        return content_blame(fault, TABLE_TERRAIN, place, cause);
    return check_table(content, TABLE_CREATURE, endless_death, fault);
}

/* A key that needs another to take effect. */
typedef struct dependence {
    const char *key;
    bool is_idle;
    const char *why;
} dependence;

static const char *first_idle(const dependence *each, const char *key)
{
    for (; each->key; each++)
        if (each->is_idle && text_equal(each->key, key))
            return each->why;
    return NULL;
}

static const char *idle_in_item(const item *item, const char *key)
{
    bool has_area =
        item->shape == SHAPE_LOB || item->shape == SHAPE_AROUND || item->shape == SHAPE_CHAIN;
    const dependence dependences[] = {
        {"jumps", item->jumps > 0 && item->shape != SHAPE_CHAIN, "without `shape: chain`"},
        {"scatter", item->scatter > 0 && item->shape != SHAPE_LOB, "without `shape: lob`"},
        {"radius", item->radius > 0 && item->class == CLASS_WEAPON && !has_area,
         "without a `shape` of lob, around or chain"},
        {"immunity", item->immunity > 0 && item->cures.count == 0, "without `cures`"},
        {"worn", item->class != CLASS_GEAR, "without `class: gear`"},
        {"perk", item->perk != NO_REFERENCE && item->class != CLASS_GEAR, "without `class: gear`"},
        {0},
    };
    return first_idle(dependences, key);
}

static const char *idle_in_creature(const creature *creature, const char *key)
{
    bool wants = creature->part.wants != NO_REFERENCE;
    const dependence dependences[] = {
        {"becomes_below", creature->becomes_below > 0 && creature->becomes == NO_REFERENCE,
         "without `becomes`"},
        {"part.thanks", !wants, "without `wants`"},
        {"part.reward", creature->part.reward.count > 0 && !wants, "without `wants`"},
        {0},
    };
    return first_idle(dependences, key);
}

static const char *idle_in_terrain(const terrain *terrain, const char *key)
{
    const dependence dependences[] = {
        {"toil", terrain->toil > 0 && terrain->worked == NO_REFERENCE, "without `worked`"},
        {"broken.element", terrain->broken.element != NO_REFERENCE,
         "under `broken`; write `touched_by: {ELEMENT: ...}`"},
        {"broken.conducts", terrain->broken.conducts > 0,
         "under `broken`; write it under `touched_by`"},
        {0},
    };
    return first_idle(dependences, key);
}

static const char *idle_in_district(const district *district, const char *key)
{
    bool on_boards = district_has_boards(district);
    const dependence dependences[] = {
        {"asides", on_boards, "on `boards`; write a board with `optional: yes`"},
        {"scatter", on_boards, "on `boards`; write it under each board"},
        {"tide_after", on_boards, "on `boards`; write the campaign's `board_tide`"},
        {"tide_every", on_boards, "on `boards`; write the campaign's `board_tide`"},
        {"cell_width", on_boards, "on `boards`; write each board's `width`"},
        {"cell_height", on_boards, "on `boards`; write each board's `height`"},
        {0},
    };
    return first_idle(dependences, key);
}

const char *content_idle_key(const content *content, int table, int32_t row, const char *key)
{
    switch (table) {
    case TABLE_ITEM:
        return idle_in_item(&content->items.items[row], key);
    case TABLE_CREATURE:
        return idle_in_creature(&content->creatures.items[row], key);
    case TABLE_DISTRICT:
        return idle_in_district(&content->districts.items[row], key);
    case TABLE_TERRAIN:
        return idle_in_terrain(&content->terrain.items[row], key);
    default:
        return NULL;
    }
}
