/* The last use of an item, forecast under every mode. */
#ifndef MODES_RANGE_COMPARE_H
#define MODES_RANGE_COMPARE_H

#include "modes/range.h"

void compare_open(sandbox *box);

#endif
