/* A binary heap with one entry for each actor that has something due: its earliest deadline.
 *
 * The clock looks only at the top of the heap, so advancing costs the same however many actors
 * are idle. Deadlines at one instant run expiries first and then ticks, each in the order
 * applied.
 *
 * No entry is before its parent, and each actor's heap_index says where its entry is.
 *
 * Rules: "Time and numbers" in docs/rules.md. */
#include "deadlines.h"

static bool is_before(deadline one, deadline other)
{
    if (one.time != other.time)
        return one.time < other.time;
    return one.order != other.order ? one.order < other.order : one.slot < other.slot;
}

deadline dci_deadlines_next(const actor_record *self, int32_t *index)
{
    deadline next = {DC_FOREVER, 0, slot_of(self)};
    *index = DC_NONE;
    if (self->info.state == DC_STATE_DOWNED)
        next = (deadline){self->timer_ends, self->timer_order, next.slot};
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        deadline due = {each->ends, each->order, next.slot};
        if (each->next_tick < each->ends)
            due = (deadline){each->next_tick, each->order + TICKS_COME_LAST, next.slot};
        if (!each->inactive && is_before(due, next)) {
            next = due;
            *index = i;
        }
    }
    return next;
}

static void put_deadline(dc_world *world, int32_t place, deadline due)
{
    world->deadlines.items[place] = due;
    world->actors.items[due.slot].heap_index = place;
}

/* Fills the gap at `place`, moving it up or down to where `due` belongs. */
static void settle(dc_world *world, int32_t place, deadline due)
{
    const deadline *heap = world->deadlines.items;
    for (; place > 0 && is_before(due, heap[(place - 1) / 2]); place = (place - 1) / 2)
        put_deadline(world, place, heap[(place - 1) / 2]);
    for (int32_t child; (child = 2 * place + 1) < world->deadlines.count; place = child) {
        child += child + 1 < world->deadlines.count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], due))
            break;
        put_deadline(world, place, heap[child]);
    }
    put_deadline(world, place, due);
}

void dci_deadlines_update(dc_world *world, actor_record *self)
{
    if (world->forecasting)
        return;
    int32_t index;
    deadline due = dci_deadlines_next(self, &index);
    int32_t place = self->heap_index;
    if (due.time != DC_FOREVER) {
        settle(world, place == NO_SLOT ? world->deadlines.count++ : place, due);
    } else if (place != NO_SLOT) {
        self->heap_index = NO_SLOT;
        if (place < --world->deadlines.count)
            settle(world, place, world->deadlines.items[world->deadlines.count]);
    }
}

bool dci_deadlines_is_in_place(const dc_world *world, const actor_record *self)
{
    int32_t index;
    deadline due = dci_deadlines_next(self, &index);
    int32_t place = self->heap_index;
    if (due.time == DC_FOREVER || !within(place, 0, world->deadlines.count - 1))
        return due.time == DC_FOREVER && place == NO_SLOT;
    const deadline *heap = world->deadlines.items;
    return !is_before(due, heap[place]) && !is_before(heap[place], due) &&
           !is_before(due, heap[(place - 1) / 2]);
}

dc_time dc_next_deadline(const dc_world *world)
{
    return world->deadlines.count > 0 ? world->deadlines.items[0].time : DC_FOREVER;
}
