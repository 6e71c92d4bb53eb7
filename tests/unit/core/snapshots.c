/* Snapshots that are cut short, damaged or forged. */
#include "brawl.h"

static unsigned char bytes[1 << 18];

/* A snapshot with something of everything in it. */
static size_t save_a_fight(int seed)
{
    brawl fight = begin_brawl(NULL, seed);
    for (int move = 0; move < 120; move++)
        brawl_move(&fight, world);
    use_mode("full");
    dc_actor player = ADD(.team = TEAMS, .flags = DC_ACTOR_PLAYER);
    dc_actor medic = ADD(.team = TEAMS);
    OK(dc_set_team_relation(world, TEAMS, NEUTRALS, DC_RELATION_NEUTRAL));
    HIT(player, medic, .amount = 1, .status = "poison", .action = 3);
    HIT(player, ADD(.owner = join(NEUTRALS)), .amount = 1);
    give(medic, "eat");
    give(medic, "eat");
    cure(medic, "blind", 5000);
    OK(dc_start_revive(world, medic, join_downed(TEAMS)));
    OK(dc_remove_actor(world, join(ALLIES)));
    forget();
    size_t size = dc_world_save(world, bytes, sizeof bytes);
    HOLDS(size < sizeof bytes);
    return size;
}

TEST("a snapshot is written only into a buffer that holds it, and loads to the same bytes")
{
    static unsigned char again[sizeof bytes];
    size_t size = save_a_fight(0);
    HOLDS(dc_world_save(world, again, size - 1) == size && !again[0] && !again[size - 1]);
    reload();
    HOLDS(dc_world_save(world, again, size) == size && !memcmp(bytes, again, sizeof bytes));
}

TEST("loading drops unread events and keeps the hook")
{
    size_t size = save_a_fight(0);
    begin("siege");
    force_rolls(3);
    fell(you);
    OK(dc_world_load(world, bytes, size));
    HOLDS(!dc_next_event(world));
    IS(dc_roll(world, DC_PURPOSE_HIT, 1000, 0, DC_NOBODY), 3);
}

TEST("a snapshot that is cut short or too long is refused, and the world stays")
{
    size_t size = save_a_fight(1);
    begin("siege");
    uint64_t before = dc_world_hash(world);
    for (size_t length = 0; length < size; length += length < 64 ? 1 : 37)
        IS(dc_world_load(world, bytes, length), DC_ERROR_SNAPSHOT);
    IS(dc_world_load(world, bytes, size - 1), DC_ERROR_SNAPSHOT);
    IS(dc_world_load(world, bytes, size + 1), DC_ERROR_SNAPSHOT);
    HOLDS(dc_world_load(world, NULL, size) != DC_OK);
    HOLDS(dc_world_hash(world) == before);
}
