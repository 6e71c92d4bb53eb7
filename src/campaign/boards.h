/* A district that is played as boards: one small fight after another, with a calm between them.
 * The board that is being played is the run's only site, plan_site(). */
#ifndef CAMPAIGN_BOARDS_H
#define CAMPAIGN_BOARDS_H

#include "campaign/progress.h"

static inline bool boards_are_played(const game *game)
{
    return campaign_progress(game)->board > 0;
}

/* How many the district has, with the side rooms that were entered. */
int32_t boards_count(const game *game);
bool boards_is_last(const game *game); /* so `leave` ends the district */

const stop *boards_side_room(const game *game); /* that `detour` leads to, or NULL */

int32_t boards_turns(const game *game); /* that this fight, or this calm, has lasted */
bool boards_in_calm(const game *game);

/* Turns until the party moves on unbidden. -1 outside a calm, and while it waits: for a choice at a
 * fork, or for the player or someone else to be lifted. */
int32_t boards_calm_left(const game *game);

int32_t boards_enemies_to_come(const game *game); /* marked, waiting for room, or in later waves */
int32_t boards_turns_to_wave(const game *game, int32_t wave); /* until one to come is marked */
bool boards_quarry_is_to_come(const game *game);              /* whether one of those is unique */

/* The rest changes the game, and is for the campaign itself. */

/* Copies the boards of progress.district into progress.ahead. A route has none. */
void boards_line_up(game *game);
void boards_pass_side_room(game *game);

/* Builds the first board that is ahead, and deploys everyone on it. `party` holds indexes of
 * actors. */
void boards_enter_next(game *game, const reference_list *party);

int32_t boards_enemies_in_wave(const game *game, const wave *wave);

/* Marks a wave's creatures, or has them wait until there is room. */
void boards_send_wave(game *game, const wave *wave);
void boards_send_due_waves(game *game); /* once a turn of a fight */

/* The enemies that are left run away, and the calm begins. */
void boards_end_fight(game *game);

#endif
