/* The state of the scenario that is being run, which statements read and change. */
#ifndef SCRIPT_SCENARIO_SCENARIO_H
#define SCRIPT_SCENARIO_SCENARIO_H

#include "script/scenario/host.h"
#include "script/scenario/names.h"
#include "ui/ui.h"

enum {
    OPEN_FLOOR = 128,      /* tiles a side, without a map */
    OPEN_START = 4,        /* the player's x and y on that floor */
    EVENT_LIMIT = 1000000, /* from one statement, and before one block of expectations */
    RECENT_EVENTS = 12,    /* that a failure shows */
    WAIT_LIMIT = 100000,   /* turns that one statement may play */
};

typedef struct forced_roll {
    int32_t purpose, result;
} forced_roll;

typedef struct scenario {
    const runner_setup *setup;
    game *game;
    ui *ui;         /* NULL until a statement needs the screen */
    unsigned needs; /* of the present statement */
    name_table names;
    int32_t tiles_tried;     /* by the search for free ground */
    LIST(forced_roll) rolls; /* waiting for the game to make them */

    LIST(game_event) window; /* the events that the next block of expectations sees */
    bool window_closed;      /* an expectation has run, so the next action empties the window */
    game_event recent[RECENT_EVENTS]; /* a ring */
    int64_t event_count;

    const char *caveat;  /* see runner_caveat() */
    int32_t agreed_turn; /* of the last hash that held, or -1 */
} scenario;

/* Starts again with the player alone on an open floor. The first time, only `setup` is set. */
void scenario_restart(scenario *scenario);
void scenario_free(scenario *scenario);

/* Takes over a game, tells the screen and the host, and frees the old one. */
void scenario_replace_game(scenario *scenario, game *next, bool fresh);

/* Three steps, each of which includes the one before. `note` adds the game's events to the recent
 * ones, and to the window if `keep`; `collect` also tells the host; `flush` also shows them on the
 * screen and clears them from the game. */
void scenario_note_events(scenario *scenario, bool keep);
void scenario_collect_events(scenario *scenario);
void scenario_flush_events(scenario *scenario);

void scenario_empty_window(scenario *scenario);

#endif
