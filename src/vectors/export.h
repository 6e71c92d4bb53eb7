/* Scenarios as conformance vectors. docs/vectors.md describes the format. */
#ifndef VECTORS_EXPORT_H
#define VECTORS_EXPORT_H

#include <stdio.h>

#include "script/line.h"

/* Runs each scenario, and writes a line of JSON for each that passes and needs only the rules. Each
 * of the others gets a line in `notes`. Returns the worst verdict; a skipped scenario is fine. */
verdict export_vectors(runner_setup setup, const script *script, FILE *out, FILE *notes);

#endif
