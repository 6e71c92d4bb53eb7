/* Turns a scenario into a vector, step by step, and writes it out. */
#ifndef VECTORS_EXPORT_H
#define VECTORS_EXPORT_H

#include <stdio.h>

#include "formats/json.h"
#include "script/line.h"
#include "vectors/terms.h"

/* One vector, written down while its scenario runs. */

typedef struct draft draft;

/* For a scenario that has just begun with this game. */
draft *draft_new(const game *game);

/* What the runner tells its host during a statement. */
void draft_take_note(draft *draft, const script_note *note);

/* A step of a vector: one call to the rules. */

json_t *steps_json(terms *terms, const script_note *note);

/* Scenarios as conformance vectors. docs/vectors.md describes the format. */

/* Runs each scenario, and writes a line of JSON for each that passes and needs only the rules. Each
 * of the others gets a line in `notes`. Returns the worst verdict; a skipped scenario is fine. */
verdict export_vectors(runner_setup setup, const script *script, FILE *out, FILE *notes);

#endif
