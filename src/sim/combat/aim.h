/* Whether an item may be used, and where. */
#ifndef SIM_COMBAT_AIM_H
#define SIM_COMBAT_AIM_H

#include "sim/state/refusal.h"
#include "sim/state/state.h"

/* Whether an actor has the item at hand and may use it now, wherever it is aimed. */
refusal check_item_use(const game *game, const actor *actor, int32_t item);

/* Where an item really goes when it is aimed at `at`, which may be NOWHERE. */
point aim_point(const actor *user, const item *item, point at);
refusal aim_check(const game *game, const actor *user, int32_t row, point at);

/* The core's verdict if it forbids using this item, else NULL. */
const dc_verdict *aim_forbidden(const game *game, const actor *actor, const item *item);

/* The free tile beside its target where a leap would end. False if there is none. */
bool aim_leap_landing(const game *game, const actor *user, point target, point *landing);

#endif
