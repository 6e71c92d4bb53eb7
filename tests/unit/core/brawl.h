/* Seeded random fights. A move is one call that may change the world. It follows from the dice
   and the world alone, so equal worlds make equal moves. */
#ifndef BRAWL_H
#define BRAWL_H

#include "arena.h"
#include "base/random.h"

typedef struct brawl {
    random_stream dice;
    bool extreme; /* numbers and handles are often at or past their limits */
    int32_t cured;
    dc_affliction carried[DC_MAX_HIT_STATUSES];
} brawl;

/* Begins the arena with a mixed cast. */
brawl begin_brawl(const dc_world_def *def, int seed);

dc_error brawl_move(brawl *fight, dc_world *in);
dc_actor brawl_anyone(brawl *fight, const dc_world *in);
dc_hit brawl_hit(brawl *fight, const dc_world *in); /* its statuses last until the next */

/* Reads all the events, and returns a hash of them. */
uint64_t drain(dc_world *from);

/* Fails unless all that the readers say of the world makes sense. */
void check_sanity(const dc_world *of);

#endif
