/* What is wrong with some input, and where. */
#include "base/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

__attribute__((format(printf, 3, 0))) static void
write_problem(problem *problem, origin where, const char *format, va_list arguments)
{
    char cause[sizeof problem->text - LONGEST_PLACE];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    if (where.file && where.line)
        text_format(problem->text, LONGEST_PLACE, "%.580s:%d: ", where.file, where.line);
    else
        text_format(problem->text, LONGEST_PLACE,
                    "%.580s: ", where.file ? where.file : "dangerclose");
    problem->line = where.line;
    problem->cause = (int)strlen(problem->text);
    copy_revealed(problem->text + problem->cause, sizeof cause, cause);
}

bool problem_at(problem *problem, origin where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_problem(problem, where, format, arguments);
    va_end(arguments);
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

void problem_keep(problem_list *list, const problem *added)
{
    if (!list || list->count == PROBLEM_LIST_LIMIT)
        return;
    LIST_EACH (const problem, each, *list)
        if (strcmp(each->text, added->text) == 0)
            return;
    LIST_PUSH(*list, *added);
}

void problem_note(problem_list *list, origin where, const char *format, ...)
{
    problem added;
    va_list arguments;
    va_start(arguments, format);
    write_problem(&added, where, format, arguments);
    va_end(arguments);
    problem_keep(list, &added);
}

void problem_print(const problem *problem)
{
    (void)fprintf(stderr, "%s\n", problem->text);
}

static void keep_all(problem_list *kept, const problem_list *added)
{
    LIST_EACH (const problem, each, *added)
        problem_keep(kept, each);
}

void remarks_keep(remarks *kept, const remarks *added)
{
    keep_all(&kept->faults, &added->faults);
    keep_all(&kept->warnings, &added->warnings);
    keep_all(&kept->pitfalls, &added->pitfalls);
}

void remarks_print(const remarks *remarks)
{
    LIST_EACH (const problem, each, remarks->faults)
        problem_print(each);
    LIST_EACH (const problem, each, remarks->warnings)
        problem_print(each);
}

void remarks_free(remarks *remarks)
{
    LIST_FREE(remarks->faults);
    LIST_FREE(remarks->warnings);
    LIST_FREE(remarks->pitfalls);
}
