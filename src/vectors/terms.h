/* Values as a vector writes them: by name, never by id or handle. */
#ifndef VECTORS_TERMS_H
#define VECTORS_TERMS_H

#include "formats/json.h"
#include "formats/words.h"
#include "script/scenario.h"

/* Remembers which statuses and modes a vector has named, since it must define those. */
typedef struct terms {
    const scenario *scenario;
    bool statuses[DC_MAX_NAMES], modes[DC_MAX_NAMES];
} terms;

/* Null stands for nobody, no name and no text. */
json_t *terms_word(terms *terms, dc_names names, int32_t id);
json_t *terms_actor(const terms *terms, dc_actor actor);
json_t *terms_time(dc_time time);
json_t *terms_value(terms *terms, const fact *fact);

/* An object of `name` under `key`, and then each of the facts that is not null. */
json_t *terms_object(terms *terms, const char *key, const char *name, const fact *facts);

/* What `after` holds and `before` does not. An object within is compared member by member. Neither
 * is taken over. */
json_t *terms_changes(const json_t *before, json_t *after);

#endif
