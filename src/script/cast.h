/* The actors of a scenario by name, and where they stand. */
#ifndef SCRIPT_CAST_H
#define SCRIPT_CAST_H

#include "script/line.h"

typedef struct member {
    char name[sizeof(((actor *)0)->name)];
    dc_actor handle; /* kept once it is stale, since events still name it */
    point pin;       /* the tile that the script chose for it, or NOWHERE */
} member;

/* Those whom the script has named. A zeroed cast is empty. */
typedef struct cast {
    LIST(member) members;
    LIST(int32_t) slots; /* a hash table of indices into members, plus 1 */
    int32_t next_tile;   /* how far the search for free ground has come */
} cast;

void cast_free(cast *cast);
void cast_add(cast *cast, const char *name, dc_actor handle);
member *cast_find(const cast *cast, const char *name); /* or NULL */

/* A name from the cast or the game, a kind, or KIND.N; DC_NOBODY if it is none of them. */
dc_actor find_handle(const line *line, const char *name);

bool names_a_kind(const line *line, const char *name);
void offer_actors(const line *line, nearest *search);

/* `world`, or anyone who is or was in the scenario. */
dc_actor take_handle(line *line);

/* Someone in the game; on a spoilt line, the player. */
actor *take_actor(line *line);

/* The same, or DC_ENVIRONMENT for `world`. */
dc_actor take_instigator(line *line);

/* X,Y or an actor's name. A tile must be on the board; a place may be beyond it. */
point take_place(line *line);
point take_tile(line *line);

/* Puts an actor on a tile, and moves whoever stood there by no choice of the script's. */
void cast_pin(line *line, actor *actor, point at);

/* Puts an actor on the next free ground. It stays off the board if there is none. */
void cast_seat(line *line, actor *actor);

/* Whether cast_pin() may use a tile. If not, the line is rejected. */
bool cast_may_pin(line *line, const actor *actor, point at);

/* For messages: its name, `world` or `nobody`. */
phrase handle_phrase(const runner *runner, dc_actor handle);

#endif
