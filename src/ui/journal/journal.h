/* The part of the interface that is saved with the game, so that a loaded game shows the same
 * screen. */
#ifndef UI_JOURNAL_JOURNAL_H
#define UI_JOURNAL_JOURNAL_H

#include "ui/journal/hit_history.h"
#include "ui/journal/message_log.h"

/* Ground that was in sight a few steps ago and is still drawn lit: the rows of a view, if any. */
typedef struct glow {
    point centre;
    LIST(int32_t) rows;
} glow;

typedef struct map_memory {
    point camera; /* the tile at the middle of the map */
    glow glow;
} map_memory;

typedef enum half { HALF_NONE, HALF_FIRST, HALF_SECOND } half;

/* How one half of a campaign that is played twice came out. */
typedef struct half_result {
    char mode[ID_SIZE];
    bool won;
    int32_t saved;
    char death[2 * LABEL_SIZE]; /* the first that the squad caused, as the screen told it */
    LIST(int32_t) deeds;        /* by deed */
} half_result;

typedef struct journal {
    message_log log;
    hit_history history;
    map_memory map;
    int32_t half;      /* that is being played */
    half_result first; /* during the second */
} journal;

/* A zeroed journal is empty, and schema_release() frees one. */
extern const schema journal_schema;

#endif
