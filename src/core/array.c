#include "core/array.h"

bool dci_grow(const allocator *memory, void *items, int32_t *capacity, int64_t wanted, size_t size)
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

void dci_free(const allocator *memory, void *block, size_t size)
{
    if (block)
        memory->allocate(memory->context, block, size, 0);
}

int32_t dci_sorted_place(const entries *list, uint64_t key)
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

void dci_put_sorted(entries *list, entry put, bool keep)
{
    int32_t place = dci_sorted_place(list, put.key);
    if (place < list->count && list->items[place].key == put.key)
        REMOVE(*list, place);
    if (!keep)
        return;
    memmove(list->items + place + 1, list->items + place,
            (size_t)(list->count++ - place) * sizeof put);
    list->items[place] = put;
}
