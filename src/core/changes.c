/* Tells the host which actors have changed.
 *
 * note_change() puts a slot on a list. An actor's owner and its reviver are given first, so that
 * a client can link them at once. They stay on the list, and are passed over when their
 * turn comes. No rule lives here. */
#include "world.h"

/* A pet may be reviving its own owner, so a search for who goes first must have an end. */
enum { LONGEST_SEARCH = 4 * DC_MAX_OWNERS };

/* An owner or the reviver of this actor that has yet to be given, or NULL. */
static actor_record *awaited_by(const dc_world *world, const actor_record *self)
{
    for (actor_record *owner = find_actor(world, self->info.owner); owner;
         owner = find_actor(world, owner->info.owner))
        if (owner->changed == CHANGE_WAITING)
            return owner;
    actor_record *reviver = find_actor(world, self->info.reviver);
    return reviver && reviver->changed == CHANGE_WAITING ? reviver : NULL;
}

/* Drops from the head of the list those that have been given. NULL if none is left. */
static actor_record *first_waiting(dc_world *world)
{
    while (world->first_changed != NO_SLOT) {
        actor_record *first = &world->actors.items[world->first_changed];
        if (first->changed == CHANGE_WAITING)
            return first;
        first->changed = CHANGE_NONE;
        world->first_changed = first->next_changed;
    }
    return NULL;
}

dc_actor dc_next_changed(dc_world *world)
{
    actor_record *self = world->in_hook ? NULL : first_waiting(world);
    if (!self)
        return DC_NOBODY;
    actor_record *awaited;
    for (int step = 0; step < LONGEST_SEARCH && (awaited = awaited_by(world, self)); step++)
        self = awaited;
    self->changed = CHANGE_GIVEN;
    if (self->info.id)
        return self->info.id;
    /* Removal raised the slot's generation, or made it 0 if it had run out. */
    int32_t slot = (int32_t)(self - world->actors.items);
    return handle_of(slot, self->generation > 1 ? self->generation - 1 : INT32_MAX);
}
