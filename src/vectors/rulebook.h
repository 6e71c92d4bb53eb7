/* The rules that a vector carries. */
#ifndef VECTORS_RULEBOOK_H
#define VECTORS_RULEBOOK_H

#include "vectors/terms.h"

/* Adds the mode in force to the terms, and each status that a named one affects. True if that
 * added a status, which may itself affect more under other rules. */
bool rulebook_gather(terms *terms, const dc_world *rules);

/* Every setting, the mode in force, and the modes and statuses among the terms. */
json_t *rulebook_json(const terms *terms, const dc_world *rules);

#endif
