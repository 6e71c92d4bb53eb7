/* Working memory for searches and scenes. Nothing in it outlasts one decision. */
#ifndef AI_CACHE_H
#define AI_CACHE_H

#include "sim/state.h"

enum { SEARCH_BUCKETS = 32 };

/* What the search numbered `search` knows of a tile. */
typedef struct visit {
    uint32_t search;
    uint32_t cost; /* 0 where the walker stands, and where it cannot go */
    uint8_t toll;  /* for entering */
    uint8_t way;   /* the step that reached it */
    bool settled;
} visit;

/* Someone in sight, as a viewer takes them. */
typedef struct sighting {
    const actor *actor;
    point at;
    dc_relation relation;
    int32_t hp;
    bool fears_healing; /* a foe whom it hurts */
    int shelter;        /* the percentage of a blast that the policy takes off */
    bool would_turn;    /* at one more hit */
} sighting;

typedef LIST(sighting) sighting_list;

typedef struct ai_cache {
    uint32_t search;
    LIST(visit) visits;
    point_list buckets[SEARCH_BUCKETS];
    point_list route;
    sighting_list seen;
    LIST(uint16_t) occupants; /* of a remembered game's board */
} ai_cache;

#endif
