/* What one creature knows and intends. It is part of the saved state. */
#ifndef AI_MIND_H
#define AI_MIND_H

#include "base/point.h"
#include "core/dangerclose.h"

/* What it does while it has no foe. */
typedef enum errand {
    ERRAND_STAY,   /* at `post` */
    ERRAND_WANDER, /* about `post` */
    ERRAND_MARCH,  /* to `post`, fighting what it meets */
    ERRAND_FLEE,   /* to `post`, fighting nothing */
    ERRAND_FOLLOW, /* the player; allies and pets need not be told */
} errand;

typedef struct mind {
    int32_t errand;
    point post; /* roster_spawn() and roster_place() set it to where the actor stands */
    point lead; /* where it last saw or heard a foe */
    dc_time forgets_at;

    /* The leg of a route that it is on: straight to `via`, on its way to `bound_for`. */
    point via, bound_for;
    dc_time replans_at;
} mind;

extern const schema mind_schema;
extern const char *const errand_names[];

#endif
