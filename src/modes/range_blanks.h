/* Asking the player for what a tool's pattern leaves open. */
#ifndef MODES_RANGE_BLANKS_H
#define MODES_RANGE_BLANKS_H

#include "modes/range.h"

/* Asks for the next blank of the tool in use or, after the last, carries out its statement. */
void blanks_fill(sandbox *box);

#endif
