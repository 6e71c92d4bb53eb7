/* One `expect` as a vector has it: a subject and its conditions. */
#ifndef SCRIPT_VECTORS_CHECKS_H
#define SCRIPT_VECTORS_CHECKS_H

#include "script/scenario/note.h"
#include "script/vectors/terms.h"
#include "script/vectors/topics.h"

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
