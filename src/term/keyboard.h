/* Turns what curses reads into the interface's keys and mouse events. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "ui/keys/input.h"

typedef enum reading {
    READ_NOTHING,
    READ_UNKNOWN, /* a key or report that the game has no name for */
    READ_INPUT,
    READ_RESIZE,
} reading;

void keyboard_start(bool mouse);

/* Turns reports of mouse movement on or off. curses asks the terminal only for clicks. */
void keyboard_track_mouse(bool on);

/* Never waits. */
reading keyboard_read(input *input);

#endif
