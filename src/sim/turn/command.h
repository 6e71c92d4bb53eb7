/* All that anyone can do. Keyboard, script, replay and bot enter through command_play(). */
#ifndef SIM_TURN_COMMAND_H
#define SIM_TURN_COMMAND_H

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
    VERB_LEAVE,   /* by the exit */
    VERB_ABANDON,
    VERB_COUNT
} verb;

/* What follows a verb when it is written down, in this order. */
enum argument {
    TAKES_DIRECTION = 1 << 0,
    TAKES_ITEM = 1 << 1,
    TAKES_ORDER = 1 << 2,
    TAKES_PERK = 1 << 3,
    TAKES_PLACE = 1 << 4,
};

typedef struct verb_form {
    const char *name;
    unsigned takes;
    unsigned optional;
} verb_form;

extern const verb_form verb_forms[VERB_COUNT];

typedef struct command {
    verb verb;
    int32_t what; /* the direction, item, order or perk; NO_REFERENCE when left out */
    point at;     /* NOWHERE when left out */
} command;

/* Clears the events, carries out the player's command, and runs the game until the player is next
 * to act. A refused command changes nothing. */
refusal command_play(game *game, command command);

/* What command_play() or command_perform() would answer. It gives away nothing unseen. */
refusal check_command(const game *game, const actor *actor, command command);

/* The world's id of the status that forbids a command, or -1. */
int32_t check_forbidding_status(const game *game, const actor *actor, command command);

/* One actor's action, which sets when it is next ready. The clock does not run. */
refusal command_perform(game *game, actor *actor, command command);

/* The same, for a command that has been checked and overridden already. */
void command_perform_overridden(game *game, actor *actor, command command);

/* A command that names no item, direction or order. */
static inline command command_bare(verb verb, point at)
{
    return (command){verb, NO_REFERENCE, at};
}

/* The command that uses an item at a place, whatever its class. */
command command_to_use(const game *game, int32_t item, point at);

/* The item that a command would use, or NO_REFERENCE. */
int32_t command_item(const game *game, const actor *actor, command command);

/* Whether a step would go where it is meant to. Explore and travel are off when it would not. */
bool compulsion_allows_steering(const game *game, const actor *actor);

#endif
