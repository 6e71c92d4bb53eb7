/* What the screen shows of statuses. */
#ifndef UI_DESCRIBE_STATUS_INFO_H
#define UI_DESCRIBE_STATUS_INFO_H

#include "ui/state/ui_state.h"

/* The overlay of a status, made up from its name and type if the skin has none. */
overlay status_info_overlay(const ui *ui, int32_t status);

/* One of an actor's statuses, with all its instances taken together. */
typedef struct status_info {
    dc_time time_left;
    int32_t status, instances;
    int32_t index;   /* of the instance that lasts longest */
    overlay overlay; /* its mark is empty if it shows none */
} status_info;

enum { STATUS_INFO_LIMIT = 40 };
enum { LONG_TIME = 99 * TURN }; /* beyond this, the turns left are not worth showing */

/* The gravest first, and cooldowns left out. Returns how many. */
int status_info_list(const ui *ui, const actor *actor, status_info statuses[STATUS_INFO_LIMIT]);

/* Such a status is never named in the log: the weapon that brought it is. */
bool status_info_knocks_out(const game *game, int32_t status);

/* How long the player must wait to use an item again. */
dc_time status_info_cooldown(const game *game, int32_t item);

#endif
