/* Growable arrays for the layers above the core. Running out of memory ends the program. */
#ifndef BASE_LIST_H
#define BASE_LIST_H

#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A zeroed list is empty. Every list has this layout, so that a schema can walk any of them. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

#define LIST_RESERVE(list, wanted)                                                                 \
    ((list).items = list_reserve((list).items, &(list).capacity, (wanted), sizeof *(list).items))

#define LIST_PUSH(list, ...)                                                                       \
    ((void)((list).count < (list).capacity || LIST_RESERVE(list, (list).count + 1)),               \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

/* Keeps the order of the rest. */
#define LIST_REMOVE(list, index)                                                                   \
    list_remove((list).items, &(list).count, (index), sizeof *(list).items)

#define LIST_COPY(to, from)                                                                        \
    ((to).items =                                                                                  \
         list_copy((to).items, &(to).capacity, (from).items, (from).count, sizeof *(from).items),  \
     (void)((to).count = (from).count))

#define LIST_FREE(list)                                                                            \
    (free((list).items), (list).items = NULL, (void)((list).count = (list).capacity = 0))

/* LIST_EACH(const actor, each, game->actors) { ... }. The body must not move the list. */
#define LIST_EACH(type, name, list)                                                                \
    for (type *name = (list).items; name && name < (list).items + (list).count; name++)

void *list_reserve(void *items, int32_t *capacity, int32_t wanted, size_t size);
void *list_copy(void *items, int32_t *capacity, const void *from, int32_t count, size_t size);
void list_remove(void *items, int32_t *count, int32_t index, size_t size);

/* Zeroed memory and a copy of a string, for free(). Neither returns NULL. */
void *allocate(size_t size);
char *duplicate_text(const char *text);

/* For allocations made by others: ends the program when `memory` is NULL, else returns it. */
void *or_abort(void *memory);

#endif
