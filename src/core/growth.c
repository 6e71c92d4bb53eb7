/* Converts a struct between two releases by copying the bytes that both have and zeroing the
 * rest. No rule lives here; see "Growth" at the top of dangerclose.h. */
#include "growth.h"

#include "array.h"

enum { LARGEST_STRUCT = 4096 }; /* a larger size means that the host forgot to set it */

#define END_OF(type, member) (offsetof(type, member) + sizeof(((type *)0)->member))

/* These structs must end with no padding. A new member that fitted into padding would leave the
 * size unchanged, and would be read from older hosts that never set it. */
#define ENDS_WITH(type, member)                                                                    \
    STATIC_CHECK(type##_is_unpadded, END_OF(type, member) == sizeof(type))

ENDS_WITH(dc_world_def, rules);
ENDS_WITH(dc_actor_def, shield);
ENDS_WITH(dc_mode_def, role_count);
ENDS_WITH(dc_status_def, shield);
ENDS_WITH(dc_hit, cure_tags);
ENDS_WITH(dc_status_view, look);
ENDS_WITH(dc_status_state, shield);

/* `oldest` is the size in the first release, so the members named here never change. */
static const struct {
    size_t oldest, present;
} sizes[] = {
    [GROWING_WORLD_DEF] = {END_OF(dc_world_def, rules), sizeof(dc_world_def)},
    [GROWING_ACTOR_DEF] = {END_OF(dc_actor_def, shield), sizeof(dc_actor_def)},
    [GROWING_MODE_DEF] = {END_OF(dc_mode_def, role_count), sizeof(dc_mode_def)},
    [GROWING_STATUS_DEF] = {END_OF(dc_status_def, effects), sizeof(dc_status_def)},
    [GROWING_HIT] = {END_OF(dc_hit, statuses), sizeof(dc_hit)},
    [GROWING_STATUS_VIEW] = {END_OF(dc_status_view, look), sizeof(dc_status_view)},
    [GROWING_STATUS_STATE] = {END_OF(dc_status_state, key), sizeof(dc_status_state)},
};

static bool is_size_of(growing_struct type, size_t size)
{
    return size >= sizes[type].oldest && size <= LARGEST_STRUCT;
}

static void fit(void *to, size_t to_size, const void *from, size_t from_size)
{
    memcpy(to, from, to_size < from_size ? to_size : from_size);
    if (to_size > from_size)
        memset((char *)to + from_size, 0, to_size - from_size);
}

bool dci_growth_take(growing_struct type, void *own, const void *hosts)
{
    size_t size = hosts ? *(const size_t *)hosts : 0;
    if (!hosts || !is_size_of(type, size))
        return false;
    for (size_t at = sizes[type].present; at < size; at++)
        if (((const char *)hosts)[at] != 0)
            return false;
    fit(own, sizes[type].present, hosts, size);
    *(size_t *)own = sizes[type].present;
    return true;
}

bool dci_growth_give(growing_struct type, const void *own, void *hosts, size_t size)
{
    if (!hosts || !is_size_of(type, size))
        return false;
    fit(hosts, size, own, sizes[type].present);
    return true;
}
