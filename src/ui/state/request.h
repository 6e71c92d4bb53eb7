/* What the interface asks of the program around it, which owns the games and the files. */
#ifndef UI_STATE_REQUEST_H
#define UI_STATE_REQUEST_H

#include "campaign/start.h"

typedef enum request_type {
    REQUEST_NONE,
    REQUEST_NEW_GAME, /* start, content */
    REQUEST_CONTINUE,
    REQUEST_PREVIOUS_SAVE,
    REQUEST_OTHER_RUN, /* index */
    REQUEST_TUTORIAL,
    REQUEST_PUZZLES,
    REQUEST_RANGE,
    REQUEST_REPLAY,    /* index */
    REQUEST_GAME_OVER, /* the run has just ended, and the end screen is open */
    REQUEST_TITLE,
    REQUEST_SAVE_AND_EXIT,
    REQUEST_QUIT,
} request_type;

typedef struct request {
    request_type type;
    run_start start;
    const struct content *content; /* of the campaign */
    int32_t index;
} request;

#endif
