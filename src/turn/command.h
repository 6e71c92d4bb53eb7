/* A command from its verb to its end: checked, perhaps overridden, and carried out. */
#ifndef TURN_COMMAND_H
#define TURN_COMMAND_H

#include "sim/state.h"

/* The verbs: how each is written, checked and performed. */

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

    /* What is particular to the verb. turn/command.c makes the checks that all verbs share, and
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

/* What forecast_command() plays in a command's place: a supply that is given away is used on
 * whoever takes it. */
command command_as_forecast(const game *game, command command);

/* The item that a command would use, or NO_REFERENCE. */
int32_t command_item(const game *game, const actor *actor, command command);

/* All that anyone can do. Keyboard, script, replay and bot enter through command_play(). */

/* Clears the events, carries out the player's command, and runs the game until the player is next
 * to act. A refused command changes nothing. */
refusal command_play(game *game, command command);

/* What command_play() would answer. It reveals nothing that the actor cannot
 * see. */
refusal check_command(const game *game, const actor *actor, command command);

/* The world's id of the status that forbids a command, or -1. */
int32_t check_forbidding_status(const game *game, const actor *actor, command command);

/* The same as command_play(), for a command that check_command() has accepted. */
void command_play_checked(game *game, command command);

/* The same as a sequel to the last command: its events are kept, and nobody chooses an act first.
 */
void command_play_on(game *game, command command);

/* Anyone's action, for a command that has been checked and overridden already. */
void command_perform_overridden(game *game, actor *actor, command command);

/* Whether a step would go where it is meant to. Explore and travel are off when it would not. */
bool compulsion_allows_steering(const game *game, const actor *actor);

/* Statuses that take over an action. */

/* The core's word on whether a status has taken control of an actor, and which. */
dc_verdict compulsion_of(const game *game, const actor *actor);

/* Whether the player must attack, and has no choice. */
bool compulsion_forces_player(const game *game);

/* What the random and the forced do. Each is a wait if the act cannot be done. */
command compulsion_strike_or_step(const game *game, const actor *actor, int way);
command compulsion_go_for_nearest(const game *game, const actor *self);

/* The two steps of check_command(). */

/* Replaces the command with the one that the actor really carries out, then checks that. */
refusal check_and_override(const game *game, const actor *actor, command *command,
                           int32_t *overriding_status);

/* Checks a well-formed command as it stands. */
refusal check_overridden(const game *game, const actor *actor, command command);

#endif
