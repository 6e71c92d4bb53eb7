/* One server and two clients, over a simulated link that loses, delays and reorders packets. The
   second client joins late, and then the mode changes.

   The protocol is the host's own, and about the simplest that works: each packet holds all that has
   happened since the last frame that its client acknowledged. So nothing needs sending twice on
   purpose, and a late joiner is just a client that has acknowledged nothing.

   It is also a test. In many seeded matches, a client must agree with the server after every
   packet, and must show each event once. */
#include <dangerclose.h>
#include <stdio.h>
#include <stdlib.h>

enum { FRAME = 50, FRAMES = 400, JOINS_AT = 100, MODE_CHANGES_AT = 200, FIGHT_ENDS_AT = 340 };
enum { LOSS_PERCENT = 30, MOST_DELAY = 6 /* frames */, CLIENTS = 2, MATCHES = 50 };
enum { ANA, BEN, MEDIC, DOG, RAIDER, CHIEF, MULE, CAST }; /* in each actor's `user` */
enum { MOST_HANDLES = 128, MOST_NEWS = 2048, MOST_BYTES = 512 };

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "authority: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static uint32_t dice;

static int below(int limit)
{
    dice = dice * 1664525 + 1013904223;
    return (int)(dice >> 16) % limit;
}

/* ---- What goes over the link. */

typedef struct record {
    size_t size;
    unsigned char bytes[MOST_BYTES];
} record;

/* As much of an event as a client may know: no cause, chance or trace. */
typedef struct news {
    uint64_t id, user;
    dc_event_type type;
    int32_t hp_lost;
} news;

typedef struct packet {
    int frame; /* 0 for no packet */
    dc_time time;
    int32_t mode;
    uint32_t digest; /* lets the client check that it agrees */
    int record_count, news_count;
    record records[MOST_HANDLES];
    news news[MOST_NEWS];
} packet;

/* What is on its way, by the frame of its arrival. Of two that arrive together, one is lost. */
typedef struct channel {
    packet packets[MOST_DELAY + 1];
    int acknowledgements[MOST_DELAY + 1];
} channel;

/* The place in a link for something sent now, or -1 if it is lost. */
static int arrival(int frame)
{
    return below(100) < LOSS_PERCENT ? -1 : (frame + 1 + below(MOST_DELAY)) % (MOST_DELAY + 1);
}

static record record_of(const dc_world *world, dc_actor actor)
{
    record made;
    made.size = dc_actor_save(world, actor, DC_DETAIL_CLIENT, made.bytes, sizeof made.bytes);
    require(made.size <= sizeof made.bytes, "fit an actor into a record");
    return made;
}

/* A hash of all that a client may see, which a server and its mirror have in common. */
static uint32_t digest_of(const dc_world *world)
{
    uint32_t digest = (uint32_t)dc_rules_hash(world);
    for (dc_actor actor = DC_NOBODY; (actor = dc_next_actor(world, actor));) {
        record seen = record_of(world, actor);
        for (size_t i = 0; i < seen.size; i++)
            digest = digest * 31 + seen.bytes[i];
    }
    return digest;
}

static dc_hit shot(const dc_world *world, dc_actor shooter, dc_actor target, int32_t amount)
{
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(world, shooter, "rifle");
    hit.target = target;
    hit.amount = amount;
    return hit;
}

/* ---- A client. Its world is a mirror, which it only reads and forecasts on. */

typedef struct client {
    dc_world *world;
    int frame;           /* the latest that it has taken in */
    uint64_t last_shown; /* the id of an event */
    int shown;
} client;

static void receive(client *self, packet *received)
{
    if (received->time < dc_now(self->world))
        return; /* a later packet has overtaken it */
    require(dc_advance(self->world, received->time - dc_now(self->world)) == DC_OK, "catch up");
    require(dc_set_mode(self->world, received->mode) == DC_OK, "take the mode");
    for (const record *each = received->records; each < received->records + received->record_count;
         each++)
        require(dc_actor_load(self->world, each->bytes, each->size, DC_DETAIL_CLIENT, NULL) ==
                    DC_OK,
                "load a record");
    while (dc_next_event(self->world))
        continue; /* a mirror's own events are only its guesses */

    for (const news *each = received->news; each < received->news + received->news_count; each++)
        if (each->id > self->last_shown) {
            self->last_shown = each->id;
            self->shown++; /* a game would draw a number or play a sound here */
        }
    require(digest_of(self->world) == received->digest, "agree with the server");
    self->frame = received->frame;
}

/* What the client's reticle would say of a shot at the mule. */
static void show_reticle(const char *name, client *self, dc_actor shooter, dc_actor mule)
{
    const dc_outcome *outcome;
    dc_hit hit = shot(self->world, shooter, mule, 20);
    require(dc_forecast(self->world, &hit, &outcome) == DC_OK, "forecast");
    printf("%s's reticle, under %s: the mule would lose %d HP\n", name,
           dc_name(self->world, DC_NAMES_MODE, dc_get_mode(self->world)), outcome->hp_lost);
}

/* ---- The server. */

typedef struct server {
    dc_world *world;
    dc_actor cast[CAST];
    int handle_count, news_count;
    dc_actor handles[MOST_HANDLES]; /* a real one drops those whose removal all have acknowledged */
    int changed_at[MOST_HANDLES];
    news news[MOST_NEWS]; /* likewise */
    int news_at[MOST_NEWS];
    int acknowledged[CLIENTS];
} server;

static void admit(server *self, int who)
{
    dc_actor_def def = {.size = sizeof def, .user = (uint64_t)who, .max_hp = 60};
    def.team = who == RAIDER || who == CHIEF;
    def.owner = who == DOG ? self->cast[BEN] : DC_NOBODY;
    def.flags = who <= BEN ? DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE : 0;
    require(dc_add_actor(self->world, &def, &self->cast[who]) == DC_OK, "add an actor");
}

/* Someone shoots or revives someone at random. The mule is left out of it. */
static void fight(server *self)
{
    static const char *const venoms[] = {"poison", "burn", "slow", "regen", "sleep"};
    dc_actor actor = self->cast[below(MULE)];
    dc_actor target = self->cast[below(MULE)];
    if (dc_start_revive(self->world, actor, target) == DC_OK)
        return;
    const dc_verdict *verdict = dc_attempt(self->world, actor, DC_ACT_ATTACK, NULL);
    if (!verdict || verdict->answer != DC_ANSWER_ALLOWED)
        return;
    dc_affliction venom = dc_affliction_of(dc_find(self->world, DC_NAMES_STATUS, venoms[below(5)]));
    venom.chance = 40;
    dc_hit hit = shot(self->world, actor, target, dc_scale(12, verdict->attack_percent));
    hit.statuses = &venom;
    hit.status_count = 1;
    require(dc_resolve(self->world, &hit, NULL) == DC_OK, "resolve a hit");
}

/* A player comes back under the same handle, with its record. Anyone else is replaced. */
static void replace_dead(server *self, const dc_event *death)
{
    if (death->user <= BEN) {
        require(dc_respawn(self->world, death->target) == DC_OK, "respawn");
    } else {
        require(dc_remove_actor(self->world, death->target) == DC_OK, "remove a body");
        admit(self, (int)death->user);
    }
}

/* Notes the frame of each event and of each change. */
static void take_stock(server *self, int frame)
{
    for (const dc_event *event; (event = dc_next_event(self->world));) {
        require(self->news_count < MOST_NEWS, "keep an event");
        self->news_at[self->news_count] = frame;
        self->news[self->news_count++] = (news){event->id, event->user, event->type,
                                                event->type == DC_EVENT_DAMAGE ? event->amount : 0};
        if (event->type == DC_EVENT_KILLED)
            replace_dead(self, event);
    }
    for (dc_actor actor; (actor = dc_next_changed(self->world));) {
        int i = 0;
        while (i < self->handle_count && self->handles[i] != actor)
            i++;
        require(i < MOST_HANDLES, "keep a handle");
        self->handle_count += i == self->handle_count;
        self->handles[i] = actor;
        self->changed_at[i] = frame;
    }
}

static void serve(server *self, int frame)
{
    require(dc_advance(self->world, FRAME) == DC_OK, "advance");
    if (frame == MODE_CHANGES_AT)
        require(dc_set_mode(self->world, dc_find(self->world, DC_NAMES_MODE, "full")) == DC_OK,
                "change the mode");
    if (frame < FIGHT_ENDS_AT && below(3) == 0)
        fight(self);
    take_stock(self, frame);
}

static void write_packet(const server *self, int frame, int since, packet *sent)
{
    sent->frame = frame;
    sent->time = dc_now(self->world);
    sent->mode = dc_get_mode(self->world);
    sent->digest = digest_of(self->world);
    sent->record_count = sent->news_count = 0;
    for (int i = 0; i < self->handle_count; i++)
        if (self->changed_at[i] > since)
            sent->records[sent->record_count++] = record_of(self->world, self->handles[i]);
    for (int i = 0; i < self->news_count; i++)
        if (self->news_at[i] > since)
            sent->news[sent->news_count++] = self->news[i];
}

/* ---- A match. */

typedef struct match {
    server server;
    client clients[CLIENTS];
    channel links[CLIENTS];
} match;

/* One frame of traffic between the server and one client. */
static void exchange(match *game, int who, int frame)
{
    channel *wire = &game->links[who];
    int *acknowledged = &game->server.acknowledged[who];
    int now = frame % (MOST_DELAY + 1);
    if (wire->acknowledgements[now] > *acknowledged)
        *acknowledged = wire->acknowledgements[now];
    if (wire->packets[now].frame)
        receive(&game->clients[who], &wire->packets[now]);
    wire->packets[now].frame = 0;

    int there = arrival(frame);
    int back = arrival(frame);
    if (there >= 0)
        write_packet(&game->server, frame, *acknowledged, &wire->packets[there]);
    if (back >= 0)
        wire->acknowledgements[back] = game->clients[who].frame;
}

/* The client must have come close to the end, and have shown each event until then once. */
static void require_converged(const server *truth, const client *self)
{
    int due = 0;
    while (due < truth->news_count && truth->news_at[due] <= self->frame)
        due++;
    require(self->frame > FIGHT_ENDS_AT && self->shown == due, "converge");
}

static dc_world *new_world(void)
{
    dc_world *world = dc_world_new(NULL); /* each end would load the same rules here */
    require(world, "make a world");
    return world;
}

static void play(uint32_t seed, bool aloud)
{
    match *game = calloc(1, sizeof *game);
    require(game, "allocate");
    server *host = &game->server;
    host->world = new_world();
    dice = seed;
    dc_seed(host->world, seed);
    for (int who = 0; who < CAST; who++)
        admit(host, who);
    for (int who = 0; who < CLIENTS; who++)
        game->clients[who].world = new_world();

    for (int frame = 1; frame <= FRAMES; frame++) {
        serve(host, frame);
        exchange(game, ANA, frame);
        if (frame >= JOINS_AT)
            exchange(game, BEN, frame);
        if (aloud && (frame == MODE_CHANGES_AT - 1 || frame == FRAMES)) {
            show_reticle("Ana", &game->clients[ANA], host->cast[ANA], host->cast[MULE]);
            show_reticle("Ben", &game->clients[BEN], host->cast[BEN], host->cast[MULE]);
        }
    }

    for (int who = 0; who < CLIENTS; who++) {
        require_converged(host, &game->clients[who]);
        dc_world_free(game->clients[who].world);
    }
    dc_world_free(host->world);
    free(game);
}

int main(void)
{
    for (uint32_t seed = 1; seed <= MATCHES; seed++)
        play(seed, seed == 1);
    printf("both clients converged in %d matches, with %d%% of packets lost\n", MATCHES,
           LOSS_PERCENT);
    return EXIT_SUCCESS;
}
