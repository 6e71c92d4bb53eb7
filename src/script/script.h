/* A .play file as statements, and commands and actors as its words. dangerclose-play(5) describes
 * the language. */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include <stdio.h>

#include "base/list.h"
#include "base/problem.h"
#include "turn/command.h"

#define BLANKS " \t\v\f"

enum {
    SCRIPT_LIMIT = 64, /* MiB */
    STATEMENT_LIMIT = 4000000,
    LINE_SIZE = 8192, /* bytes, comment aside */
};

/* What the runner must keep during a statement, because it or a later one looks at it. */
enum need {
    NEEDS_EVENTS = 1 << 0,
    NEEDS_SCREEN = 1 << 1,
    NEEDS_NO_SWEEP = 1 << 2, /* the next statement is a `remove` */
};

typedef struct statement {
    const char *text; /* without its comment, and with single spaces between words */
    const char *body; /* the lines between `map`, `rules` or `resume` and `end`; otherwise NULL */
    int32_t line;
    unsigned needs;
} statement;

typedef struct script {
    char *name; /* for messages */
    char *text; /* what the statements point into */
    LIST(statement) statements;
} script;

/* A path of "-" is standard input. What a statement means depends on the rules in force, so it is
 * checked when it runs. A file must begin with a `scenario`; text in memory need not. After a
 * failure there is nothing to free. */
bool script_read(const char *path, script *script, problem *problem);
bool script_parse(const char *name, const char *text, size_t size, script *script,
                  problem *problem);
void script_free(script *script);

/* The length of the quoted text that starts here, quotes included; 0 if it is never closed. */
size_t script_quoted_length(const char *text);

/* Cuts the next line off a text, comment included. NULL at the end. */
char *script_take_line(char **rest);

/* Whether it begins with these whole words, in any letter case. */
bool statement_begins(const statement *statement, const char *words);
bool statement_is_expectation(const statement *statement);

/* The title of the scenario that a statement starts, or NULL if it starts none. */
const char *statement_title(const statement *statement);

/* The index of the first `scenario` after this statement, or the number of statements. */
int32_t script_scenario_end(const script *script, int32_t index);

/* Commands and actors in a script's words. */

typedef struct wording {
    char text[96];
} wording;

/* In quotes, if a statement would not otherwise read it as one word. */
wording name_wording(const char *text);

/* Writes the `load` statement that gives this content, unless a scenario has it without one. */
void content_write_loading(const content *content, FILE *out);

/* "throw frag 6,1" */
wording command_wording(const content *content, command command);

/* One word that names an actor, in quotes if need be: its own name, or "drowned.2" for the second
 * of a kind. */
wording actor_wording(const game *game, const actor *actor);

#endif
