/* Runs of the fixture's campaign, and short cuts through them. */
#ifndef TESTS_TRIP_H
#define TESTS_TRIP_H

#include "campaign/campaign.h"
#include "sim/scene.h"
#include "turn/command.h"

const content *trip_content(void);

/* A new run at one of the fixture's difficulties. It lasts until the next. */
game *trip(const char *difficulty);

/* The first of a kind that is on the board, or NULL; and how many there are. */
actor *first_of(const game *game, const char *kind);
int count_of(const game *game, const char *kind);
actor *add_neighbour(game *game, const char *kind); /* of the player, on its kind's own side */
int32_t carried(const game *game, const char *item);

/* A splash hit that takes no time. A NULL source is the environment. */
void wound(game *game, const actor *source, const actor *target, int32_t amount);
void kill_off(game *game, const actor *source, const actor *target);
void kill_all(game *game, const char *kind);

/* Puts the player on or beside a tile, alone, and waits a turn. */
void jump_to(game *game, point at);
point heart_of(const game *game); /* of the district's one task */
void work_lever(game *game);
void do_task(game *game);
void move_on(game *game); /* does the task, and leaves */

command plain_command(verb verb);
command dealing_with(const game *game, verb verb, const char *item, const actor *other);
bool was_said(const game *game, const char *text); /* since the last command began */

#endif
