/* The scene as a test. */
#ifndef MODES_RANGE_EXPORT_H
#define MODES_RANGE_EXPORT_H

#include "modes/range.h"

/* Asks for a file's name, and writes it. */
void export_open(sandbox *box);

#endif
