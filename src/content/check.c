/* Faults in the content that no single field shows. */
#include <stdio.h>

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
