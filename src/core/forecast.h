/* Backing up the actors that a forecast changes. */
#ifndef CORE_FORECAST_H
#define CORE_FORECAST_H

#include "world.h"

/* Backs up a hit's target, its owners, and whoever is in a revive with it. False if memory fails.
 */
bool dci_forecast_back_up(dc_world *world, actor_record *self);

/* Ends a forecast: puts back every actor that was backed up. */
void dci_forecast_restore(dc_world *world);

#endif
