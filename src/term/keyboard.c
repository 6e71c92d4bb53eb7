/* Turns what curses reads into the interface's keys and mouse events.
 *
 * curses decodes the escape sequences that terminfo lists, and the common ones added here. Tables
 * map its key codes and mouse states to those of ui/input.h. Any other sequence is discarded. */
#include "term/keyboard.h"

#include "base/list.h"

#define key_name curses_key_name /* ui/input.h has a function of the same name */
#include <curses.h>
#include <stdio.h>

enum { ESCAPE_DELAY = 25 }; /* ms to wait for the rest of a sequence */

static const struct {
    int code;
    int32_t key;
} named_keys[] = {
    {KEY_UP, PRESS_UP},
    {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},
    {KEY_RIGHT, PRESS_RIGHT},
    {KEY_HOME, PRESS_HOME},
    {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP},
    {KEY_NPAGE, PRESS_PAGE_DOWN},
    {KEY_A1, PRESS_HOME},
    {KEY_C1, PRESS_END},
    {KEY_A3, PRESS_PAGE_UP},
    {KEY_C3, PRESS_PAGE_DOWN},
    {KEY_B2, PRESS_CENTRE},
    {KEY_BEG, PRESS_CENTRE},
    {KEY_ENTER, PRESS_ENTER},
    {KEY_BTAB, PRESS_BACK_TAB},
    {KEY_IC, PRESS_INSERT},
    {KEY_DC, PRESS_DELETE},
    {KEY_BACKSPACE, PRESS_BACKSPACE},
};

/* Many terminals send these, even when their terminfo entry lists others. */
static const struct {
    int code;
    const char *sequences[4];
} usual_sequences[] = {
    {KEY_UP, {"\033[A", "\033OA"}},
    {KEY_DOWN, {"\033[B", "\033OB"}},
    {KEY_RIGHT, {"\033[C", "\033OC"}},
    {KEY_LEFT, {"\033[D", "\033OD"}},
    {KEY_HOME, {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {KEY_END, {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {KEY_PPAGE, {"\033[5~"}},
    {KEY_NPAGE, {"\033[6~"}},
    {KEY_B2, {"\033[E", "\033OE", "\033[G"}},
    {KEY_BTAB, {"\033[Z"}},
    {KEY_ENTER, {"\033OM"}},
};

/* In application mode the keypad sends ESC O and a letter: these, from 'j' on. */
static const char keypad_characters[] = "*+,-./0123456789";

static const struct {
    mmask_t state;
    input_type type;
} mouse_events[] = {
    {BUTTON1_PRESSED, INPUT_CLICK},       {BUTTON3_PRESSED, INPUT_RIGHT_CLICK},
    {BUTTON4_PRESSED, INPUT_WHEEL_UP},    {BUTTON5_PRESSED, INPUT_WHEEL_DOWN},
    {REPORT_MOUSE_POSITION, INPUT_HOVER},
};

static void define_sequences(void)
{
    for (int row = 0; row < COUNT_OF(usual_sequences); row++)
        for (int i = 0; i < COUNT_OF(usual_sequences[row].sequences); i++)
            if (usual_sequences[row].sequences[i])
                define_key(usual_sequences[row].sequences[i], usual_sequences[row].code);
    for (int i = 0; keypad_characters[i]; i++)
        define_key((const char[]){'\033', 'O', (char)('j' + i), '\0'}, keypad_characters[i]);
}

void keyboard_start(bool mouse)
{
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY);
    define_sequences();
    if (mouse) {
        mmask_t wanted = BUTTON1_RELEASED | BUTTON3_RELEASED;
        for (int i = 0; i < COUNT_OF(mouse_events); i++)
            wanted |= mouse_events[i].state;
        mousemask(wanted, NULL);
        mouseinterval(0);
    }
}

void keyboard_track_mouse(bool on)
{
    if (!has_mouse())
        return;
    fputs(on ? "\033[?1003h" : "\033[?1003l", stdout);
    fflush(stdout);
}

/* One KEY_MOUSE can stand for several events, such as a tap's press and release. Takes the one that
 * comes first in mouse_events. */
static bool read_mouse(input *input)
{
    int best = COUNT_OF(mouse_events);
    for (MEVENT event; getmouse(&event) == OK;) {
        for (int i = 0; i < best; i++) {
            if (event.bstate & mouse_events[i].state) {
                *input = (struct input){.type = mouse_events[i].type, .at = {event.x, event.y}};
                best = i;
            }
        }
    }
    return best < COUNT_OF(mouse_events);
}

static int32_t function_key(int code)
{
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return PRESS_F1 + code - KEY_F(1);
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].code == code)
            return named_keys[i].key;
    return PRESS_NONE;
}

/* Called after ESC. If an unknown sequence follows, discards it, so that its characters are not
 * taken for commands. */
static int32_t escape_or_nothing(void)
{
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR)
            ungetch(next);
        return PRESS_ESCAPE;
    }
    do
        next = getch();
    while (next >= ' ' && next < '@');
    return PRESS_NONE;
}

static int32_t character_key(wint_t character)
{
    if (character == '\033')
        return escape_or_nothing();
    if (character == '\r')
        return PRESS_ENTER;
    return character == '\b' ? PRESS_BACKSPACE : (int32_t)character;
}

reading keyboard_read(input *input)
{
    wint_t code;
    int kind = get_wch(&code);
    if (kind == ERR)
        return READ_NOTHING;
    bool named = kind == KEY_CODE_YES;
    if (named && code == KEY_RESIZE)
        return READ_RESIZE;
    if (named && code == KEY_MOUSE && read_mouse(input))
        return READ_INPUT;
    *input = input_key(named ? function_key((int)code) : character_key(code));
    return input->key == PRESS_NONE ? READ_UNKNOWN : READ_INPUT;
}
