/* Growable arrays on the host's allocator. Only RESERVE allocates, and only it can fail. */
#ifndef CORE_ARRAY_H
#define CORE_ARRAY_H

#include <string.h>

#include "core/dangerclose.h"

typedef struct allocator {
    dc_allocator *allocate;
    void *context;
} allocator;

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

#define RESERVE(world, array, wanted)                                                              \
    ((wanted) <= (array).capacity || dci_grow(&(world)->memory, &(array).items, &(array).capacity, \
                                              (wanted), sizeof *(array).items))

#define RELEASE(world, array)                                                                      \
    dci_free(&(world)->memory, (array).items, (size_t)(array).capacity * sizeof *(array).items)

#define APPEND(array, ...) ((array).items[(array).count++] = (__VA_ARGS__))

#define REMOVE(array, index)                                                                       \
    memmove((array).items + (index), (array).items + (index) + 1,                                  \
            (size_t)(--(array).count - (index)) * sizeof *(array).items)

#define ASSIGN(to, from)                                                                           \
    ((to).count = (from).count,                                                                    \
     copy_bytes((to).items, (from).items, (size_t)(from).count * sizeof *(from).items))

#define LENGTH(fixed) ((int32_t)(sizeof(fixed) / sizeof *(fixed)))

/* `items` is the address of the array's pointer. */
bool dci_grow(const allocator *memory, void *items, int32_t *capacity, int64_t wanted, size_t size);
void dci_free(const allocator *memory, void *block, size_t size);

/* An empty array's pointer is NULL, which memcpy must not be given. */
static inline void copy_bytes(void *to, const void *from, size_t size)
{
    if (size > 0)
        memcpy(to, from, size);
}

/* A small map. */
typedef struct entry {
    uint64_t key;
    int64_t value;
} entry;

typedef ARRAY(entry) entries;

static inline entry *find_entry(const entries *list, uint64_t key)
{
    for (int32_t i = 0; i < list->count; i++)
        if (list->items[i].key == key)
            return &list->items[i];
    return NULL;
}

/* For entries sorted by key. The place is where the key is, or else where it belongs. Putting adds
 * or replaces the entry if it is to be kept, in room that is reserved, and otherwise removes it. */
int32_t dci_sorted_place(const entries *list, uint64_t key);
void dci_put_sorted(entries *list, entry put, bool keep);

#endif
