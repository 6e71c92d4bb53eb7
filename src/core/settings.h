/* A world's settings. */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "world.h"

/* Gives every setting its default. */
void dci_settings_reset(dc_world *world);

#endif
