/* The verbs: how each is written, checked and performed. */
#ifndef SIM_TURN_VERB_H
#define SIM_TURN_VERB_H

#include "sim/state/refusal.h"
#include "sim/state/state.h"

typedef enum verb {
    VERB_WAIT,
    VERB_MOVE,   /* into an enemy strikes, into anyone else swaps, into a door or lever works it */
    VERB_ATTACK, /* strikes a neighbour, whoever it is */
    VERB_THROW,
    VERB_FIRE, /* without an item, the equipped gun; with one, it equips that */
    VERB_CAST,
    VERB_USE, /* a supply, on the user or a neighbour; for a creature, anything that it has */
    VERB_EQUIP,
    VERB_REVIVE, /* starts the channel; waiting keeps it up */
    VERB_ORDER,  /* takes no time */
    VERB_TALK,
    VERB_BUY,
    VERB_OFFER, /* aid or a gift */
    VERB_RECRUIT,
    VERB_PERK,    /* takes no time */
    VERB_RETREAT, /* downed: be dragged back to the entrance */
    VERB_LEAVE,   /* at a fork, for the district named or else the first on offer */
    VERB_ABANDON,
    VERB_CHOOSE, /* a reward; takes no time */
    VERB_DETOUR, /* into the side room on offer */
    VERB_COUNT   /* a new verb goes just before this, and does not compile until it has a row */
} verb;

/* What follows a verb when it is written down, in this order. */
enum argument {
    TAKES_DIRECTION = 1 << 0,
    TAKES_ITEM = 1 << 1,
    TAKES_ORDER = 1 << 2,
    TAKES_PERK = 1 << 3,
    TAKES_DISTRICT = 1 << 4,
    TAKES_CHOICE = 1 << 5, /* counted from 0, and written from 1 */
    TAKES_PLACE = 1 << 6,
};

typedef struct command {
    verb verb;
    int32_t
        what; /* the direction, item, order, perk, district or choice; NO_REFERENCE when left out */
    point at; /* NOWHERE when left out */
} command;

typedef struct verb_form {
    const char *name;
    unsigned takes, optional; /* arguments, and those of them that may be left out */

    /* What is particular to the verb. turn/check.c makes the checks that all verbs share, and
     * `check` is NULL if those are enough. */
    refusal (*check)(const game *game, const actor *actor, command command);
    void (*perform)(game *game, actor *actor, command command);

    dc_act act;            /* what the core is asked to allow, unless the verb uses an item */
    bool uses_item;        /* it sets off command_item(), and the item decides the act */
    bool always_allowed;   /* even when downed, held, or forbidden to act */
    bool never_overridden; /* by a status that forces an action */
} verb_form;

extern const verb_form verb_forms[];

/* A command that names no item, direction or order. */
static inline command command_bare(verb verb, point at)
{
    return (command){verb, NO_REFERENCE, at};
}

/* The command that uses an item at a place, whatever its class. */
command command_to_use(const game *game, int32_t item, point at);

/* What a forecast plays in a command's place: a supply that is given away is used on whoever takes
 * it. */
command command_as_forecast(const game *game, command command);

/* The item that a command would use, or NO_REFERENCE. */
int32_t command_item(const game *game, const actor *actor, command command);

#endif
