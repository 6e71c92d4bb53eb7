/* The tables that a reference can point into, and the words that every part of the game shares. */
#ifndef CONTENT_TABLES_H
#define CONTENT_TABLES_H

#include "base/quantity.h"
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

extern const char *const table_names[], *const side_names[], *const order_names[];

#endif
