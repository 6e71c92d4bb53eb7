/* The small values that rows of the content are built from. */
#ifndef CONTENT_STATS_H
#define CONTENT_STATS_H

#include "base/schema.h"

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
