/* Turns what curses reads into the interface's keys and mouse events.
 *
 * curses decodes the keys that terminfo lists, and the common ones added here. A table maps its
 * codes to those of ui/keys/input.h. Any other escape sequence goes to sequence.c, and unless it is
 * a mouse report it is discarded, so that its characters are never taken for commands. */
#include "term/keyboard.h"

#include <poll.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/list.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "term/sequence.h"

#define key_name curses_key_name /* ui/input.h has a function of the same name */
#include <curses.h>
#include <stdio.h>

/* In ms. */
enum {
    ESCAPE_DELAY = 50,    /* after which an ESC by itself is the Escape key */
    LATE_SEQUENCE = 500,  /* within which it may still turn out to have begun a sequence */
    LOST_SEQUENCE = 2000, /* of silence, after which the rest of one is no longer awaited */
    LONGEST_DRAIN = 500,
};

/* There is one keyboard, as there is one curses. */
static struct {
    bool takes_reports, wants_mouse;
    sequence sequence;
    bool pasting;
    bool after_escape;
    int64_t read_at;
} keyboard;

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

static void define_sequences(void)
{
    for (int row = 0; row < COUNT_OF(usual_sequences); row++)
        for (int i = 0; i < COUNT_OF(usual_sequences[row].sequences); i++)
            if (usual_sequences[row].sequences[i])
                define_key(usual_sequences[row].sequences[i], usual_sequences[row].code);
    for (int i = 0; keypad_characters[i]; i++)
        define_key((const char[]){'\033', 'O', (char)('j' + i), '\0'}, keypad_characters[i]);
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

void keyboard_start(bool mouse)
{
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY);
    define_sequences();
    define_key(NULL, KEY_MOUSE);
    define_key("\033[200~", 0); /* some terminfo entries list the marks of a paste as keys */
    define_key("\033[201~", 0);
    turn_off_flow_control();
    /* A terminal that has a mouse is modern enough for the rest. The Linux console only says so. */
    keyboard.takes_reports =
        tigetstr("kmous") && strncmp(termname(), "linux", strlen("linux")) != 0;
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

/* Called after ESC. If an unknown sequence follows, discards it, so that its characters are not
 * taken for commands. */
static int peek(void)
{
    int next = getch();
    if (next != ERR)
        ungetch(next);
    return next;
}

/* What a character after an ESC begins. A string must go on as a terminal's would, because these
 * letters are keys too. */
static sequence_kind kind_begun_by(int introducer)
{
    if (introducer == '[' || introducer == 'O')
        return SEQUENCE_CONTROL;
    int next = introducer > 0 && introducer < 0x80 && strchr("]P_^", introducer) ? peek() : ERR;
    return next > 0 && next < 0x80 && strchr("0123456789>!$+G", next) ? SEQUENCE_STRING
                                                                      : SEQUENCE_NONE;
}

static bool begin_sequence(int introducer)
{
    sequence_kind kind = kind_begun_by(introducer);
    if (kind != SEQUENCE_NONE)
        sequence_begin(&keyboard.sequence, kind, (char)introducer);
    return kind != SEQUENCE_NONE;
}

static reading read_after_escape(input *input)
{
    int next = getch();
    if (begin_sequence(next))
        return READ_UNKNOWN;
    if (next != ERR)
        ungetch(next);
    keyboard.after_escape = next == ERR;
    *input = input_key(PRESS_ESCAPE);
    return keyboard.pasting ? READ_UNKNOWN : READ_INPUT;
}

/* It reads bytes, since an old mouse report need not be UTF-8. A key that curses knows, or a new
 * ESC, shows that the rest was lost. */
static reading read_in_sequence(int byte, input *input)
{
    sequence *sequence = &keyboard.sequence;
    if (byte >= KEY_MIN || (byte == '\033' && sequence->kind != SEQUENCE_STRING)) {
        sequence->kind = SEQUENCE_NONE;
        ungetch(byte);
        return READ_UNKNOWN;
    }
    if (!sequence_take(sequence, byte))
        return READ_UNKNOWN;
    if (strcmp(sequence->bytes, "\033[200~") == 0 || strcmp(sequence->bytes, "\033[201~") == 0)
        keyboard.pasting = sequence->bytes[4] == '0';
    if (keyboard.pasting)
        return READ_UNKNOWN;
    if (sequence_to_mouse(sequence, input))
        return keyboard.wants_mouse ? READ_INPUT : READ_UNKNOWN;
    *input = input_key(function_key(key_defined(sequence->bytes))); /* a key that came in pieces */
    return input->key == PRESS_NONE ? READ_UNKNOWN : READ_INPUT;
}

static int32_t character_key(wint_t character)
{
    if (character == '\r')
        return PRESS_ENTER;
    return character == '\b' ? PRESS_BACKSPACE : (int32_t)character;
}

reading keyboard_read(input *input)
{
    int64_t silence = milliseconds_now() - keyboard.read_at;
    if (silence > LOST_SEQUENCE) {
        keyboard.sequence.kind = SEQUENCE_NONE;
        keyboard.pasting = false;
    }
    bool in_sequence = keyboard.sequence.kind != SEQUENCE_NONE;
    wint_t code = 0;
    int got = in_sequence ? getch() : get_wch(&code);
    if (got == ERR)
        return READ_NOTHING;
    bool late = keyboard.after_escape && silence < LATE_SEQUENCE;
    keyboard.after_escape = false;
    keyboard.read_at += silence;
    if (in_sequence)
        return read_in_sequence(got, input);

    bool named = got == KEY_CODE_YES;
    if (named && code == KEY_RESIZE)
        return READ_RESIZE;
    if (!named && code == '\033')
        return read_after_escape(input);
    if (!named && late && begin_sequence((int)code))
        return READ_UNKNOWN;
    *input = input_key(named ? function_key((int)code) : character_key(code));
    input->pasted = keyboard.pasting;
    bool is_text = !named && !text_is_control((uint32_t)code);
    return input->key == PRESS_NONE || (input->pasted && !is_text) ? READ_UNKNOWN : READ_INPUT;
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
