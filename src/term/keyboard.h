/* Turns what curses reads into the interface's keys and mouse events. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "draw/input.h"

typedef enum reading {
    READ_NOTHING,
    READ_UNKNOWN, /* a key or report that the game has no name for */
    READ_INPUT,
    READ_RESIZE,
} reading;

void keyboard_start(bool mouse);

/* Whether TERM names it, directly or through a multiplexer, as "screen.linux" does. */
bool keyboard_is_linux_console(void);

/* Asks the terminal to report the mouse and to mark pastes, or to stop. */
void keyboard_ask_for_reports(bool on);

/* Throws away whatever is waiting to be read. */
void keyboard_discard(void);

/* After reports have been turned off: throws away those that are still on their way too. */
void keyboard_drain(void);

/* Waits only for the rest of a key that has begun. */
reading keyboard_read(input *input);

#endif
