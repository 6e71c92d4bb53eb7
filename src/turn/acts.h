/* Shown acts: every creature shows what it will do, and then does it. */
#ifndef TURN_ACTS_H
#define TURN_ACTS_H

#include "turn/command.h"

/* The shown order. Within a rank, creatures go in order of arrival. */
typedef enum act_rank { RANK_NIMBLE_STEP, RANK_OURS, RANK_THEIRS, RANK_STEP, RANK_COUNT } act_rank;

extern const char *const act_kind_names[];

/* Gives an act to each creature that has none, and counts every marked arrival as shown. A turn
 * ends with this. Whoever adds creatures between turns calls it before the player looks. */
void acts_choose(game *game);

/* Whether it is so hurt that it becomes another kind when it next chooses. */
bool acts_phase_is_due(const game *game, const actor *self);

/* Makes a command the creature's shown act, if it could be carried out now. */
bool acts_commit(game *game, actor *self, command command);

/* Adds a tile to the step that a creature has committed to. */
void acts_lengthen_step(actor *self, direction way);

/* Has a creature choose again, unless a status chose for it. */
void acts_withdraw(actor *self);

/* Creatures answer a fuse that the player has just lit. No dice are rolled. */
void acts_react(game *game, const charge *fuse);
bool acts_heeds_fuse(const game *game, const actor *self, const charge *fuse);

/* Everyone does what they showed, in the shown order, and is left with no act. */
void acts_play(game *game);

int acts_stride(const game *game, const actor *self); /* the most tiles in one step */

/* Where an act is aimed, or where a step ends, for someone who stands at a place. */
point acts_aim(const game *game, const shown_act *act, point from);

/* Whether someone else has shown a step that ends on a tile. */
bool acts_tile_is_claimed(const game *game, const actor *self, point at);

bool acts_is_sound(const game *game, const actor *self); /* for a loaded game */

#endif
