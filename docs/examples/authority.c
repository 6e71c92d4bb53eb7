/* An authority and its client. The client has no world: it is sent only what a player may see,
   never a dose, a chance or a trace. Halfway through, the authority restarts from a snapshot. */
#include <dangerclose.h>
#include <stdio.h>
#include <stdlib.h>

/* ---- What goes over the wire: plain values, with no pointer or handle. */

typedef struct packet {
    enum { NEWS, STATUS } type;
    uint64_t target; /* the host's own ids, kept in each actor's `user` */
    uint64_t source;
    dc_event_type event;
    int32_t hp_lost;
    dc_status_view status;
} packet;

enum { NOBODY, HERO, ASSASSIN };

/* ---- The client. Fixed names, such as an event's, need no world. */

static void client_receive(const packet *received)
{
    static const char *const names[] = {"nobody", "hero", "assassin"};
    const dc_status_view *status = &received->status;
    printf("  %s: ", names[received->target]);
    if (received->type == STATUS)
        printf("%s on %s, %d ms left\n", status->name, status->affects, (int)status->time_left);
    else if (received->event == DC_EVENT_DAMAGE)
        printf("loses %d HP to the %s\n", received->hp_lost, names[received->source]);
    else
        printf("%s by the %s\n", dc_name(NULL, DC_NAMES_EVENT, received->event),
               names[received->source]);
}

/* ---- The authority. */

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "authority: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static uint64_t public_id(const dc_world *world, dc_actor actor)
{
    const dc_actor_info *info = dc_get_actor(world, actor);
    return info ? info->user : NOBODY;
}

static void send_events(dc_world *world)
{
    for (const dc_event *event; (event = dc_next_event(world));) {
        if (event->type != DC_EVENT_DAMAGE && event->type != DC_EVENT_DOWNED)
            continue;
        client_receive(&(packet){.type = NEWS,
                                 .target = public_id(world, event->target),
                                 .source = public_id(world, event->cause.instigator),
                                 .event = event->type,
                                 .hp_lost = event->amount});
    }
}

static void send_statuses(const dc_world *world)
{
    for (dc_actor actor = DC_NOBODY; (actor = dc_next_actor(world, actor));) {
        packet sent = {.type = STATUS, .target = public_id(world, actor)};
        for (int32_t i = 0; dc_view_status(world, actor, i, &sent.status, sizeof sent.status); i++)
            client_receive(&sent);
    }
}

static void serve(dc_world *world, dc_time span)
{
    require(dc_advance(world, span) == DC_OK, "advance");
    printf("at %d ms\n", (int)dc_now(world));
    send_events(world);
    send_statuses(world);
}

static dc_actor admit(dc_world *world, uint64_t id, int32_t team, uint32_t flags)
{
    dc_actor_def def = {.size = sizeof def, .user = id, .team = team, .flags = flags, .max_hp = 30};
    dc_actor actor;
    require(dc_add_actor(world, &def, &actor) == DC_OK, "add an actor");
    return actor;
}

static void ambush(dc_world *world)
{
    dc_affliction venom = {.status = dc_find(world, DC_NAMES_STATUS, "poison"),
                           .chance = 100,
                           .amount = 40,
                           .every = 1000,
                           .step = 10};
    dc_hit stab;
    dc_hit_init(&stab, sizeof stab);
    stab.target = admit(world, HERO, 0, DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE);
    stab.cause = dc_cause_of(world, admit(world, ASSASSIN, 1, 0), "dagger");
    stab.amount = 5;
    stab.statuses = &venom;
    stab.status_count = 1;
    require(dc_resolve(world, &stab, NULL) == DC_OK, "resolve a hit");
}

/* A snapshot holds no unread event, so send them first. */
static void shut_down(dc_world *world, FILE *disk)
{
    size_t size = dc_world_save(world, NULL, 0);
    void *bytes = malloc(size);
    require(bytes, "allocate");
    dc_world_save(world, bytes, size);
    require(fwrite(bytes, 1, size, disk) == size && fflush(disk) == 0, "write the snapshot");
    free(bytes);
    dc_world_free(world);
}

static dc_world *start_up(FILE *disk)
{
    long end = fseek(disk, 0, SEEK_END) == 0 ? ftell(disk) : -1;
    require(end > 0 && fseek(disk, 0, SEEK_SET) == 0, "measure the snapshot");
    size_t size = (size_t)end;
    void *bytes = malloc(size);
    dc_world *world = dc_world_new(NULL);
    require(bytes && world && fread(bytes, 1, size, disk) == size, "read the snapshot");
    require(dc_world_load(world, bytes, size) == DC_OK, "load the snapshot");
    free(bytes);
    return world;
}

int main(void)
{
    FILE *disk = tmpfile();
    dc_world *world = dc_world_new(NULL);
    require(disk && world, "start");
    ambush(world);
    serve(world, 1500);

    shut_down(world, disk);
    puts("the authority restarts");
    world = start_up(disk);

    serve(world, 1000);
    serve(world, 1000);
    dc_world_free(world);
    fclose(disk);
    return EXIT_SUCCESS;
}
