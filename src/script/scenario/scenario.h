/* The state of the scenario that is being run, which statements read and change. */
#ifndef SCRIPT_SCENARIO_SCENARIO_H
#define SCRIPT_SCENARIO_SCENARIO_H

#include "script/scenario/host.h"
#include "script/scenario/names.h"
#include "script/scenario/window.h"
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

/* What the `hook` statement does to each amount. */
typedef struct mitigation {
    bool is_set;
    int32_t percent, plus;
} mitigation;

typedef struct scenario {
    const runner_setup *setup;
    game *game;
    ui *ui;                 /* NULL until a statement needs the screen */
    int32_t statements_run; /* the present one included */
    unsigned needs;         /* of the present statement */
    name_table names;
    int32_t tiles_tried;     /* by the search for free ground */
    LIST(forced_roll) rolls; /* waiting for the game to make them */
    mitigation hook;
    dc_outcome outcome; /* of the last `hit` or `heal`; its target is nobody until there is one */

    window window;
    bool window_closed; /* an expectation has run, so the next action empties the window */
    game_event recent[RECENT_EVENTS]; /* a ring */
    int64_t event_count;
    int64_t earlier_events; /* of those, the ones before the present statement */
    char caveat[160];       /* see runner_caveat() */
    bool mode_was_chosen;   /* by a statement, so a campaign keeps it in every district */
    bool is_recording;      /* it has a `recorded` statement */
    bool is_foreign;        /* which names another release, so its hashes mean nothing here */
    int32_t agreed_turn;    /* of the last hash that held, or -1 */
} scenario;

/* Starts again with the player alone on an open floor. The first time, only `setup` is set. */
void scenario_restart(scenario *scenario);
void scenario_free(scenario *scenario);

/* Takes over a game, tells the screen and the host, and frees the old one. */
void scenario_replace_game(scenario *scenario, game *next, bool fresh);

/* Gives the game this mitigation hook, and any game that replaces it. */
void scenario_set_hook(scenario *scenario, mitigation hook);

/* Three steps, each of which includes the one before. `note` adds the game's events to the recent
 * ones, and to the window if `keep`; `collect` also tells the host; `flush` also shows them on the
 * screen and clears them from the game. */
void scenario_note_events(scenario *scenario, bool keep);
void scenario_collect_events(scenario *scenario);
void scenario_flush_events(scenario *scenario);

void scenario_empty_window(scenario *scenario);

/* Whether the present statement has brought more than EVENT_LIMIT events. */
bool scenario_is_flooded(const scenario *scenario);

/* Starts the game again under other content and rules, as scenario_restart() leaves it. */
void scenario_load(scenario *scenario, const content *content, const dc_world *rules);

#endif
