/* The names by which a script refers to actors. */
#ifndef SCRIPT_SCENARIO_NAMES_H
#define SCRIPT_SCENARIO_NAMES_H

#include "base/nearest.h"
#include "base/quantity.h"
#include "sim/state/state.h"

typedef struct named_actor {
    char name[sizeof(((actor *)0)->name)]; /* first, so that the struct is its own search key */
    dc_actor handle; /* kept after the actor is removed, since events still name it */
    point pin;       /* the tile that the script chose for it, or NOWHERE */
} named_actor;

/* The actors that the script has named. A zeroed table is empty. */
typedef struct name_table {
    LIST(named_actor *) in_order;
    void *by_name;               /* a tsearch() tree, since a script may name thousands */
    struct roll_call *roll_call; /* the game's actors, sorted for names_handle() */
} name_table;

void names_free(name_table *names);
void names_leave_game(name_table *names); /* the game has been replaced */
void names_add(name_table *names, const char *name, dc_actor handle);
named_actor *names_find(const name_table *names, const char *name); /* or NULL */

/* A name from the table or the game, a kind, or KIND.N; DC_NOBODY if it is none of them. */
dc_actor names_handle(const name_table *names, const game *game, const char *name);

bool names_is_kind(const content *content, const char *name); /* KIND or KIND.N */
void names_offer(const game *game, nearest *search);

/* For messages: its name, `world` or `nobody`. */
phrase names_phrase(const name_table *names, const game *game, dc_actor handle);

#endif
