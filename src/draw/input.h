/* Keys and the mouse, free of any terminal, and the names that files and scripts give to keys. */
#ifndef DRAW_INPUT_H
#define DRAW_INPUT_H

#include "base/point.h"

/* A key is a character's code point or one of these. */
enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CENTRE, /* of the keypad */
    PRESS_BACK_TAB,
    PRESS_INSERT,
    PRESS_DELETE,
    PRESS_F1,
    PRESS_F12 = PRESS_F1 + 11,
};

#define PRESS_CONTROL(letter) ((letter)&0x1f)

typedef enum input_type {
    INPUT_KEY,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_HOVER,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
} input_type;

typedef struct input {
    input_type type;
    int32_t key; /* PRESS_NONE for the mouse */
    point at;    /* the mouse's cell */
    bool pasted; /* so it is text, and never a command */
} input;

static inline input input_key(int32_t key)
{
    return (input){.type = INPUT_KEY, .key = key};
}

/* "a", "A", "Enter", "Esc", "Space", "Tab", "Shift-Tab", "Up", "PgDn", "F1", "Ctrl-P". Letter case
 * matters only in a single character. PRESS_NONE if it is no key. */
int32_t key_parse(const char *name);

typedef struct key_label {
    char text[12];
} key_label;

key_label key_name(int32_t key);

/* Takes the next input from a text such as "tb<Tab><Enter><Click 10,4>", where "<Less>" is '<'
 * and the mouse also has RightClick and Hover. False at the end, and at a name that is none:
 * `*text` is then left at its '<'. */
bool input_read(const char **text, input *input);

#endif
