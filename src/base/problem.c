/* What is wrong with some input, and where. */
#include "base/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { LONGEST_PLACE = 600 };

/* Copies text, with each deceptive character as its code point. */
static void copy_revealed(char *to, size_t size, const char *from)
{
    *to = '\0';
    for (size_t used = 0; *from && used + 1 < size; used = strlen(to)) {
        const char *odd = text_first_deceptive(from);
        int plain = (int)(odd - from);
        uint32_t character = text_next(&odd);
        text_format(to + used, size - used, character ? "%.*s<U+%04X>" : "%.*s%.0u", plain, from,
                    character);
        from = odd;
    }
}

bool problem_at(problem *problem, origin where, const char *format, ...)
{
    char cause[sizeof problem->text - LONGEST_PLACE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    if (where.file && where.line)
        text_format(problem->text, LONGEST_PLACE, "%.580s:%d: ", where.file, where.line);
    else
        text_format(problem->text, LONGEST_PLACE,
                    "%.580s: ", where.file ? where.file : "dangerclose");
    problem->line = where.line;
    problem->cause = (int)strlen(problem->text);
    copy_revealed(problem->text + problem->cause, sizeof cause, cause);
    return false;
}

bool problem_unknown(problem *problem, origin where, const char *noun, const nearest *search)
{
    if (strchr(search->typed, ','))
        return problem_at(problem, where,
                          "unknown %s '%.60s'; a list needs brackets, as in [%.60s]", noun,
                          search->typed, search->typed);
    if (!search->best)
        return problem_at(problem, where, "unknown %s '%.60s'", noun, search->typed);
    return problem_at(problem, where, "unknown %s '%.60s'; did you mean '%s'?", noun, search->typed,
                      search->best);
}

bool problem_value(problem *problem, origin where, const char *key, const char *expected,
                   const char *found)
{
    return problem_at(problem, where, "%s must be %s, not '%.60s'", key, expected, found);
}

bool problem_system(problem *problem, const char *file, const char *action)
{
    return problem_at(problem, (origin){file, 0}, "cannot %s: %s", action, strerror(errno));
}

void problem_print(const problem *problem)
{
    (void)fprintf(stderr, "%s\n", problem->text);
}
