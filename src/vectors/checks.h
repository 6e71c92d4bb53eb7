/* The actors of a vector, and what it expects of them. */
#ifndef VECTORS_CHECKS_H
#define VECTORS_CHECKS_H

#include "script/line.h"
#include "vectors/terms.h"
#include "vectors/topics.h"

/* The actors and teams of a vector. */

/* All that can be set of an actor, to compare with later. */
json_t *cast_portrait(const terms *terms, dc_actor actor);

/* What has been set since a portrait; with NULL, what differs from an actor that is new. */
json_t *cast_changes(terms *terms, dc_actor actor, const json_t *portrait);

/* Everyone in the scenario, and the pairs of its first teams that are not hostile. */
json_t *cast_actors(terms *terms);
json_t *cast_teams(const dc_world *world);

/* One `expect` as a vector has it: a subject and its conditions. */

/* Set the terms and the topics, and zero the rest. */
typedef struct check {
    terms *terms;
    topics *topics;
    json_t *json; /* the caller takes it over once check_begin() has made it */
    const char *subject;
    dc_actor actor;
    const char *field; /* that the next condition is on, if a note has named one */
    fact of;
} check;

/* These take the notes of the three kinds. False means that the rules alone cannot answer. */
bool check_begin(check *check, const script_note *note);
void check_name_field(check *check, const script_note *note);
bool check_add_condition(check *check, const script_note *note);

#endif
