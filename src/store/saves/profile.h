/* What the player has done over all runs and puzzles, in the player's data directory. */
#ifndef STORE_SAVES_PROFILE_H
#define STORE_SAVES_PROFILE_H

#include "base/problem.h"
#include "sim/state/state.h"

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

/* As keepsake_load(): the profile is good to use, and to free, even if there is a problem. */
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

/* NULL until it has been solved, or seen. */
const puzzle_result *profile_puzzle(const profile *profile, const char *id);
const sighting *profile_sighting(const profile *profile, const char *id);

bool profile_has_won(const profile *profile, const char *campaign, const char *difficulty);

#endif
