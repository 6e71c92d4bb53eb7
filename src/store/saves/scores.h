/* The table of finished runs, in the player's data directory. */
#ifndef STORE_SAVES_SCORES_H
#define STORE_SAVES_SCORES_H

#include "base/problem.h"
#include "sim/state/state.h"

enum { SCORE_LIMIT = 1000 };

typedef struct score {
    int32_t points;
    int32_t outcome; /* run_outcome */
    uint64_t seed;
    char date[11]; /* 2031-05-17 */
    char mode[ID_SIZE];
    char difficulty[ID_SIZE]; /* this and the next are names to show, not ids */
    char district[ID_SIZE];
    int32_t turns, level;
    int32_t kills, team_damage, team_kills;
    char ending[160];       /* its title */
    char campaign[ID_SIZE]; /* its id */
    char hero[ID_SIZE];     /* a name to show */
} score;

typedef struct score_table {
    LIST(score) scores; /* the best first, and of equals the earliest; LIST_FREE() it */
} score_table;

/* Of a campaign that has ended, today. */
score score_of(const game *game);
const char *score_hero_name(const game *game);

/* As keepsake_load(): the table is good to use, and to free, even if there is a problem. */
bool scores_load(score_table *table, problem *problem);

/* Crash-safe. A table that will not load is set aside, never overwritten. */
bool scores_add(const score *score, problem *problem);

#endif
