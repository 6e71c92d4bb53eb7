/* Builds the ground of a district or a board from its plan and the seed. */
#ifndef CAMPAIGN_MAPGEN_H
#define CAMPAIGN_MAPGEN_H

#include "base/random.h"
#include "content/content.h"
#include "sim/state.h"

/* Random draws from the content's lists, for the generator and for waves. */

/* Replaces `kinds` with the creatures of one crowd. `percent` scales its fixed enemies. */
void crowd_draw(const content *content, int32_t percent, random_stream *random, const crowd *crowd,
                reference_list *kinds);

/* One row of a list; NO_REFERENCE if it is empty. */
int32_t crowd_pick(random_stream *random, const reference_list *rows);

/* Builds the ground of a route or of a board. The generator knows nothing of the run: it fills the
 * board, and returns where things are. */

/* A creature that is not on the board until its site comes into view. */
typedef struct spawn {
    int32_t kind;
    int32_t errand;
    point at;
} spawn;

typedef LIST(spawn) spawn_list;

typedef struct site_map {
    int32_t piece; /* or NO_REFERENCE */
    point heart;
    point_list breaches;
    spawn_list spawns;
} site_map;

typedef struct district_map {
    point entrance, exit;       /* the exit is NOWHERE if the route ends in a task */
    site_map sites[CELL_LIMIT]; /* the route first, then the asides */
    int site_count;
} district_map;

/* Replaces the game's board with one that has its terrain, loot and zones, but nobody on it.
 * `crowds` is a percentage. The caller owns the lists in the result. */
district_map mapgen_generate(game *game, const district *district, int32_t crowds);

/* The same for one board, which is the result's only site. Its piece may be NO_REFERENCE. Its heart
 * is NOWHERE unless the piece has one, and its entrance is where the party is to be staged. */
district_map mapgen_board(game *game, const district *district, const stop *stop, int32_t piece,
                          int32_t crowds, random_stream *random);

#endif
