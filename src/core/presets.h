/* The default rules. */
#ifndef CORE_PRESETS_H
#define CORE_PRESETS_H

#include "world.h"

/* Gives a new world the default settings, names, modes and statuses. False if memory fails. */
bool dci_presets_install(dc_world *world);

#endif
