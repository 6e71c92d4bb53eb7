/* The state of a running scenario: its game, its names and its events. */
#ifndef SCRIPT_SCENARIO_H
#define SCRIPT_SCENARIO_H

#include <stdio.h>

#include "base/list.h"
#include "base/quantity.h"
#include "base/text.h"
#include "sim/state.h"
#include "store/shelf.h"
#include "ui/ui_state.h"

/* What a host gives the runner, and what it gets back for each statement. */

struct script_note;

/* Whatever it points to must outlive the runner. */
typedef struct runner_setup {
    const content *content;
    const dc_world *rules; /* each scenario starts under a copy */
    const char *data;      /* the data directory: for sample rules, and the look of the screen */

    /* The rest is optional. */
    shelf *shelf;                  /* for `load`, and the overlays of mods */
    const uint64_t *seed;          /* that scenarios start with, instead of 1 */
    const char *difficulty, *hero; /* of a `campaign` that names none */
    void *context;

    /* The game has been replaced, by a `fresh` one or by a reload. The old one is freed next. */
    void (*on_game)(void *context, game *game, bool fresh);

    /* game->events holds new events. One statement may cause several calls, or none. */
    void (*on_events)(void *context, const game *game);
    /* A statement says what it is about to do or test; see script_note in line.h. */
    void (*on_note)(void *context, const struct script_note *note);
    /* Has the last word on a roll. `forced` is the script's result, or 0; so is what it returns. */
    int32_t (*on_roll)(void *context, const dc_roll_info *roll, int32_t forced);
} runner_setup;

/* From best to worst. */
typedef enum verdict {
    VERDICT_FINE,
    VERDICT_FAILED, /* an expectation did not hold, or the game refused a command */
    VERDICT_BAD,    /* the statement makes no sense */
} verdict;

/* The names by which a script refers to actors. */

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

void names_add(name_table *names, const char *name, dc_actor handle);
named_actor *names_find(const name_table *names, const char *name); /* or NULL */

/* A name from the table or the game, a kind, or KIND.N; DC_NOBODY if it is none of them. */
dc_actor names_handle(const name_table *names, const game *game, const char *name);

bool names_is_kind(const content *content, const char *name); /* KIND or KIND.N */
void names_offer(const game *game, nearest *search);

/* For messages: its name, `world` or `nobody`. */
phrase names_phrase(const name_table *names, const game *game, dc_actor handle);

/* The events that the next block of expectations sees. */

/* A zeroed one is empty. */
typedef struct window {
    int32_t count;
    LIST(game_event) first;
    FILE *rest;  /* a temporary file, for the rare window that would fill the memory */
    bool failed; /* some of the rest could not be kept */
} window;

/* Call it with 0, 1, 2 and so on. False past the last. */
bool window_read(window *window, int32_t index, game_event *event);

/* The state of the scenario that is being run, which statements read and change. */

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
    dc_dice dice;
    dc_cause launched;  /* by the last `launch`; its instigator is nobody until there is one */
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
