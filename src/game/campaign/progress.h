/* How far a run has come. It is part of the saved state. */
#ifndef GAME_CAMPAIGN_PROGRESS_H
#define GAME_CAMPAIGN_PROGRESS_H

#include "game/point.h"

typedef enum run_outcome { RUN_NONE, RUN_GOING, RUN_WON, RUN_LOST, RUN_ABANDONED } run_outcome;

/* One actor's history with the player. */
typedef struct standing {
    int32_t deeds;
} standing;

typedef struct progress {
    int32_t outcome; /* RUN_NONE outside a campaign */
    int32_t difficulty;
    int32_t district;
    int32_t level, experience;
    int32_t sight_limit; /* tiles, for everyone, where it is dark; 0 for none */
    point entrance, exit;
} progress;

extern const schema standing_schema, progress_schema;
extern const char *const run_outcome_names[]; /* none, going, won, lost, abandoned */

#endif
