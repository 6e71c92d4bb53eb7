/* Checking modes, and looking up their rows. */
#ifndef CORE_POLICY_H
#define CORE_POLICY_H

#include "world.h"

bool dci_policy_is_valid_mode(const dc_world *world, const dc_mode_def *def);

/* The row for a hit, with its edge filled in. `*role` comes in as the target's role, and becomes
 * DC_ROLE_NONE unless that role's own row was used. */
dc_row dci_policy_row(const dc_world *world, int32_t mode, dc_relation relation, dc_kind kind,
                      int32_t *role);

/* Whether a friendly's hit from this team can interrupt or push a reviver. */
bool dci_policy_breaks_revives(const dc_world *world, int32_t team);

#endif
