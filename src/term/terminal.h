/* The terminal: shows a canvas, and waits for keys, the mouse, resizes and signals. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/problem.h"
#include "draw/canvas.h"
#include "draw/input.h"

typedef struct terminal terminal;

typedef enum terminal_event {
    TERMINAL_INPUT,
    TERMINAL_TIMEOUT,
    TERMINAL_RESIZED,
    TERMINAL_ENDED, /* by a signal or a hang-up: save and exit. Every later wait says the same */
} terminal_event;

/* Takes over the screen; a process does this once. NULL, with the screen untouched, if there is no
 * terminal or it cannot move its cursor. The terminal is restored on every exit except SIGKILL. */
terminal *terminal_open(bool mouse, problem *problem);
void terminal_close(terminal *terminal); /* NULL is allowed */

int terminal_colours(const terminal *terminal); /* 0 under NO_COLOR */
bool terminal_is_unicode(void);
point terminal_size(void);

void terminal_show(terminal *terminal, const canvas *frame);

/* Sleeps for up to `timeout` ms, or for ever if that is negative. Ctrl-Z and Ctrl-L are dealt with
 * here. */
terminal_event terminal_wait(terminal *terminal, int timeout, input *input);

#endif
