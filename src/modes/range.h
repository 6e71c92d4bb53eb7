/* The range: a sandbox, and the tools that change it. Every change is a statement, so a scene is
 * always a script. */
#ifndef MODES_RANGE_H
#define MODES_RANGE_H

#include "modes/session.h"

enum { DRAFT_SIZE = 512, HINTED_TOOLS = 8 };

typedef struct sandbox sandbox;

typedef struct change {
    char *text;          /* one statement, with its block if it has one */
    bool opens, intends; /* `open` and `intend` were said after it */
    int64_t hits_seen;   /* the journal's hits_added before it */
} change;

/* A row of the table of tools in range.c. */
typedef struct tool {
    char key;
    const char *name, *about;
    const char *pattern;        /* "cure {who} {status}" */
    void (*then)(sandbox *box); /* instead of the pattern, or after it has been said */
    const char *hint;           /* for the few that the last row names */
} tool;

struct sandbox {
    practice practice;
    runner_setup setup; /* without callbacks */
    uint64_t seed;
    LIST(change) changes;
    int32_t fixed;     /* how many of them cannot be undone */
    int64_t hits_seen; /* before the command that is under way */

    struct tool_hint {
        rect area;
        int32_t key;
    } hints[HINTED_TOOLS]; /* as last drawn */

    /* The tool in use: its statement so far, and the rest of its pattern. */
    const tool *tool;
    char draft[DRAFT_SIZE];
    const char *pattern;
    const struct blank *blank; /* that is being asked for */
    int32_t picked;            /* from the last list */
};

/* Carries out each statement and keeps it; an expectation is only checked. One that is not fine
 * changes nothing. */
bool sandbox_say(sandbox *box, const char *text, problem *problem);

/* Plays the first so many changes on a fresh runner. */
void sandbox_replay(const sandbox *box, runner *runner, int32_t count);

/* The statements that settled the scene after a change, each with its newline. */
const char *sandbox_sequel(const change *change);

/* Attaches a game of its own, which lasts until another is attached. It opens on the first scenario
 * of a script, or on the data directory's range.play for NULL; leaving requests the title. Of the
 * set-up it takes all but the callbacks. After a failure the interface is as it was. */
bool range_open(ui *ui, const runner_setup *setup, const char *path, problem *problem);

/* Asks for the next blank of the tool in use or, after the last, carries out its statement. */
void blanks_fill(sandbox *box);

/* Shows the last use of an item, forecast under every mode. */
void compare_open(sandbox *box);

/* Asks for a file's name, and writes the scene there as a test. */
void export_open(sandbox *box);

#endif
