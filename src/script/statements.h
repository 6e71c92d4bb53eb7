/* What the files behind runner.h share: the runner's state, and a function for each statement. */
#ifndef SCRIPT_STATEMENTS_H
#define SCRIPT_STATEMENTS_H

#include "script/cast.h"
#include "ui/ui.h"

enum {
    OPEN_FLOOR = 128,      /* tiles a side, without a map */
    OPEN_START = 4,        /* where `you` stand on it, both ways */
    EVENT_LIMIT = 1000000, /* from one statement, and before one block of expectations */
    RECENT_EVENTS = 12,    /* that a failure shows */
    ROLL_LIMIT = 1000,     /* forced and not yet made */
    WAIT_LIMIT = 100000,   /* turns that one statement may ask creatures to live through */
};

typedef struct forced_roll {
    int32_t purpose, result;
} forced_roll;

/* The events whose source, or target, falls in one bucket. Each link is an index plus 1. */
typedef struct chain {
    int32_t first, length;
} chain;

typedef struct chains {
    LIST(chain) buckets;
    LIST(int32_t) links;
} chains;

enum { BY_SOURCE, BY_TARGET, PARTIES };

/* The events that the next block of expectations sees. */
typedef struct window {
    LIST(game_event) events;
    bool closed; /* an expectation has run, so the next other statement empties it */
    chains chains[PARTIES];
} window;

struct runner {
    runner_setup setup;
    game *game;
    cast cast;
    LIST(forced_roll) rolls;

    unsigned needs; /* the present statement's */
    window window;
    game_event recent[RECENT_EVENTS]; /* a ring */
    int64_t event_count;

    ui *ui; /* NULL until a scenario needs it */
    skin skin;

    const char *caveat;
    int32_t agreed_turn; /* of the last hash that held, or -1 */
};

/* runner.c */

typedef enum statement_class { SETS_UP, ACTS, MAY_BE_REFUSED } statement_class;

typedef struct statement_form {
    const char *name;
    void (*run)(line *line);
    statement_class class;
} statement_form;

extern const statement_form statement_forms[]; /* ends with a NULL name; verb_forms has the rest */

/* Passes the game's events on to the screen, the window and the host, and clears them. */
void runner_flush(runner *runner);

/* The same but for the screen, which has seen them, and the clearing. */
void runner_collect(runner *runner);

/* Rejects a statement that has brought too many events since the count stood at `first`. */
void limit_events(line *line, int64_t first);

/* Rejects the line for an error of the library's. DC_ERROR_STATE is a refusal instead. */
void line_answer(line *line, dc_error error);

/* setup.c */
void do_seed(line *line);
void do_mode(line *line);
void do_set(line *line);
void do_rules(line *line);
void do_teams(line *line);
void do_campaign(line *line);
void do_district(line *line);
void do_give(line *line);
void do_grant(line *line);
void do_recorded(line *line);

/* ground.c */
void do_map(line *line);
void do_terrain(line *line);
void do_zone(line *line);
void do_loot(line *line);

/* actors.c */
void do_actor(line *line);
void do_adjust(line *line);
void do_remove(line *line);

/* commands.c */
int find_verb(const char *name); /* or -1 */
command take_command(line *line, verb verb);
void do_command(line *line, verb verb);

/* screen.c */
void screen_prepare(line *line);
void do_keys(line *line);
void expect_screen(line *line);

/* hits.c */
void do_hit(line *line);
void do_heal(line *line);
void do_afflict(line *line);
void do_witness(line *line);

/* probes.c */
void do_cure(line *line);
void do_invulnerable(line *line);
void do_combat(line *line);
void do_join(line *line);
void do_amends(line *line);
void do_start_revive(line *line);
void do_stop_revive(line *line);
void do_attempt(line *line);
void do_advance(line *line);

/* expect.c, expect_actor.c and expect_event.c */
void do_expect(line *line);
bool is_reserved_name(const char *name);
void expect_actor(line *line);
void expect_wound(line *line);
void expect_attempt(line *line);
void expect_event(line *line, bool wanted);

/* explain.c */

typedef struct event_line {
    char text[320];
} event_line;

/* As `expect event` would have it. */
event_line event_wording(const runner *runner, const game_event *event);

#endif
