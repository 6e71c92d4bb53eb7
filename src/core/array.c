/* Grows and frees arrays, and keeps lists of entries sorted. No rule lives here. */
#include "array.h"

bool dci_array_grow(const allocator *memory, void *items, int32_t *capacity, int64_t wanted,
                    size_t size)
{
    int64_t roomy = *capacity + (int64_t)*capacity / 2;
    if (wanted < roomy && roomy <= INT32_MAX)
        wanted = roomy;
    if (wanted > INT32_MAX || (uint64_t)wanted > SIZE_MAX / size)
        return false;
    void *block;
    memcpy(&block, items, sizeof block);
    block =
        memory->allocate(memory->context, block, (size_t)*capacity * size, (size_t)wanted * size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = (int32_t)wanted;
    return true;
}

void dci_array_free(const allocator *memory, void *block, size_t size)
{
    if (block)
        memory->allocate(memory->context, block, size, 0);
}

void dci_array_put_sorted(entries *list, entry put, bool keep)
{
    int32_t place = sorted_place(list, put.key);
    if (place < list->count && list->items[place].key == put.key)
        REMOVE(*list, place);
    if (!keep)
        return;
    OPEN_GAP(*list, place);
    list->items[place] = put;
}
