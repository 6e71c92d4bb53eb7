/* The range's scene, kept as the statements that made it, and the state of the tool in use. */
#ifndef MODES_RANGE_SANDBOX_H
#define MODES_RANGE_SANDBOX_H

#include "modes/practice.h"

enum { DRAFT_SIZE = 512, HINTED_TOOLS = 8 };

typedef struct sandbox sandbox;

typedef struct change {
    char *text;          /* one statement, with its block if it has one */
    bool opens, intends; /* `open` and `intend` were said after it */
    int64_t hits_seen;   /* the journal's hits_added before it */
} change;

/* A row of the table in tools.c. */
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
    int32_t picked; /* from the last list */
};

sandbox *sandbox_new(const runner_setup *setup);
void sandbox_free(sandbox *box);

/* Carries out a statement and keeps it; an expectation is only checked. One that is not fine
 * changes nothing. */
bool sandbox_step(sandbox *box, const script *script, int32_t index, problem *problem);
bool sandbox_say(sandbox *box, const char *text, problem *problem);

/* Opens a small board, and has every creature show its act. It counts as part of the last change.
 */
void sandbox_settle(sandbox *box);

/* Keeps a command that the game has already carried out. */
void sandbox_note(sandbox *box, command command);

/* Goes back to before one of the changes, and drops it and all after it. */
void sandbox_rewind(sandbox *box, int32_t count);

/* Plays the first so many changes on a fresh runner. */
void sandbox_replay(const sandbox *box, runner *runner, int32_t count);

/* The statements that settled the scene after a change, each with its newline. */
const char *sandbox_sequel(const change *change);

#endif
