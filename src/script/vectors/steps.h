/* A step of a vector: one call to the rules. */
#ifndef SCRIPT_VECTORS_STEPS_H
#define SCRIPT_VECTORS_STEPS_H

#include "script/scenario/note.h"
#include "script/vectors/terms.h"

json_t *steps_json(terms *terms, const script_note *note);

#endif
