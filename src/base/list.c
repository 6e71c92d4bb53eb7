/* Growable arrays for the layers above the core. */
#include "base/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *or_abort(void *memory)
{
    if (!memory) {
        (void)fputs("dangerclose: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *allocate(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

char *duplicate_text(const char *text)
{
    return or_abort(strdup(text));
}

void *list_reserve(void *items, int32_t *capacity, int32_t wanted, size_t size)
{
    if (items && wanted <= *capacity)
        return items;
    int32_t doubled = *capacity < INT32_MAX / 2 ? *capacity * 2 : INT32_MAX;
    *capacity = wanted > doubled ? wanted : doubled;
    if (*capacity < 4)
        *capacity = 4;
    return or_abort(realloc(items, (size_t)*capacity * size));
}

void *list_copy(void *items, int32_t *capacity, const void *from, int32_t count, size_t size)
{
    if (count == 0)
        return items;
    return memcpy(list_reserve(items, capacity, count, size), from, (size_t)count * size);
}

void list_remove(void *items, int32_t *count, int32_t index, size_t size)
{
    char *gap = (char *)items + (size_t)index * size;
    --*count;
    memmove(gap, gap + size, (size_t)(*count - index) * size);
}
