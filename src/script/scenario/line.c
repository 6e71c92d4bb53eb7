/* Splits a statement into words, and records what is wrong with it. Words end at blanks and at
 * operators; quotes make one word of any text. Only the first complaint is kept, except that a
 * rejection replaces a failure. */
#include "script/scenario/line.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
        if (strncmp(from + i, "\\x", 2) == 0 && isxdigit((unsigned char)from[i + 2]) &&
            isxdigit((unsigned char)from[i + 3])) {
            *to++ = (char)strtol((char[]){from[i + 2], from[i + 3], '\0'}, NULL, 16);
            i += 3;
            continue;
        }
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

/* Other quotes than " would be read as part of the word, so that `lacks` would always hold. */
static void reject_other_quotes(line *line, const char *text)
{
    const char *rest = text;
    uint32_t first = text_next(&rest);
    bool curly = (first >= U'‘' && first <= U'‟') || first == U'«' || first == U'»';
    const char *close = first == '\'' || first == '`' ? strrchr(rest, (int)first) : NULL;
    if (curly || (close && (close[1] == ' ' || !close[1])))
        line_reject(line, "text goes between straight double quotes, not %.*s", (int)(rest - text),
                    text);
}

static char *copy_word(line *line, char *to, const char **text)
{
    size_t length = operator_length(*text);
    line->words[line->count++] = (word){to, length > 0};
    reject_other_quotes(line, *text);
    if (length > 0)
        to = (char *)memcpy(to, *text, length) + length;
    else if (**text != '"')
        to = copy_plain(to, text);
    else if ((length = script_quoted_length(*text)) > 0)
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

void line_answer(line *line, dc_error error)
{
    if (error != DC_OK && error != DC_ERROR_STATE)
        line_reject(line, "the rules refuse this: %s",
                    dc_describe(NULL, DC_NAMES_ERROR, (int32_t)error));
    else if (line->must_be_refused && error == DC_OK)
        line_fail(line, "expected a refusal, but the rules allowed it");
}

void line_flush_events(line *line)
{
    scenario_flush_events(line->scenario);
    if (scenario_is_flooded(line->scenario))
        line_reject(line, "one statement may bring at most %d events", EVENT_LIMIT);
}
