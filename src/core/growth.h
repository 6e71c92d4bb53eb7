/* Structs that cross the API with their size, to or from a host built against another release.
 * They are converted at the boundary, so the rest of the library sees only structs of its own
 * release.
 *
 * To grow one, add a member at its end whose 0 means what the last release did, and name it in
 * its ENDS_WITH line in growth.c. */
#ifndef CORE_GROWTH_H
#define CORE_GROWTH_H

#include "dangerclose.h"

typedef enum growing_struct {
    GROWING_WORLD_DEF,
    GROWING_ACTOR_DEF,
    GROWING_MODE_DEF,
    GROWING_STATUS_DEF,
    GROWING_HIT,
    GROWING_STATUS_VIEW,
    GROWING_STATUS_STATE
} growing_struct;

/* Fills `own` from a host's struct, which starts with its size. What an older host lacks is 0.
 * False for NULL, for a size that no release has, or if a newer host has set a member that this
 * release does not know. */
bool dci_growth_take(growing_struct type, void *own, const void *hosts);

/* Fills a host's struct from `own`. What only a newer host has is 0. False for NULL, or for a size
 * that no release has. */
bool dci_growth_give(growing_struct type, const void *own, void *hosts, size_t size);

#endif
