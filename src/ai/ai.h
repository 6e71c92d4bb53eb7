/* The creatures' decisions, and the ways that the player's explore and travel share with them. */
#ifndef AI_AI_H
#define AI_AI_H

#include "sim/state.h"

/* Chooses a standing creature's act, through acts_commit(). If it commits to none, it waits. */
void ai_act(game *game, actor *self);

/* A noise at a place, heard within so many tiles, or half as many through a wall. */
bool ai_can_hear(const game *game, const actor *self, point at, int tiles);
void ai_hear(game *game, point at, int tiles);

/* A hostile struck it from there. */
void ai_provoke(game *game, actor *self, point from);

/* What creatures learn from one of the core's events: who struck them, and that spells come back.
 */
void ai_note_event(game *game, const dc_event *event);

struct ai_cache *ai_cache_new(void);
void ai_cache_free(struct ai_cache *cache);

/* The next step of the player's over remembered ground, around seen zones and fuses: towards a
 * place, or towards the nearest loot or unexplored ground. False when there is none. `route` starts
 * empty, and keeps the rest of the way between calls, so that it changes only when it is blocked.
 */
bool ai_travel(const game *game, point goal, point_list *route, direction *step);
bool ai_explore(const game *game, direction *step);

/* The aims of an item that are worth offering to the player, the best safe one first. */
void ai_suggest_aims(const game *whole, int32_t row, point_list *aims);

#endif
