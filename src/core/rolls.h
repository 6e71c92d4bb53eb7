/* The library's own rolls. */
#ifndef CORE_ROLLS_H
#define CORE_ROLLS_H

#include "world.h"

/* Makes a roll for a hit, which has reserved room for an event. */
bool dci_rolls_succeed(dc_world *world, const dc_roll_info *roll, const event_context *context);

#endif
