/* Snapshots that are cut short, damaged or forged. */
#include "brawl.h"
#include "seal.h"

#include <stdio.h>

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

TEST_EACH("a snapshot with any one bit flipped is refused", bit, 8)
{
    begin("siege");
    HIT(you, join(HOSTILES), .amount = 5, .status = "poison");
    size_t size = dc_world_save(world, bytes, sizeof bytes);
    for (size_t at = 0; at < size; at++) {
        bytes[at] ^= (unsigned char)(1 << bit);
        HOLDS(dc_world_load(world, bytes, size) != DC_OK);
        bytes[at] ^= (unsigned char)(1 << bit);
    }
    OK(dc_world_load(world, bytes, size));
}

TEST("a snapshot of release 1.0.0 loads, with the later settings off, and plays on")
{
    FILE *file = fopen(SOURCE_DIRECTORY "/tests/formats/1.0.0/snapshot.bin", "rb");
    ck_assert_ptr_nonnull(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    IS(fclose(file), 0);
    begin("siege");
    set(DC_SETTING_AID_MAKES_AMENDS, 1);
    OK(dc_world_load(world, bytes, size));
    for (int setting = DC_SETTING_AID_MAKES_AMENDS; setting <= DC_SETTING_OWNERS_ANSWER; setting++)
        IS(dc_get_setting(world, (dc_setting)setting), 0);
    HOLDS(dc_next_actor(world, DC_NOBODY));
    advance(5000);
    check_sanity(world);
    reload();
}

TEST("a snapshot from a later release is refused as such")
{
    enum { VERSION_AT = 5 };
    size_t size = save_a_fight(0);
    bytes[VERSION_AT] += 2;
    IS(dc_world_load(world, bytes, size), DC_ERROR_VERSION);
    bytes[0] ^= 2;
    IS(dc_world_load(world, bytes, size), DC_ERROR_SNAPSHOT);
}

/* Returns whether the bytes were accepted. If so they must make a sane world, which plays on. */
static bool try_forgery(const unsigned char *forged, size_t size)
{
    uint64_t before = dc_world_hash(world);
    if (dc_world_load(world, forged, size) != DC_OK) {
        HOLDS(dc_world_hash(world) == before);
        return false;
    }
    check_sanity(world);
    brawl fight = {.dice = {before}};
    for (int move = 0; move < 4; move++)
        brawl_move(&fight, world);
    dc_advance(world, 30000);
    check_sanity(world);
    reload();
    return true;
}

/* Numbers are zigzag varints, so these stand in for any number that ends at a given byte. */
static const struct {
    unsigned char bytes[11];
    size_t size;
} forgeries[] = {
    {{0}, 1},                                                                 /* 0 */
    {{2}, 1},                                                                 /* 1 */
    {{3}, 1},                                                                 /* -2 */
    {{0xfe, 0xff, 0xff, 0xff, 0x0f}, 5},                                      /* INT32_MAX */
    {{0xfc, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01}, 10},       /* INT64_MAX - 1 */
    {{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01}, 11}, /* too long */
};

TEST_EACH("a forged snapshot is refused, or else is safe to play on", index, COUNT(forgeries))
{
    static unsigned char forged[sizeof bytes];
    begin("siege");
    size_t rules_size = dc_world_save(world, NULL, 0);
    size_t size = save_a_fight(index);
    size_t extra = forgeries[index].size - 1;
    int accepted = 0;
    int refused = 0;
    /* The rules are long and much alike throughout, so most of them are only sampled. */
    for (size_t at = 0; at < size; at += at < 300 || at > rules_size - 300 ? 1 : 11) {
        memcpy(forged, bytes, at);
        memcpy(forged + at, forgeries[index].bytes, extra + 1);
        memcpy(forged + at + extra + 1, bytes + at + 1, size - at - 1);
        seal(forged, size + extra);
        ++*(try_forgery(forged, size + extra) ? &accepted : &refused);
    }
    HOLDS(refused > 100 && (accepted > 100 || index == COUNT(forgeries) - 1));
}
