/* An event as named fields: what the JSON Lines log writes and what scripts expect. */
#ifndef STORE_EVENT_LOG_H
#define STORE_EVENT_LOG_H

#include <stdio.h>

#include "formats/words.h"
#include "sim/state.h"

/* Types of event are numbered: the library's first, then the game's own. */
int event_name_count(void);
const char *event_name_at(int index);
const char *event_name(const game_event *event); /* "damage", "burst" */

/* Every key that some event has, as a fact without a value; `time` first, NULL past the last. */
const fact *event_key_at(int index);

/* Whether events of the type with this index ever have the key. */
bool event_may_have(int type, const fact *key);

/* False if this event does not have the key. For an actor or a word, the value's text is its name,
 * which lasts as long as the event and the game's actors do. */
bool event_read(const game *game, const game_event *event, const fact *key, fact *value);

/* One JSON object and a newline: `time`, `event`, then `scenario` unless it is NULL, then every key
 * that the event has. Check ferror() and fclose() for failures. */
void event_log_write(FILE *out, const game *game, const game_event *event, const char *scenario);

#endif
