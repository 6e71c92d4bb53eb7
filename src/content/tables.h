/* The tables that a reference can point into, and the words that every part of the game shares. */
#ifndef CONTENT_TABLES_H
#define CONTENT_TABLES_H

#include "base/quantity.h"
#include "base/schema.h"
#include "core/dangerclose.h"

enum {
    ID_SIZE = DC_NAME_SIZE, /* so that an id or name can be a status's key or a cause's source */
    TURN = QUANTITY_TURN,   /* ms */
};

typedef enum table {
    /* Words of the rules. A game binds them to its own world's ids: see game_bound(). */
    TABLE_STATUS,
    TABLE_ELEMENT,
    TABLE_ROLE,
    TABLE_MODE,

    TABLE_TERRAIN,
    TABLE_ZONE,
    TABLE_ITEM,
    TABLE_CREATURE,
    TABLE_PERK,
    TABLE_PIECE,
    TABLE_DISTRICT,
    TABLE_DIFFICULTY,
    TABLE_HERO,
    TABLE_COUNT
} table;

enum { MENTION_TABLES = TABLE_TERRAIN };

/* The game's four teams, by how they stand to the player at the start. */
typedef enum side { SIDE_ALLY, SIDE_FRIEND, SIDE_NEUTRAL, SIDE_HOSTILE, SIDE_COUNT } side;

static inline bool side_is_friendly(side side)
{
    return side == SIDE_ALLY || side == SIDE_FRIEND;
}

/* An ally or a friend, and not oneself. */
static inline bool relation_is_friendly(dc_relation relation)
{
    return relation == DC_RELATION_ALLY || relation == DC_RELATION_FRIEND;
}

typedef enum order {
    ORDER_FOLLOW,
    ORDER_HOLD,
    ORDER_ATTACK, /* the creature at a place */
    ORDER_FALL_BACK,
    ORDER_CLEAR, /* the blast that will land at a place */
    ORDER_COUNT
} order;

static inline quantity setting_quantity(dc_setting setting)
{
    static const quantity of_unit[] = {
        [DC_UNIT_COUNT] = QUANTITY_NUMBER,
        [DC_UNIT_TIME] = QUANTITY_TIME,
        [DC_UNIT_PERCENT] = QUANTITY_PERCENT,
        [DC_UNIT_SWITCH] = QUANTITY_SWITCH,
    };
    return of_unit[dc_about_setting(setting)->unit];
}

extern const char *const table_names[], *const side_names[], *const order_names[];

/* The small values that rows of the content are built from. */

/* A number that belongs to a row of some table: `poison: 50%`, `frag: 3`. */
typedef struct rating {
    int32_t of;
    int32_t value;
} rating;

typedef LIST(rating) rating_list;
typedef LIST(int32_t) reference_list;
typedef LIST(char *) text_list;

static inline bool references_hold(const reference_list *list, int32_t row)
{
    LIST_EACH (const int32_t, each, *list)
        if (*each == row)
            return true;
    return false;
}

/* What nature gives a creature, or a piece of gear adds to its wearer. A creature that leaves out
 * its attack, accuracy, sight or times has the library's defaults. */
typedef struct stats {
    int32_t hp, shield, mana;
    int32_t attack, defense, magic_defense, accuracy, evasion;
    int32_t sight;                  /* tiles */
    int32_t move_time, attack_time; /* ms */
    rating_list resists;            /* status: percent */
    rating_list elements;           /* element: percent, + weak and - resistant */
    rating_list inflicts;           /* status: chance, on its direct physical hits */
} stats;

extern const schema stats_schema;
extern const schema item_rating_schema, creature_rating_schema; /* `frag: 3`, `drowned: 2` */

#endif
