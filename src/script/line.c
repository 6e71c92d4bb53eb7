/* Splits a statement into words, and reads them as numbers, times and names. */
#include "script/line.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "store/values/words.h"

size_t quoted_length(const char *text)
{
    for (size_t i = 1; text[i]; i++) {
        if (text[i] == '"')
            return i + 1;
        if (text[i] == '\\' && text[i + 1])
            i++;
    }
    return 0;
}

static size_t operator_length(const char *text)
{
    if (*text && strchr("=!<>", *text) && text[1] == '=')
        return 2;
    return *text && strchr("=<>", *text) ? 1 : 0;
}

static char *unquote(char *to, const char *from, size_t length)
{
    static const char escapes[] = "\"\\nte";
    static const char meanings[] = "\"\\\n\t\033";
    for (size_t i = 1; i + 1 < length; i++) {
        const char *escape = from[i] == '\\' ? strchr(escapes, from[i + 1]) : NULL;
        *to++ = *(escape ? &meanings[escape - escapes] : &from[i]);
        i += escape != NULL;
    }
    return to;
}

/* A blank beside a comma does not end a word, so that `6, 1` is a place. */
static char *copy_plain(char *to, const char **text)
{
    const char *from = *text;
    for (; *from && !operator_length(from); from++) {
        if (*from != ' ')
            *to++ = *from;
        else if (from[-1] != ',' && from[1] != ',')
            break;
    }
    *text = from;
    return to;
}

static char *copy_word(line *line, char *to, const char **text)
{
    size_t length = operator_length(*text);
    line->words[line->count++] = (word){to, length > 0};
    if (length > 0)
        to = (char *)memcpy(to, *text, length) + length;
    else if (**text != '"')
        to = copy_plain(to, text);
    else if ((length = quoted_length(*text)) > 0)
        to = unquote(to, *text, length);
    else
        line_reject(line, "a quote is not closed");
    *text += length;
    *to = '\0';
    return to + 1;
}

void line_split(line *line)
{
    char *to = line->letters;
    line->next = line->count = 0;
    for (const char *text = line->statement->text; *text && !line_is_bad(line);) {
        if (line->count == WORD_LIMIT)
            line_reject(line, "a statement may have at most %d words", WORD_LIMIT);
        else
            to = copy_word(line, to, &text);
        text += *text == ' ';
    }
}

__attribute__((format(printf, 3, 0))) static void complain(line *line, verdict verdict,
                                                           const char *format, va_list arguments)
{
    if (line->verdict >= verdict)
        return;
    char cause[sizeof line->problem->text];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    problem_at(line->problem, line->where, "%s", cause);
    line->verdict = verdict;
}

void line_reject(line *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(line, VERDICT_BAD, format, arguments);
    va_end(arguments);
}

void line_fail(line *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(line, VERDICT_FAILED, format, arguments);
    va_end(arguments);
}

void line_reject_unknown(line *line, const char *noun, const nearest *search)
{
    if (!line_is_bad(line))
        line_check(line, problem_unknown(line->problem, line->where, noun, search));
}

bool line_check(line *line, bool succeeded)
{
    if (!succeeded)
        line->verdict = VERDICT_BAD;
    return succeeded;
}

bool line_is_bad(const line *line)
{
    return line->verdict == VERDICT_BAD;
}

bool line_has_more(const line *line)
{
    return line->next < line->count && !line_is_bad(line);
}

bool line_has_operand(const line *line)
{
    return line_has_more(line) &&
           (line->next + 1 == line->count || !line->words[line->next + 1].is_operator);
}

bool line_has_operator(const line *line)
{
    return line_has_more(line) && line->words[line->next].is_operator;
}

const char *line_peek(const line *line)
{
    return line_has_more(line) ? line->words[line->next].text : "";
}

bool line_is_whole(line *line)
{
    if (line_has_more(line))
        line_reject(line, "'%.60s' is one word too many", line_peek(line));
    return line->verdict == VERDICT_FINE;
}

static int folded(char letter)
{
    return letter == '-' || letter == ' ' ? '_' : text_lower(letter);
}

bool words_match(const char *one, const char *other)
{
    for (; folded(*one) == folded(*other); one++, other++)
        if (!*one)
            return true;
    return false;
}

bool take_if(line *line, const char *wanted)
{
    bool found = line_has_more(line) && words_match(line_peek(line), wanted);
    line->next += found;
    return found;
}

char *take_word(line *line, const char *noun)
{
    if (line_has_operator(line))
        line_reject(line, "the %s should stand where '%s' does", noun, line_peek(line));
    else if (!line_has_more(line))
        line_reject(line, "the %s is missing", noun);
    if (!line_is_bad(line))
        return line->words[line->next++].text;
    char *nothing = &line->letters[sizeof line->letters - 1];
    *nothing = '\0';
    return nothing;
}

static int32_t checked_id(line *line, int32_t id)
{
    line_check(line, id >= 0);
    return id;
}

int take_choice(line *line, const char *const *names, const char *noun)
{
    for (int i = 0; names[i]; i++)
        if (take_if(line, names[i]))
            return i;
    const char *typed = take_word(line, noun);
    if (line_is_bad(line))
        return -1;
    return checked_id(line, word_of_list(names, noun, typed, line->where, line->problem));
}

int32_t take_rule_word(line *line, dc_names names)
{
    const char *typed = take_word(line, "name");
    if (line_is_bad(line))
        return -1;
    return checked_id(line,
                      word_of_rules(line->game->world, names, typed, line->where, line->problem));
}

/* By the name that the screen shows, such as `chain-lightning` or "frag grenade". */
static int32_t find_shown(const content *content, table table, const char *typed)
{
    for (int32_t row = 0; table == TABLE_ITEM && row < content->items.count; row++)
        if (words_match(content->items.items[row].name, typed))
            return row;
    for (int32_t row = 0; table == TABLE_CREATURE && row < content->creatures.count; row++)
        if (words_match(content->creatures.items[row].name, typed))
            return row;
    return NO_REFERENCE;
}

int32_t take_content(line *line, table table)
{
    const char *typed = take_word(line, "name");
    if (line_is_bad(line))
        return -1;
    int32_t row = content_find(line->game->content, (int)table, typed);
    if (row == NO_REFERENCE)
        row = find_shown(line->game->content, table, typed);
    if (row != NO_REFERENCE)
        return row;
    return checked_id(
        line, word_of_content(line->game->content, (int)table, typed, line->where, line->problem));
}

int64_t take_quantity(line *line, quantity kind, const char *noun, int64_t least, int64_t most)
{
    const char *typed = take_word(line, noun);
    int64_t value = least;
    if (line_is_bad(line))
        return value;
    phrase with_unit;
    if (kind != QUANTITY_NUMBER && line_has_operand(line) &&
        quantity_parse(
            kind,
            text_format(with_unit.text, sizeof with_unit.text, "%s %s", typed, line_peek(line)),
            least, most, &value))
        line->next++;
    else
        line_check(line, word_quantity(kind, noun, typed, least, most, &value, line->where,
                                       line->problem));
    return value;
}

int32_t take_number(line *line, const char *noun, int32_t least, int32_t most)
{
    return (int32_t)take_quantity(line, QUANTITY_NUMBER, noun, least, most);
}

int32_t take_percent(line *line, const char *noun, int32_t least, int32_t most)
{
    return (int32_t)take_quantity(line, QUANTITY_PERCENT, noun, least, most);
}

dc_time take_span(line *line, const char *noun, dc_time least)
{
    if (take_if(line, "forever"))
        return DC_FOREVER;
    return take_quantity(line, QUANTITY_TIME, noun, least, DC_MAX_SPAN);
}

bool take_switch(line *line, const char *noun)
{
    return take_quantity(line, QUANTITY_SWITCH, noun, 0, 1) != 0;
}

uint64_t take_bits(line *line, const char *noun, int base)
{
    const char *typed = take_word(line, noun);
    bool prefixed = base == 16 && typed[0] == '0' && text_lower(typed[1]) == 'x';
    uint64_t bits = 0;
    if (!line_is_bad(line) && !quantity_parse_bits(prefixed ? typed + 2 : typed, base, &bits))
        line_reject(line, "the %s must be a %s number of at most 64 bits, not '%.60s'", noun,
                    base == 16 ? "hexadecimal" : "whole", typed);
    return bits;
}

void take_equals(line *line, const char *key)
{
    if (!take_if(line, "="))
        line_reject(line, "write %s=VALUE", key);
}

int take_key(line *line, const char *const *keys, uint32_t *given)
{
    int key = line_has_more(line) ? take_choice(line, keys, "key") : -1;
    if (key < 0)
        return -1;
    if (*given >> key & 1)
        line_reject(line, "%s is given twice", keys[key]);
    *given |= 1U << key;
    take_equals(line, keys[key]);
    return line_is_bad(line) ? -1 : key;
}

bool take_prefix(line *line, const char *prefix)
{
    const char *text = line_peek(line);
    size_t length = 0;
    for (; prefix[length]; length++)
        if (folded(text[length]) != folded(prefix[length]))
            return false;
    if (text[length] != '.')
        return false;
    line->words[line->next].text += length + 1;
    return true;
}
