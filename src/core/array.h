/* Growable arrays on the host's allocator. Only RESERVE allocates, and only it can fail. The
 * macros that add items need room that was reserved before. No rule lives here. */
#ifndef CORE_ARRAY_H
#define CORE_ARRAY_H

#include <string.h>

#include "dangerclose.h"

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
    ((wanted) <= (array).capacity ||                                                               \
     dci_array_grow(&(world)->memory, &(array).items, &(array).capacity, (wanted),                 \
                    sizeof *(array).items))

#define RELEASE(world, array)                                                                      \
    dci_array_free(&(world)->memory, (array).items,                                                \
                   (size_t)(array).capacity * sizeof *(array).items)

#define APPEND(array, ...) ((array).items[(array).count++] = (__VA_ARGS__))

/* Moves the items from `index` on up by one, for the caller to fill the gap. */
#define OPEN_GAP(array, index)                                                                     \
    memmove((array).items + (index) + 1, (array).items + (index),                                  \
            (size_t)((array).count++ - (index)) * sizeof *(array).items)

#define REMOVE(array, index)                                                                       \
    memmove((array).items + (index), (array).items + (index) + 1,                                  \
            (size_t)(--(array).count - (index)) * sizeof *(array).items)

#define ASSIGN(to, from)                                                                           \
    ((to).count = (from).count,                                                                    \
     copy_bytes((to).items, (from).items, (size_t)(from).count * sizeof *(from).items))

/* C99 has no static assertion. This fails to compile, naming `claim`, if the condition is false. */
#define STATIC_CHECK(claim, condition) typedef char check_##claim[(condition) ? 1 : -1]

#define LENGTH(fixed) ((int32_t)(sizeof(fixed) / sizeof *(fixed)))

/* `items` is the address of the array's pointer. */
bool dci_array_grow(const allocator *memory, void *items, int32_t *capacity, int64_t wanted,
                    size_t size);
void dci_array_free(const allocator *memory, void *block, size_t size);

/* An empty array's pointer is NULL, which memcpy must not be given. */
static inline void copy_bytes(void *to, const void *from, size_t size)
{
    if (size > 0)
        memcpy(to, from, size);
}

/* A list of entries serves as a small map. */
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

/* For entries sorted by key: the index of the key, or else the index where it belongs. */
static inline int32_t sorted_place(const entries *list, uint64_t key)
{
    int32_t low = 0;
    for (int32_t high = list->count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (list->items[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline const entry *find_sorted(const entries *list, uint64_t key)
{
    int32_t place = sorted_place(list, key);
    return place < list->count && list->items[place].key == key ? &list->items[place] : NULL;
}

/* Adds or replaces the entry if `keep`, in room that is reserved. Otherwise removes it. */
void dci_array_put_sorted(entries *list, entry put, bool keep);

#endif
