/* An event as named fields: what the JSON Lines log writes and what scripts expect. */
#ifndef STORE_EVENT_LOG_H
#define STORE_EVENT_LOG_H

#include <stdio.h>

#include "sim/state/state.h"

/* A type is one of the library's, then one of the game's own. Names ignore letter case. */
int event_name_count(void);
const char *event_name_at(int index);
const char *event_name(const game_event *event); /* "damage", "burst" */

typedef enum event_value_type {
    VALUE_NUMBER,
    VALUE_SWITCH, /* number: 0 or 1 */
    VALUE_ACTOR,  /* actor, and its name as the word; the environment is "world" */
    VALUE_PLACE,
    VALUE_RULE_WORD,    /* word: a name in the key's `set`, a dc_names; number: its id */
    VALUE_CONTENT_WORD, /* word: an id in the key's `set`, a table; number: its row */
    VALUE_TEXT,         /* word */
} event_value_type;

typedef struct event_value {
    int64_t number;
    dc_actor actor;
    point place;
    const char *word; /* lasts as long as the event and the game's actors do */
} event_value;

typedef struct event_key {
    const char *name;
    event_value_type type;
    int set;
} event_key;

/* Every key that some event has, `time` first; NULL past the last. */
const event_key *event_key_at(int index);

/* Whether events of the type with this index ever have the key. */
bool event_may_have(int type, const event_key *key);

/* False if this event does not have the key. */
bool event_read(const game *game, const game_event *event, const event_key *key,
                event_value *value);

/* One JSON object and a newline: `time`, `event`, then `scenario` unless it is NULL, then every key
 * that the event has. Check ferror() and fclose() for failures. */
void event_log_write(FILE *out, const game *game, const game_event *event, const char *scenario);

#endif
