/* A run: how it begins, and what the sim tells it as it goes. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include "campaign/progress.h"
#include "campaign/start.h"
#include "sim/turn/command.h"

/* A game at the start of a run. */
game *campaign_new(const content *content, const dc_world *rules, const run_start *start);

/* Begins a run in a game that has its seed and mode already. NULL takes every default. Content
 * without districts begins nothing. */
void campaign_begin(game *game, const run_start *start);

/* What a run was started with, its defaults filled in. It holds after a load too. */
run_start campaign_start_of(const game *game);

/* Goes straight to a district with a fitting level and pack, for tests and benchmarks. */
void campaign_skip_to(game *game, int32_t district);

/* How many more deaths and turnings lose the run, or -1 if none do. */
int32_t campaign_nerve(const game *game);
bool campaign_costs_nerve(const game *game, const game_event *event); /* a forecast's too */

/* Each event of the core's, once the sim has answered it. */
void campaign_on_event(game *game, const game_event *event);

/* Once before each of the player's turns. */
void campaign_on_turn(game *game);

/* From now on no standing orders change the mode. */
void campaign_keep_mode(game *game);

#endif
