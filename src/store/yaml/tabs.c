/* Turns the tabs that indent a YAML file into spaces, line by line, and notes how each line was
 * indented so that a file that mixes the two can be refused. */
#include "store/yaml/tabs.h"

#include <stdlib.h>
#include <string.h>

/* Two, so that what follows the dash of a list item lines up with the next tab. */
enum { TAB_WIDTH = 2 };

/* Copies one line, and returns whether it holds more than blanks and a comment. */
static bool copy_line(const char *line, const char *end, buffer *spaced)
{
    const char *at = line;
    for (; at < end && (*at == ' ' || *at == '\t' || *at == '-'); at++) {
        size_t width = *at == '\t' && (at == line || at[-1] != '-') ? TAB_WIDTH : 1;
        memset(spaced->data + spaced->size, *at == '-' ? '-' : ' ', width);
        spaced->size += width;
    }
    memcpy(spaced->data + spaced->size, at, (size_t)(end - at));
    spaced->size += (size_t)(end - at);
    return at < end && !strchr("#\r\n", *at);
}

bool tabs_expand(const char *name, const char *text, size_t size, buffer *spaced, problem *problem)
{
    *spaced = (buffer){allocate(size * TAB_WIDTH + 1), 0};
    /* Zero bytes mean UTF-16, which is left to libyaml. */
    if (!memchr(text, '\t', size) || memchr(text, '\0', size)) {
        memcpy(spaced->data, text, size);
        spaced->size = size;
        return true;
    }
    int with_tab = 0;
    int with_space = 0;
    const char *line = text + byte_order_mark_length(text, size);
    for (int number = 1; line < text + size && !(with_tab && with_space); number++) {
        const char *end = memchr(line, '\n', (size_t)(text + size - line));
        end = end ? end + 1 : text + size;
        if (copy_line(line, end, spaced) && (*line == '\t' || *line == ' '))
            *(*line == '\t' ? &with_tab : &with_space) = number;
        line = end;
    }
    if (!with_tab || !with_space)
        return true;
    free(spaced->data);
    return problem_at(problem, (origin){name, with_tab},
                      "this line is indented with a tab but line %d with spaces; use one of them",
                      with_space);
}
