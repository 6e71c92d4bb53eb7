/* Turns what curses reads into the interface's keys and mouse events.
 *
 * curses decodes the keys that terminfo lists, and the common ones added here. A table maps its
 * codes to those of draw/input.h. Any other escape sequence is followed here, and unless it is
 * a mouse report it is discarded, so that its characters are never taken for commands. So is a key
 * that comes on the heels of an ESC, which is how terminals send it with Alt.
 *
 * Input is read a byte at a time: an old mouse report is not text, and get_wch() cannot tell bytes
 * that are no character from no input at all. */
#include "term/keyboard.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

#include "base/list.h"
#include "base/stopwatch.h"
#include "base/text.h"

#define key_name curses_key_name /* draw/input.h has a function of the same name */
#include <curses.h>

/* ---- Sequences ------------------------------------------------------------------------------- */
/* Follows an escape sequence a byte at a time, so that it may arrive in pieces, and decodes mouse
 * reports. curses can decode those too, but it takes buttons 6 to 11 for 1 to 3, blocks on some,
 * and loses the columns past 223. */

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

enum {
    OLD_OFFSET = 32, /* added to each number of the old form of report */
    MODIFIERS = 4 | 8 | 16,
    MOVED = 32,
    LEFT = 0,
    RIGHT = 2,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
};

static void sequence_begin(sequence *sequence, sequence_kind kind, char introducer)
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

/* Takes the next byte, and returns whether the sequence is now whole. */
static bool sequence_take(sequence *sequence, int byte)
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

/* Of a whole one: whether it reports a click, a move or a turn of the wheel that the game uses. */
static bool sequence_to_mouse(const sequence *sequence, input *input)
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

/* ---- Keys ------------------------------------------------------------------------------------ */

/* In ms. */
enum {
    ESCAPE_DELAY = 50,    /* after which an ESC by itself is the Escape key, unless ESCDELAY says */
    LATE_SEQUENCE = 500,  /* within which it may still turn out to have begun a sequence */
    LOST_SEQUENCE = 2000, /* of silence, after which the rest of one is no longer awaited */
    LONGEST_DRAIN = 500,
};

/* There is one keyboard, as there is one curses. */
static struct {
    bool takes_reports, wants_mouse;
    sequence sequence;
    bool with_alt;       /* an ESC came just before the character or sequence that is being read */
    mbstate_t character; /* the bytes of one that is not yet whole */
    bool pasting;
    bool after_escape; /* the last thing read was the Escape key */
    bool after_pause;  /* the last read found nothing */
    int64_t read_at;
} keyboard;

static const struct {
    int code;
    int32_t key;
    const char *sequences[4]; /* many terminals send these, even if their terminfo lists others */
} named_keys[] = {
    {KEY_UP, PRESS_UP, {"\033[A", "\033OA"}},
    {KEY_DOWN, PRESS_DOWN, {"\033[B", "\033OB"}},
    {KEY_LEFT, PRESS_LEFT, {"\033[D", "\033OD"}},
    {KEY_RIGHT, PRESS_RIGHT, {"\033[C", "\033OC"}},
    {KEY_HOME, PRESS_HOME, {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {KEY_END, PRESS_END, {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {KEY_PPAGE, PRESS_PAGE_UP, {"\033[5~"}},
    {KEY_NPAGE, PRESS_PAGE_DOWN, {"\033[6~"}},
    {KEY_A1, PRESS_HOME, {0}},
    {KEY_C1, PRESS_END, {0}},
    {KEY_A3, PRESS_PAGE_UP, {0}},
    {KEY_C3, PRESS_PAGE_DOWN, {0}},
    {KEY_B2, PRESS_CENTRE, {"\033[E", "\033OE", "\033[G"}},
    {KEY_BEG, PRESS_CENTRE, {0}},
    {KEY_ENTER, PRESS_ENTER, {"\033OM"}},
    {KEY_BTAB, PRESS_BACK_TAB, {"\033[Z"}},
    {KEY_IC, PRESS_INSERT, {0}},
    {KEY_DC, PRESS_DELETE, {0}},
    {KEY_BACKSPACE, PRESS_BACKSPACE, {0}},
};

/* In application mode the keypad sends ESC O and a letter: these, from 'j' on. Its 1 to 9 are
 * directions, since the digits themselves pick grenades. */
static const int keypad_codes[] = {'*',       '+',      ',',      '-',       '.',      '/',
                                   '0',       KEY_END,  KEY_DOWN, KEY_NPAGE, KEY_LEFT, KEY_B2,
                                   KEY_RIGHT, KEY_HOME, KEY_UP,   KEY_PPAGE};

static void define_sequences(void)
{
    for (int row = 0; row < COUNT_OF(named_keys); row++)
        for (int i = 0; i < COUNT_OF(named_keys[row].sequences); i++)
            if (named_keys[row].sequences[i])
                define_key(named_keys[row].sequences[i], named_keys[row].code);
    for (int i = 0; i < COUNT_OF(keypad_codes); i++)
        define_key((const char[]){'\033', 'O', (char)('j' + i), '\0'}, keypad_codes[i]);
}

/* Otherwise Ctrl-S would stop the screen while keys went on playing turns. */
static void turn_off_flow_control(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

bool keyboard_is_linux_console(void)
{
    return strstr(termname(), "linux") != NULL;
}

void keyboard_start(bool mouse)
{
    const char *delay = getenv("ESCDELAY"); /* curses has read it, if it is a number */
    if (!delay || !*delay || delay[strspn(delay, "0123456789")])
        set_escdelay(ESCAPE_DELAY);
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    define_sequences();
    define_key(NULL, KEY_MOUSE);
    define_key("\177", 0);      /* DEL is also the number 95 in an old mouse report */
    define_key("\033[200~", 0); /* some terminfo entries list the marks of a paste as keys */
    define_key("\033[201~", 0);
    turn_off_flow_control();
    /* A terminal that has a mouse is modern enough for the rest. The Linux console only says so. */
    keyboard.takes_reports = tigetstr("kmous") && !keyboard_is_linux_console();
    keyboard.wants_mouse = mouse;
}

static void send(const char *text)
{
    if (write(STDOUT_FILENO, text, strlen(text)) < 0)
        keyboard.takes_reports = false;
}

/* 2004 marks pastes, 1000 reports clicks, 1003 reports moves, and 1006 writes both in decimal. */
void keyboard_ask_for_reports(bool on)
{
    if (keyboard.takes_reports)
        send(on ? "\033[?2004h" : "\033[?2004l");
    if (keyboard.takes_reports && keyboard.wants_mouse)
        send(on ? "\033[?1006h\033[?1000h\033[?1003h" : "\033[?1003l\033[?1000l\033[?1006l");
}

/* A terminal answers in order, so once it has said where its cursor is, no report is left. */
void keyboard_drain(void)
{
    if (keyboard.takes_reports && keyboard.wants_mouse && tcgetpgrp(STDIN_FILENO) == getpgrp()) {
        struct pollfd terminal = {STDIN_FILENO, POLLIN, 0};
        int64_t deadline = milliseconds_now() + LONGEST_DRAIN;
        char last = 0;
        send("\033[6n");
        for (char byte; milliseconds_now() < deadline && poll(&terminal, 1, LONGEST_DRAIN) > 0 &&
                        read(STDIN_FILENO, &byte, 1) == 1 &&
                        (byte != 'R' || last < '0' || last > '9');)
            last = byte;
    }
    tcflush(STDIN_FILENO, TCIFLUSH);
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

/* The next byte or key, if it comes as quickly as a terminal sends the parts of a sequence. */
static int peek(void)
{
    timeout(get_escdelay());
    int next = getch();
    nodelay(stdscr, TRUE);
    if (next != ERR)
        ungetch(next);
    return next;
}

static bool is_one_of(int byte, const char *bytes)
{
    return byte > 0 && byte < 0x80 && strchr(bytes, byte);
}

/* What terminals send after ESC [ or ESC O, less the keys that a player is likely to type there. */
static bool may_go_on(int byte)
{
    return is_one_of(byte, "0123456789<>?ABCDEFHMPQRSZ");
}

/* Begins the sequence, if any, that a byte after an ESC introduces. These bytes are keys too, so a
 * string must go on as a terminal's would, and so must any sequence whose ESC came by itself. */
static bool begin_sequence(int introducer, bool late)
{
    if (is_one_of(introducer, "[O") && (!late || may_go_on(peek())))
        sequence_begin(&keyboard.sequence, SEQUENCE_CONTROL, (char)introducer);
    else if (is_one_of(introducer, "]P_^") && is_one_of(peek(), "0123456789>!$+G"))
        sequence_begin(&keyboard.sequence, SEQUENCE_STRING, (char)introducer);
    return keyboard.sequence.kind != SEQUENCE_NONE;
}

static reading give_key(int32_t key, input *input)
{
    bool with_alt = keyboard.with_alt;
    bool is_text = key < PRESS_UP && !text_is_control((uint32_t)key);
    keyboard.with_alt = false;
    *input = input_key(key);
    input->pasted = keyboard.pasting;
    return key == PRESS_NONE || with_alt || (input->pasted && !is_text) ? READ_UNKNOWN : READ_INPUT;
}

/* curses has already waited for what may follow the ESC. */
static reading read_after_escape(input *input)
{
    int next = getch();
    if (begin_sequence(next, false))
        return READ_UNKNOWN;
    /* Alt with a key that is itself a sequence gives two ESCs, and so does Escape pressed twice. */
    bool is_escape =
        next == ERR || next == KEY_RESIZE || (next == '\033' && !is_one_of(peek(), "[O"));
    if (next != ERR)
        ungetch(next);
    keyboard.after_escape = next == ERR;
    keyboard.with_alt = !is_escape;
    return is_escape ? give_key(PRESS_ESCAPE, input) : READ_UNKNOWN;
}

/* Whether a byte shows that the rest of the sequence is not coming. A key that curses knows does,
 * and a new ESC. ESC [ and ESC O are also keys with Alt, so after a pause they go on only with
 * several bytes at once, or with one that soon makes a key of the three. */
static bool breaks_sequence(const sequence *sequence, int byte, bool soon)
{
    if (byte >= KEY_MIN || (byte == '\033' && sequence->kind != SEQUENCE_STRING))
        return true;
    if (!keyboard.after_pause || sequence->kind != SEQUENCE_CONTROL ||
        sequence->length > strlen("\033["))
        return false;
    const char whole[] = {'\033', sequence->bytes[1], (char)byte, '\0'};
    return !may_go_on(byte) || !((soon && key_defined(whole) > 0) || peek() != ERR);
}

static reading read_in_sequence(int byte, input *input)
{
    sequence *sequence = &keyboard.sequence;
    if (!sequence_take(sequence, byte))
        return READ_UNKNOWN;
    if (strcmp(sequence->bytes, "\033[200~") == 0 || strcmp(sequence->bytes, "\033[201~") == 0)
        keyboard.pasting = sequence->bytes[4] == '0';
    if (keyboard.pasting || !sequence_to_mouse(sequence, input))
        return give_key(function_key(key_defined(sequence->bytes)), input); /* one in pieces */
    if (!keyboard.with_alt)
        return keyboard.wants_mouse ? READ_INPUT : READ_UNKNOWN;
    keyboard.with_alt = false; /* no report has Alt's ESC: Escape was pressed as the mouse moved */
    return give_key(PRESS_ESCAPE, input);
}

/* Bytes that are no character in this locale are dropped, but not a good one that follows them. */
static reading read_character(int byte, input *input)
{
    bool is_first = mbsinit(&keyboard.character);
    wchar_t character = 0;
    size_t used = mbrtowc(&character, &(char){(char)byte}, 1, &keyboard.character);
    if (used == (size_t)-2)
        return READ_UNKNOWN;
    if (used == (size_t)-1) {
        keyboard.character = (mbstate_t){0};
        if (!is_first)
            ungetch(byte);
        return give_key(PRESS_NONE, input);
    }
    if (character == '\r' || character == '\b')
        return give_key(character == '\r' ? PRESS_ENTER : PRESS_BACKSPACE, input);
    bool is_known = character < 0x80 || iswprint((wint_t)character);
    return give_key(is_known ? (int32_t)character : PRESS_NONE, input);
}

/* `soon` is whether it came within LATE_SEQUENCE of what came before. */
static reading take(int code, bool soon, input *input)
{
    bool late = keyboard.after_escape && soon;
    keyboard.after_escape = false;
    if (code == KEY_RESIZE)
        return READ_RESIZE;
    if (keyboard.sequence.kind != SEQUENCE_NONE) {
        if (!breaks_sequence(&keyboard.sequence, code, soon))
            return read_in_sequence(code, input);
        keyboard.sequence.kind = SEQUENCE_NONE;
        keyboard.with_alt = false;
    }
    if (code >= KEY_MIN)
        return give_key(function_key(code), input);
    if (code == '\033')
        return read_after_escape(input);
    return late && begin_sequence(code, true) ? READ_UNKNOWN : read_character(code, input);
}

reading keyboard_read(input *input)
{
    int64_t silence = milliseconds_now() - keyboard.read_at;
    if (silence > LOST_SEQUENCE) {
        keyboard.sequence.kind = SEQUENCE_NONE;
        keyboard.pasting = keyboard.with_alt = false;
    }
    int code = getch();
    reading read = READ_NOTHING;
    if (code != ERR) {
        read = take(code, silence < LATE_SEQUENCE, input);
        keyboard.read_at = milliseconds_now();
    }
    keyboard.after_pause = code == ERR;
    return read;
}

/* flushinp() could cut a sequence in two, and leave its end to be taken for keys. */
void keyboard_discard(void)
{
    input ignored;
    reading read;
    while ((read = keyboard_read(&ignored)) != READ_NOTHING && read != READ_RESIZE)
        continue;
    if (read == READ_RESIZE)
        ungetch(KEY_RESIZE);
}
