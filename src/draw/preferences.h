/* What a player may choose about the interface, the keys included. */
#ifndef DRAW_PREFERENCES_H
#define DRAW_PREFERENCES_H

#include "base/problem.h"
#include "content/tables.h"
#include "draw/input.h"
#include "draw/skin.h"

enum { BELT_KEYS = 6 };

typedef enum action {
    /* The first DIRECTION_COUNT are the directions, in their order. */
    ACTION_WAIT = DIRECTION_COUNT,
    ACTION_THROW,
    ACTION_FIRE,
    ACTION_CAST,
    ACTION_ATTACK,
    ACTION_REVIVE,
    ACTION_TALK,
    ACTION_ORDERS,
    ACTION_INVENTORY,
    ACTION_PERKS,
    ACTION_EXPLORE,
    ACTION_TRAVEL,
    ACTION_RETREAT,
    ACTION_LOOK,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_SCROLL_DOWN,
    ACTION_SCROLL_UP,
    ACTION_CONFIRM,
    ACTION_CANCEL,
    ACTION_INSIST,
    ACTION_WHY,
    ACTION_POLICY,
    ACTION_SCOREBOARD,
    ACTION_MESSAGES,
    ACTION_HELP,
    ACTION_SAVE,
    ACTION_ABANDON,
    ACTION_PREVIEW,
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_TILES,
    ACTION_BELT, /* the first of BELT_KEYS */
    ACTION_BELT_LAST = ACTION_BELT + BELT_KEYS - 1,
    ACTION_COUNT,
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
key_label bindings_label(const bindings *bindings, action action); /* of its first key */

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
