/* A charge going off, and the chain reactions that follow. */
#ifndef COMBAT_BLAST_H
#define COMBAT_BLAST_H

#include "sim/state.h"

/* A charge goes off in three steps: begin, reach tiles and strike actors, finish. */
void blast_begin(game *game);

void blast_reach(game *game, point at);
void blast_strike(game *game, const charge *charge, actor *target);
bool blast_has_struck(const game *game, const actor *actor);
void blast_spread(game *game, const charge *charge); /* step two of a burst or a cone */
void blast_finish(game *game, const charge *charge);
void blast_announce(game *game, const charge *charge); /* emits EVENT_BURST */

/* A chain reaction: the item, unless it is NO_REFERENCE, goes off when the queue is drained. */
void blast_queue(game *game, int32_t item, const dc_cause *cause, point at);
void blast_drain_queue(game *game);

void blast_set_off(game *game, const charge *thrown); /* a lobbed charge, and all that follows */

/* A push: which way, and for how many tiles. */
typedef struct shove {
    direction way;
    int tiles;
} shove;

/* What a charge's push of so many tiles comes to, for someone at a place. */
shove blast_shove(const game *game, const charge *charge, point at, int tiles);

/* The charge of an item that something else sets off. */
charge blast_chained(const game *game, int32_t item, const dc_cause *cause, point at);

/* Notes where a turn's actions went, for its forecast. These do nothing unless game->trace is on.
 */

void trace_tile(game *game, const dc_cause *cause, point at, tile_use use);
void trace_path(game *game, const dc_cause *cause, const point *tiles, int count);
void trace_area(game *game, const dc_cause *cause, int32_t first); /* of game->blast.reached */

/* A tile on which the action would touch someone, if anyone were there. */
void trace_glance(game *game, const dc_cause *cause, point at);

/* Answering the core's events. */

/* Logs and answers the core's events. What they set off is only queued. */
void aftermath_take_events(game *game);

/* After calls straight into the world: takes in its events and answers them (the dead leave the
 * board, bloaters burst), then updates the player's sight. It pushes nobody. */
void aftermath_settle(game *game);

#endif
