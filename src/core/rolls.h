/* The library's own rolls. */
#ifndef CORE_ROLLS_H
#define CORE_ROLLS_H

#include "world.h"

/* Makes the roll. In a forecast, true for any chance above 0. */
bool dci_rolls_succeed(dc_world *world, const dc_roll_info *roll);

#endif
