/* What outlasts a run: the scores and the profile. */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "base/problem.h"
#include "sim/state.h"

/* The table of finished runs, in the player's data directory. */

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

/* False if the file is damaged or from a later release. The table is good to use, and to free, even
 * then: it comes from the backup if need be. */
bool scores_load(score_table *table, problem *problem);

/* Crash-safe. A table that will not load is set aside, never overwritten. */
bool scores_add(const score *score, problem *problem);

/* What the player has done over all runs and puzzles, in the player's data directory. */

typedef struct puzzle_result {
    char id[ID_SIZE];
    int32_t turns; /* the fewest */
} puzzle_result;

/* A kind of creature that has been seen. */
typedef struct sighting {
    char id[ID_SIZE];
    int32_t killed; /* by the player */
} sighting;

typedef struct victory {
    char campaign[ID_SIZE], difficulty[ID_SIZE]; /* ids */
} victory;

/* Zeros are an empty one. */
typedef struct profile {
    LIST(puzzle_result) puzzles;
    LIST(sighting) bestiary;
    LIST(victory) victories;
} profile;

/* As scores_load(): the profile is good to use, and to free, even if there is a problem. */
bool profile_load(profile *profile, problem *problem);
void profile_free(profile *profile); /* and leaves it empty */

/* Adds news to the stored profile: kills add up, and a puzzle keeps its best. Crash-safe. The news
 * is emptied once it is safe, so after a failure it can be added again. */
bool profile_add(profile *news, problem *problem);

/* Each returns whether the profile changed. */
bool profile_note_puzzle(profile *profile, const char *id, int32_t turns);
bool profile_note_creature(profile *profile, const char *id, int32_t killed);
bool profile_note_victory(profile *profile, const char *campaign, const char *difficulty);

/* After a command: whoever is or was just in sight, whoever the player has just killed, and a win.
 */
void profile_note_game(profile *profile, const game *game);

bool profile_has_won(const profile *profile, const char *campaign, const char *difficulty);

#endif
