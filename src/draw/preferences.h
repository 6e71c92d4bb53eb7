/* What a player may choose about the interface, the keys included. */
#ifndef DRAW_PREFERENCES_H
#define DRAW_PREFERENCES_H

#include "base/problem.h"
#include "content/tables.h"
#include "draw/input.h"
#include "draw/skin.h"

enum { BELT_KEYS = 6 };

/* Every action: its constant, its name in files, what it does, and its usual keys. The first
 * DIRECTION_COUNT are the directions, in their order, and the last BELT_KEYS are the belt's. */
#define EACH_ACTION(X)                                                                             \
    X(ACTION_NORTH, "north", "north", 'k', PRESS_UP)                                               \
    X(ACTION_NORTH_EAST, "north_east", "north-east", 'u', PRESS_PAGE_UP)                           \
    X(ACTION_EAST, "east", "east", 'l', PRESS_RIGHT)                                               \
    X(ACTION_SOUTH_EAST, "south_east", "south-east", 'n', PRESS_PAGE_DOWN)                         \
    X(ACTION_SOUTH, "south", "south", 'j', PRESS_DOWN)                                             \
    X(ACTION_SOUTH_WEST, "south_west", "south-west", 'b', PRESS_END)                               \
    X(ACTION_WEST, "west", "west", 'h', PRESS_LEFT)                                                \
    X(ACTION_NORTH_WEST, "north_west", "north-west", 'y', PRESS_HOME)                              \
    X(ACTION_WAIT, "wait", "wait a turn", '.', 's', PRESS_CENTRE)                                  \
    X(ACTION_THROW, "throw", "list your grenades", 't')                                            \
    X(ACTION_FIRE, "fire", "fire your gun", 'f')                                                   \
    X(ACTION_CAST, "cast", "cast a spell", 'z')                                                    \
    X(ACTION_ATTACK, "attack", "strike any neighbour", 'a')                                        \
    X(ACTION_REVIVE, "revive", "revive a neighbour", 'r')                                          \
    X(ACTION_TALK, "talk", "talk, trade, recruit", 'T')                                            \
    X(ACTION_ORDERS, "orders", "order the squad", 'c')                                             \
    X(ACTION_INVENTORY, "inventory", "use an item", 'i')                                           \
    X(ACTION_PERKS, "perks", "rewards and perks", 'P')                                             \
    X(ACTION_EXPLORE, "explore", "explore", 'o')                                                   \
    X(ACTION_TRAVEL, "travel", "go to the goal, move on", '>')                                     \
    X(ACTION_RETREAT, "retreat", "be dragged to safety", 'R')                                      \
    X(ACTION_LOOK, "look", "look", 'x')                                                            \
    X(ACTION_NEXT, "next", "next creature", PRESS_TAB, '+')                                        \
    X(ACTION_PREVIOUS, "previous", "previous creature", PRESS_BACK_TAB, '-')                       \
    X(ACTION_SCROLL_DOWN, "scroll_down", "scroll the panel down", ']')                             \
    X(ACTION_SCROLL_UP, "scroll_up", "scroll the panel up", '[')                                   \
    X(ACTION_CONFIRM, "confirm", "confirm", PRESS_ENTER)                                           \
    X(ACTION_CANCEL, "cancel", "cancel, or open the menu", PRESS_ESCAPE)                           \
    X(ACTION_INSIST, "insist", "go ahead despite a warning", 'Y')                                  \
    X(ACTION_WHY, "why", "why: recent hits", 'w')                                                  \
    X(ACTION_POLICY, "policy", "the policy in force", 'p')                                         \
    X(ACTION_SCOREBOARD, "scoreboard", "scoreboard and wounds", 'B')                               \
    X(ACTION_MESSAGES, "messages", "message history", 'm', PRESS_CONTROL('p'))                     \
    X(ACTION_HELP, "help", "help", '?', PRESS_F1)                                                  \
    X(ACTION_SAVE, "save", "save and exit", 'S')                                                   \
    X(ACTION_ABANDON, "abandon", "abandon the run", 'Q')                                           \
    X(ACTION_PREVIEW, "preview", "try a step or blow first", 'v')                                  \
    X(ACTION_HINT, "hint", "suggest an aim (recruit)", 'H')                                        \
    X(ACTION_UNDO, "undo", "undo, in a puzzle", 'U', PRESS_BACKSPACE)                              \
    X(ACTION_TILES, "tiles", "small or large tiles", 'Z')                                          \
    X(ACTION_BELT, "belt_1", "aim grenade 1 of the belt", '1')                                     \
    X(ACTION_BELT_2, "belt_2", "aim grenade 2 of the belt", '2')                                   \
    X(ACTION_BELT_3, "belt_3", "aim grenade 3 of the belt", '3')                                   \
    X(ACTION_BELT_4, "belt_4", "aim grenade 4 of the belt", '4')                                   \
    X(ACTION_BELT_5, "belt_5", "aim grenade 5 of the belt", '5')                                   \
    X(ACTION_BELT_LAST, "belt_6", "aim grenade 6 of the belt", '6')

#define ACTION_CONSTANT(constant, ...) constant,
typedef enum action {
    EACH_ACTION(ACTION_CONSTANT) ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} action;

static inline bool action_is_direction(action action)
{
    return (int)action < DIRECTION_COUNT;
}

static inline bool action_is_belt(action action)
{
    return action >= ACTION_BELT && action <= ACTION_BELT_LAST;
}

extern const char *const action_names[]; /* "north", "wait", "scroll_down" ... */
const char *action_about(action action); /* "throw a grenade" */

enum { PREFERENCES_VERSION = 1, KEYS_PER_ACTION = 6 };

typedef struct rebinding {
    int32_t action;
    LIST(char *) keys;
} rebinding;

typedef enum tiles { TILES_CLOSE, TILES_SMALL } tiles;

typedef struct preferences {
    int32_t version;
    char theme[ID_SIZE]; /* empty for the first */
    bool animation;
    int32_t tiles; /* in a fight */
    bool mouse;
    bool unicode;         /* where the locale allows */
    LIST(rebinding) keys; /* each replaces its action's keys, and takes them from any other */
} preferences;

/* schema_preset() gives the defaults, and schema_release() frees them. */
extern const schema preferences_schema;

/* No file gives the defaults. A bad one gives false and its first problem; each of its top-level
 * keys that is sound still holds. The preferences are to be released in any case. */
bool preferences_load(preferences *preferences, const char *path, const skin *skin,
                      problem *problem);
struct node;
bool preferences_read(preferences *preferences, const struct node *root, const skin *skin,
                      problem *problem);

typedef struct bindings {
    int32_t keys[ACTION_COUNT][KEYS_PER_ACTION]; /* PRESS_NONE after the last */
} bindings;

/* The default keys with the preferences' on top. */
void bindings_make(bindings *bindings, const preferences *preferences);
action bindings_action(const bindings *bindings, int32_t key);
key_label bindings_label(const bindings *bindings, action action);     /* of its first key */
phrase bindings_list(const bindings *bindings, int action, int width); /* as many as fit */

/* Gives an action these keys alone, and takes them from any other. One that would be left with none
 * gets a key that the action has given up; failing that it is returned, and the bindings are of no
 * use. Otherwise the result is ACTION_NONE. */
action bindings_assign(bindings *bindings, action action, const int32_t keys[KEYS_PER_ACTION]);

/* Each changes the file as it is now, or makes it: one preference, or the keys that differ. All
 * else in it stays as it was written. After a failure it is untouched. */
bool preferences_write(const char *path, const char *name, const char *value, problem *problem);
bool preferences_write_keys(const char *path, const bindings *before, const bindings *after,
                            problem *problem);

#endif
