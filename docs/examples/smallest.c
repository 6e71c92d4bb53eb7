/* The smallest useful host: one grenade, and what it did. */
#include <dangerclose.h>
#include <stdio.h>

enum { YOU, MEDIC, RAIDER, CAST };
static const char *const names[CAST] = {"you", "the medic", "the raider"};
static const int metres_from_blast[CAST] = {5, 2, 0}; /* the host keeps the geometry */

int main(void)
{
    dc_world *world = dc_world_new(NULL);
    if (!world)
        return 1;
    dc_actor actors[CAST];
    for (int i = 0; i < CAST; i++) {
        dc_actor_def def = {.size = sizeof def, .user = (uint64_t)i, .max_hp = 40};
        def.team = i == RAIDER ? 1 : 0; /* teams are hostile unless you say otherwise */
        def.flags = i == YOU ? DC_ACTOR_PLAYER : 0;
        if (dc_add_actor(world, &def, &actors[i]) != DC_OK)
            return 1;
    }

    dc_hit blast;
    dc_hit_init(&blast, sizeof blast);
    blast.cause = dc_cause_of(world, actors[YOU], "frag grenade");
    blast.kind = DC_KIND_SPLASH;
    blast.amount = 40;
    blast.radius = 3;
    for (int i = 0; i < CAST; i++) {
        blast.target = actors[i];
        blast.distance = metres_from_blast[i];
        if (dc_resolve(world, &blast, NULL) != DC_OK)
            return 1;
    }

    for (const dc_event *event; (event = dc_next_event(world));) {
        const dc_actor_info *target = dc_get_actor(world, event->target); /* NULL once removed */
        printf("%s: %s, %d HP left\n", names[event->user],
               dc_name(world, DC_NAMES_EVENT, event->type), target ? target->hp : 0);
    }
    dc_world_free(world);
    return 0;
}
