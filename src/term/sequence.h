/* Reads what follows an ESC that curses did not know: mouse reports, replies and pastes. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "draw/input.h"

/* What the bytes so far are the start of. */
typedef enum sequence_kind {
    SEQUENCE_NONE,
    SEQUENCE_CONTROL,   /* ESC [ or ESC O, to a final letter */
    SEQUENCE_OLD_MOUSE, /* ESC [ M, and three bytes */
    SEQUENCE_STRING,    /* ESC ] and the like, to BEL or ESC \ */
} sequence_kind;

/* A zeroed one is between sequences. */
typedef struct sequence {
    sequence_kind kind;
    char bytes[32]; /* from the ESC on, as many as fit */
    size_t length;
    int last;
} sequence;

void sequence_begin(sequence *sequence, sequence_kind kind, char introducer);

/* Takes the next byte, and returns whether the sequence is now whole. */
bool sequence_take(sequence *sequence, int byte);

/* Of a whole one: whether it reports a click, a move or a turn of the wheel that the game uses. */
bool sequence_to_mouse(const sequence *sequence, input *input);

#endif
