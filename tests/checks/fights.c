/* Plays one seeded fight on several threads at once, fails if they disagree, and prints the hash
   and snapshot for comparison with other builds. */
#include "base/hash.h"
#include "base/random.h"
#include "core/dangerclose.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 4, ACTORS = 24, TEAMS = 4, STEPS = 4000, SNAPSHOT_SPACE = 1 << 20 };

typedef struct fight {
    pthread_t thread;
    dc_world *world;
    random_stream random;
    dc_actor actors[ACTORS];
    uint64_t hash; /* of the world after every step */
    size_t snapshot_size;
    unsigned char snapshot[SNAPSHOT_SPACE];
} fight;

static void require(bool condition, const char *what)
{
    if (condition)
        return;
    fprintf(stderr, "fights: failed: %s\n", what);
    exit(EXIT_FAILURE);
}

static int32_t any_of(fight *self, dc_names names)
{
    return random_below(&self->random, dc_count(self->world, names));
}

static dc_actor anyone(fight *self)
{
    return self->actors[random_below(&self->random, ACTORS)];
}

static void replace_the_dead(fight *self)
{
    for (int i = 0; i < ACTORS; i++) {
        const dc_actor_info *info = dc_get_actor(self->world, self->actors[i]);
        if (info && info->state != DC_STATE_DEAD)
            continue;
        if (info)
            dc_remove_actor(self->world, self->actors[i]);
        dc_actor_def def = {.size = sizeof def, .team = i % TEAMS};
        def.role = any_of(self, DC_NAMES_ROLE);
        def.flags = DC_ACTOR_REVIVABLE | (i < TEAMS ? DC_ACTOR_PLAYER : 0);
        require(dc_add_actor(self->world, &def, &self->actors[i]) == DC_OK, "adding an actor");
    }
}

static void strike(fight *self)
{
    dc_affliction affliction = {.status = any_of(self, DC_NAMES_STATUS), .chance = 40};
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(self->world, anyone(self), "gr\303\251nade");
    hit.target = anyone(self);
    hit.kind = (dc_kind)any_of(self, DC_NAMES_KIND);
    hit.element = any_of(self, DC_NAMES_ELEMENT);
    hit.amount = random_below(&self->random, 50);
    hit.distance = random_below(&self->random, DC_MAX_DISTANCE);
    hit.radius = DC_MAX_DISTANCE;
    hit.statuses = &affliction;
    hit.status_count = 1;
    require(dc_resolve(self->world, &hit, NULL) == DC_OK, "resolving a hit");
}

static void step(fight *self)
{
    replace_the_dead(self);
    strike(self);
    dc_actor reviver = anyone(self);
    dc_start_revive(self->world, reviver, anyone(self));
    dc_set_combat(self->world, reviver, random_percent(&self->random, 50));
    dc_set_mode(self->world, any_of(self, DC_NAMES_MODE));
    require(dc_advance(self->world, random_below(&self->random, 300)) == DC_OK, "advancing");
    for (const dc_event *event; (event = dc_next_event(self->world));)
        self->hash = hash_number(self->hash, event->type);
    self->hash = hash_number(self->hash, dc_world_hash(self->world));
}

static void *play(void *argument)
{
    fight *self = argument;
    self->world = dc_world_new(NULL);
    require(self->world, "making a world");
    self->random = random_from(1, 0);
    dc_set_team_relation(self->world, 0, 1, DC_RELATION_FRIEND);
    dc_set_team_relation(self->world, 0, 2, DC_RELATION_NEUTRAL);
    dc_advance(self->world, INT64_C(1) << 33); /* so that no time fits in 32 bits */
    for (int i = 0; i < STEPS; i++)
        step(self);
    self->snapshot_size = dc_world_save(self->world, self->snapshot, SNAPSHOT_SPACE);
    require(self->snapshot_size <= SNAPSHOT_SPACE, "saving");
    require(dc_world_load(self->world, self->snapshot, self->snapshot_size) == DC_OK, "loading");
    self->hash = hash_number(self->hash, dc_world_hash(self->world));
    dc_world_free(self->world);
    return NULL;
}

int main(void)
{
    static fight fights[THREADS];
    for (int i = 0; i < THREADS; i++)
        require(pthread_create(&fights[i].thread, NULL, play, &fights[i]) == 0,
                "starting a thread");
    for (int i = 0; i < THREADS; i++) {
        pthread_join(fights[i].thread, NULL);
        require(fights[i].hash == fights[0].hash, "the threads agreeing");
    }
    printf("%016" PRIx64 "\n", fights[0].hash);
    fwrite(fights[0].snapshot, 1, fights[0].snapshot_size, stdout);
    return EXIT_SUCCESS;
}
