/* One actor: how it stands, its stats, and what it seems to be. */
#ifndef SIM_ACTOR_H
#define SIM_ACTOR_H

#include "sim/state.h"

static inline const dc_actor_info *actor_info(const game *game, const actor *actor)
{
    return dc_get_actor(game->world, actor->handle);
}

static inline bool actor_is_player(const game *game, const actor *actor)
{
    return actor == game_player(game);
}

const char *actor_name(const game *game, const actor *actor); /* "Mara", "drowned" */
bool actor_has_trait(const game *game, const actor *actor, unsigned creature_traits);
bool actor_is_up(const game *game, const actor *actor);
bool actor_is_downed(const game *game, const actor *actor);
/* The fallen one of the revive that it is in, as either party; or NULL. */
const actor *actor_patient(const game *game, const actor *actor);
bool actors_are_hostile(const game *game, const actor *one, const actor *other);
bool actors_are_friendly(const game *game, const actor *one, const actor *other);

/* How it stands to the player now. A grudge against the player's team makes it hostile. */
side actor_side(const game *game, const actor *actor);
side actor_team(const game *game, const actor *actor); /* the same, ignoring grudges */

int32_t actor_hp(const game *game, const actor *actor);
int32_t actor_max_hp(const game *game, const actor *actor);

/* Whether nobody can move it: by a push, a swap or a lead. It is rooted, or trapped. */
bool actor_is_fixed(const game *game, const actor *actor);

/* Whether it can be on a tile with these terrain traits. */
bool actor_can_stand(const game *game, const actor *actor, unsigned traits);

/* The core's verdict if it forbids this act, else NULL. It changes nothing. */
const dc_verdict *actor_forbidden(const game *game, const actor *actor, dc_act act,
                                  const char *name);

/* Tells the core that the actor does this act now, and returns its verdict. */
const dc_verdict *actor_attempt(game *game, const actor *actor, dc_act act, const char *ability);

/* Puts off its next action by this much. What runs past the end of a turn is owed to the next. */
void actor_spend_time(game *game, actor *actor, dc_time span);

/* Whether it owes so much time that it loses this turn. */
static inline bool actor_is_recovering(const game *game, const actor *actor)
{
    return actor->ready_at >= game_turn_end(game);
}

/* An actor's stats and mana. */

/* Adds (times = 1) or takes away (-1) stats for good, as a level or a difficulty does.
 * It changes max HP, but neither HP nor the shield. */
void stats_add(game *game, actor *actor, const stats *stats, int times);

/* Gives the actor another kind. It keeps its HP, and whatever was added to the old kind's stats. */
void stats_change_kind(game *game, actor *actor, int32_t kind);

int32_t actor_mana(const game *game, const actor *actor);
int32_t actor_max_mana(const game *game, const actor *actor);
void stats_spend_mana(game *game, actor *actor, int32_t cost);

/* Actors as they seem. An enemy who wears the look of a harmless creature is taken for one, by the
 * player and by everyone on the player's side. For anyone else these give the truth. */

/* The kind that it passes for, or NO_REFERENCE if it is in no disguise. */
int32_t guise_of(const game *game, const actor *actor);

const creature *guise_kind(const game *game, const actor *actor);
const char *guise_name(const game *game, const actor *actor);
bool guise_is_named(const game *game, const actor *actor);
side guise_side(const game *game, const actor *actor);
side guise_team(const game *game, const actor *actor);
int32_t guise_hp(const game *game, const actor *actor);
int32_t guise_max_hp(const game *game, const actor *actor);

/* Whether a viewer is fooled by it. */
bool guise_fools(const game *game, const actor *viewer, const actor *actor);

/* What the viewer would say to actors_are_hostile(). All that the player is told goes by this. */
bool guise_seems_hostile(const game *game, const actor *viewer, const actor *actor);

/* Call when its statuses, kind or team may have changed. */
void guise_refresh(const game *game, actor *actor);

/* Ends its disguise, if it has one. */
void guise_drop(game *game, actor *actor);

#endif
