/* What a run starts with. The options, the new-game page or a script fill it in, and it is passed
 * whole from there on, so a new choice is a member here and not a parameter everywhere. */
#ifndef CAMPAIGN_START_H
#define CAMPAIGN_START_H

#include "base/schema.h"
#include "content/campaign.h"
#include "core/dangerclose.h"

typedef struct run_start {
    uint64_t seed;
    int32_t difficulty; /* NO_REFERENCE for the campaign's default */
    int32_t
        mode; /* of friendly fire, for the whole run; DC_NONE for each district's standing orders */
    int32_t hero;                 /* NO_REFERENCE for the campaign's first */
    int32_t squad[SQUAD_CHOICES]; /* creatures */
    int32_t squad_count;          /* 0 for the hero's own */
} run_start;

/* Every choice but the seed is left at its default. */
static inline run_start run_start_default(uint64_t seed)
{
    return (run_start){
        .seed = seed, .difficulty = NO_REFERENCE, .mode = DC_NONE, .hero = NO_REFERENCE};
}

#endif
