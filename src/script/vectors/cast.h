/* The actors and teams of a vector. */
#ifndef SCRIPT_VECTORS_CAST_H
#define SCRIPT_VECTORS_CAST_H

#include "script/vectors/terms.h"

/* All that can be set of an actor, to compare with later. */
json_t *cast_portrait(const terms *terms, dc_actor actor);

/* What has been set since a portrait; with NULL, what differs from an actor that is new. */
json_t *cast_changes(terms *terms, dc_actor actor, const json_t *portrait);

/* Everyone in the scenario, and the pairs of its first teams that are not hostile. */
json_t *cast_actors(terms *terms);
json_t *cast_teams(const dc_world *world);

#endif
