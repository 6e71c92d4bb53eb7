/* Commands and actors in a script's words. */
#ifndef SCRIPT_SYNTAX_WORDING_H
#define SCRIPT_SYNTAX_WORDING_H

#include <stdio.h>

#include "sim/turn/command.h"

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
