/* What one creature knows and intends. It is part of the saved state. */
#ifndef AI_MIND_H
#define AI_MIND_H

#include "base/point.h"
#include "content/content.h"

typedef struct mind {
    int32_t errand;
    point post; /* roster_spawn() and roster_place() set it to where the actor stands */
    point lead; /* where it last saw or heard a foe */
    dc_time forgets_at;

    /* The leg of a route that it is on: straight to `via`, on its way to `bound_for`. */
    point via, bound_for;
    dc_time replans_at;
    bool knows_of_mirrors;
    bool sulks; /* a member of the squad who follows, and takes no other order */
} mind;

extern const schema mind_schema;

#endif
