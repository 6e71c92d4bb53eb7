/* Follows an escape sequence a byte at a time, so that it may arrive in pieces, and decodes mouse
 * reports. curses can decode those too, but it takes buttons 6 to 11 for 1 to 3, blocks on some,
 * and loses the columns past 223. */
#include "term/sequence.h"

#include <stdlib.h>
#include <string.h>

enum {
    OLD_OFFSET = 32, /* added to each number of the old form of report */
    MODIFIERS = 4 | 8 | 16,
    MOVED = 32,
    LEFT = 0,
    RIGHT = 2,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
};

void sequence_begin(sequence *sequence, sequence_kind kind, char introducer)
{
    *sequence = (struct sequence){kind, {'\033', introducer}, 2, introducer};
}

static bool ends_with(const sequence *sequence, int byte)
{
    if (sequence->kind == SEQUENCE_STRING)
        return byte == '\a' || (sequence->last == '\033' && byte == '\\');
    if (sequence->kind == SEQUENCE_OLD_MOUSE)
        return sequence->length == strlen("\033[Mbxy");
    /* rxvt ends its shifted keys with $, and the Linux console's function keys begin ESC [ [. */
    if (byte == '$')
        return !strpbrk(sequence->bytes, ";?");
    return byte >= '@' && (byte != '[' || sequence->length > strlen("\033[["));
}

bool sequence_take(sequence *sequence, int byte)
{
    if (sequence->length + 1 < sizeof sequence->bytes)
        sequence->bytes[sequence->length++] = (char)byte;
    if (strcmp(sequence->bytes, "\033[M") == 0)
        sequence->kind = SEQUENCE_OLD_MOUSE;
    bool whole = ends_with(sequence, byte);
    sequence->last = byte;
    if (whole)
        sequence->kind = SEQUENCE_NONE;
    return whole;
}

/* The button, the column and the row. False for a release, or for any other sequence. */
static bool read_report(const char *bytes, long numbers[3])
{
    bool old = strncmp(bytes, "\033[M", 3) == 0;
    if (!old && strncmp(bytes, "\033[<", 3) != 0)
        return false;
    const char *next = bytes + 3;
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        numbers[i] = old ? (unsigned char)next[i] - OLD_OFFSET : strtol(next, &end, 10);
        if (!old && *end != ";;M"[i])
            return false;
        next = old ? next : end + 1;
    }
    return numbers[0] >= 0 && numbers[1] > 0 && numbers[1] <= INT16_MAX && numbers[2] > 0 &&
           numbers[2] <= INT16_MAX;
}

bool sequence_to_mouse(const sequence *sequence, input *input)
{
    long numbers[3];
    if (!read_report(sequence->bytes, numbers))
        return false;
    *input = (struct input){.at = {(int32_t)numbers[1] - 1, (int32_t)numbers[2] - 1}};
    long button = numbers[0] & ~(long)MODIFIERS;
    input->type = button == LEFT         ? INPUT_CLICK
                  : button == RIGHT      ? INPUT_RIGHT_CLICK
                  : button == WHEEL_UP   ? INPUT_WHEEL_UP
                  : button == WHEEL_DOWN ? INPUT_WHEEL_DOWN
                                         : INPUT_HOVER;
    return input->type != INPUT_HOVER || (button >= MOVED && button < WHEEL_UP);
}
