/* Text as people type it, and the nearest known word to a mistyped one. */
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/bounds.h"

/* ---- Text ------------------------------------------------------------------------------------ */
/* UTF-8 text that came from a user: comparing it, cutting it and making it safe to show. */

bool text_equal(const char *one, const char *other)
{
    for (; text_lower(*one) == text_lower(*other); one++, other++)
        if (!*one)
            return true;
    return false;
}

int text_find(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (text_equal(names[i], name))
            return i;
    return -1;
}

void *rows_find(const void *rows, int32_t count, size_t size, const char *id)
{
    for (const char *row = rows; count-- > 0; row += size)
        if (text_lower(*row) == text_lower(*id) && text_equal(row, id))
            return (void *)row;
    return NULL;
}

static int encoded_length(uint32_t character)
{
    return 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

uint32_t text_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return TEXT_REPLACEMENT;
    int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return TEXT_REPLACEMENT;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (encoded_length(character) != length || surrogate || character > 0x10FFFF)
        return TEXT_REPLACEMENT;
    *text += length - 1;
    return character;
}

int text_encode(uint32_t character, char bytes[5])
{
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    int length = encoded_length(character);
    for (int i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(leads[length] | character);
    bytes[length] = '\0';
    return length;
}

bool text_is_control(uint32_t character)
{
    bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders ||
           (character >= TEXT_REPLACEMENT && character <= 0xFFFF);
}

const char *text_past_plain(const char *text)
{
    for (const char *next = text;; text = next) {
        while (*text >= ' ' && *text <= '~')
            text++;
        next = text;
        if (text_is_control(text_next(&next)))
            return text;
    }
}

bool text_is_plain(const char *text)
{
    return !*text_past_plain(text);
}

static bool is_latin(char byte)
{
    return text_lower(byte) >= 'a' && text_lower(byte) <= 'z';
}

const char *text_first_deceptive(const char *text)
{
    static const uint32_t ranges[][2] = {{0xA0, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},
                                         {0x180E, 0x180E}, {0x2000, 0x201F}, {0x2028, 0x202F},
                                         {0x205F, 0x206F}, {0x2212, 0x2212}, {0x3000, 0x3000},
                                         {0xFE00, 0xFE0F}, {0xFEFF, 0xFF5E}};
    for (const char *at = text, *next = text;; at = next) {
        uint32_t character = text_next(&next);
        bool beside_latin = (at > text && is_latin(at[-1])) || is_latin(*next);
        if (!character || (character >= 0x370 && character <= 0x52F && beside_latin))
            return at;
        for (size_t i = 0; character >= 0xA0 && i < sizeof ranges / sizeof *ranges; i++)
            if (character >= ranges[i][0] && character <= ranges[i][1])
                return at;
    }
}

char *text_copy(char *to, size_t size, const char *from)
{
    size_t used = 0;
    while (*from) {
        const char *start = from;
        bool control = text_is_control(text_next(&from));
        size_t length = control ? 1 : (size_t)(from - start);
        if (used + length >= size)
            break;
        memmove(to + used, control ? "?" : start, length);
        used += length;
    }
    to[used] = '\0';
    return to;
}

char *text_format(char *to, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(to, size, format, arguments);
    va_end(arguments);
    return text_copy(to, size, to);
}

void text_append(char *to, size_t size, const char *format, ...)
{
    size_t used = strlen(to);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(to + used, size - used, format, arguments);
    va_end(arguments);
    text_copy(to + used, size - used, to + used);
}

/* ---- The nearest word ------------------------------------------------------------------------ */
/* The valid word nearest to a mistyped one, by edit distance. */

enum { LONGEST = 48, EDIT = ONE_SLIP, SWAP = 1 };

/* Swapped neighbours cost less than other slips, and so do letters left off the end. */
static int distance(const char *typed, const char *valid)
{
    int rows = (int)strnlen(typed, LONGEST);
    int columns = (int)strnlen(valid, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1];
    for (int column = 0; column <= columns; column++)
        cost[0][column] = column * EDIT;
    for (int row = 1; row <= rows; row++) {
        char letter = text_lower(typed[row - 1]);
        cost[row][0] = row * EDIT;
        for (int column = 1; column <= columns; column++) {
            int best = cost[row - 1][column - 1] + (letter != text_lower(valid[column - 1])) * EDIT;
            best = smaller(best, cost[row - 1][column] + EDIT);
            best = smaller(best, cost[row][column - 1] + (row == rows ? SWAP : EDIT));
            if (row > 1 && column > 1 && letter == text_lower(valid[column - 2]) &&
                text_lower(typed[row - 2]) == text_lower(valid[column - 1]))
                best = smaller(best, cost[row - 2][column - 2] + SWAP);
            cost[row][column] = best;
        }
    }
    return cost[rows][columns];
}

void nearest_offer(nearest *search, const char *candidate)
{
    if (!*candidate)
        return;
    int found = distance(search->typed, candidate);
    if (!search->best || found < search->distance) {
        search->best = candidate;
        search->distance = found;
    }
}

void nearest_offer_all(nearest *search, const char *const *names)
{
    for (; *names; names++)
        nearest_offer(search, *names);
}
