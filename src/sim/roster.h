/* Who is in the game, where, near whom, and in whose grip. */
#ifndef SIM_ROSTER_H
#define SIM_ROSTER_H

#include "sim/state.h"

/* Taking, holding and freeing hostages. */

void hostage_seize(game *game, actor *holder, actor *hostage, int32_t item);
void hostage_release(game *game, actor *either);

/* After a holder's turn: frees a hostage that it can no longer hold. Returns the hostage if it
 * must be moved, and where to; else NULL. */
actor *hostage_steer(game *game, actor *holder, point *to);

/* Adding, placing and removing actors. */

/* A new actor on free ground, or off the board if `at` is NOWHERE. An owner replaces the side.
 * NULL at ACTOR_LIMIT. */
actor *roster_spawn(game *game, int32_t kind, side side, dc_actor owner, point at);

/* Puts an actor on ground that nobody else holds. Nothing there is triggered. */
void roster_place(game *game, actor *actor, point at);

void roster_lift(game *game, actor *actor); /* off the board */

/* Gives an actor another kind's stats, at full HP. */
void roster_set_kind(game *game, actor *actor, int32_t kind);

void roster_join(game *game, actor *actor, side side);

/* Removes everyone but the player for whom `keep` is false. Pointers to actors go stale. */
void roster_forget(game *game, bool (*keep)(const struct game *, const actor *));

/* The same in two steps, for actors who are chosen one by one. A marked one is only off the board.
 */
void roster_mark_to_forget(game *game, actor *actor);
bool roster_is_marked(const actor *actor);
void roster_forget_marked(game *game);
void roster_index(game *game); /* fills the board's occupants and the list of the living */
void roster_set_occupant(game *game, point at, const actor *actor);

/* The actors round a place, at a cost that does not grow with the size of the game. */

enum { NEARBY_REACH = 20 }; /* steps, at most */

/* For LIST_EACH(actor *const, each, near). They are in order of arrival. */
typedef struct nearby {
    actor *const *items;
    int32_t count;
    actor *found[(2 * NEARBY_REACH + 1) * (2 * NEARBY_REACH + 1)];
} nearby;

/* Lists all of game->living who are within so many steps. It may list others too. */
nearby *nearby_find(nearby *near, const game *game, point centre, int steps);

/* EACH_NEAR(each, game, centre, steps) { ... }, where `each` points to a pointer to an actor. */
#define EACH_NEAR(name, game, centre, steps)                                                       \
    for (nearby name##s, *name##_once = nearby_find(&name##s, game, centre, steps); name##_once;   \
         name##_once = NULL)                                                                       \
        LIST_EACH (struct actor *const, name, name##s)

#endif
