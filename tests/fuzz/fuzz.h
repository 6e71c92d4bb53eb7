/* What the libFuzzer targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include "store/data.h"
#include "turn/command.h"
#include "ui/journal.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The directory in FUZZ_DATA, and what it holds, loaded once. */
const char *fuzz_directory(void);
const game_data *fuzz_data(void);

/* Aborts, which libFuzzer reports with the input. */
void fuzz_require(bool holds, const char *what);

/* A refusal must be a line that is safe to show. */
void fuzz_check_problem(const problem *problem);

/* A game must keep its invariants after every step. */
void fuzz_check_game(const game *game);

/* Draws the screens, gives seeded random commands, then requires that the game goes through a save
 * unchanged. The journal may be NULL. */
void fuzz_play_game(game *game, journal *saved);

/* A run, at the start of the district that the seed picks; and fuzz_play_game() on such a run. */
game *fuzz_campaign(const content *content, const dc_world *rules, uint64_t seed);
void fuzz_play_campaign(const content *content, const dc_world *rules, uint64_t seed);

/* Adds two actors, lets everyone hit everyone, runs the clock, then does the same of a snapshot. */
void fuzz_play_world(dc_world *world);

#endif
