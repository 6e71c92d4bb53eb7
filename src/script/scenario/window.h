/* The events that the next block of expectations sees. */
#ifndef SCRIPT_SCENARIO_WINDOW_H
#define SCRIPT_SCENARIO_WINDOW_H

#include <stdio.h>

#include "base/list.h"
#include "sim/state/event.h"

/* A zeroed one is empty. */
typedef struct window {
    int32_t count;
    LIST(game_event) first;
    FILE *rest;  /* a temporary file, for the rare window that would fill the memory */
    bool failed; /* some of the rest could not be kept */
} window;

void window_add(window *window, const game_event *event);
void window_empty(window *window);
void window_free(window *window);

/* Call it with 0, 1, 2 and so on. False past the last. */
bool window_read(window *window, int32_t index, game_event *event);

#endif
