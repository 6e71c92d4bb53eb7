/* Checking status definitions, and bringing actors up to date with them. */
#ifndef CORE_DEFINITIONS_H
#define CORE_DEFINITIONS_H

#include "world.h"

/* `statuses` is how many statuses its effects may refer to. */
bool dci_definitions_is_valid(const dc_world *world, const dc_status_def *def, int32_t statuses);
bool dci_definitions_is_valid_dose(int32_t amount, dc_time every, int32_t step);

/* Refreshes every actor that has a status, after a definition or a setting has changed. */
void dci_definitions_refresh_actors(dc_world *world);

#endif
