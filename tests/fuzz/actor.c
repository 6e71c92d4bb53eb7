/* An actor's bytes that are accepted can be played on, and those that are not change nothing.
 *
 * Few random inputs would get past the header, which holds a hash of the world's names. So an input
 * is a change to a true record: one byte to choose the record, then bytes to XOR with it. */
#include "core/seal.h"
#include "fuzz.h"

enum { CAST = 4, MOST_BYTES = 2048 };

/* A player, its pet, an angry neutral, and a downed ally whom the player is reviving. */
static dc_world *stage(dc_actor *cast)
{
    dc_world *world = dc_world_new(NULL);
    (void)dc_set_team_relation(world, 0, 1, DC_RELATION_NEUTRAL);
    (void)dc_set_mode(world, dc_find(world, DC_NAMES_MODE, "full"));
    const dc_affliction statuses[] = {dc_affliction_of(dc_find(world, DC_NAMES_STATUS, "poison")),
                                      dc_affliction_of(dc_find(world, DC_NAMES_STATUS, "eat")),
                                      dc_affliction_of(dc_find(world, DC_NAMES_STATUS, "eat"))};
    for (int i = 0; i < CAST; i++) {
        dc_actor_def def = {.size = sizeof def,
                            .owner = i == 1 ? cast[0] : DC_NOBODY,
                            .team = i == 2,
                            .flags = i == 0 ? DC_ACTOR_PLAYER : DC_ACTOR_REVIVABLE};
        (void)dc_add_actor(world, &def, &cast[i]);
        dc_hit hit;
        dc_hit_init(&hit, sizeof hit);
        hit.cause = dc_cause_of(world, cast[0], "blow");
        hit.target = cast[i];
        hit.amount = i == 3 ? 100 : 10;
        hit.statuses = statuses;
        hit.status_count = sizeof statuses / sizeof *statuses;
        (void)dc_resolve(world, &hit, NULL);
        (void)dc_cure(world, cast[i], dc_find(world, DC_NAMES_STATUS, "blind"), 900);
        (void)dc_set_trait(world, cast[i], DC_TRAIT_ELEMENT, DC_ELEMENT_FIRE, 50);
    }
    (void)dc_start_revive(world, cast[0], cast[3]);
    (void)dc_advance(world, 500);
    return world;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < 1 || size > MOST_BYTES)
        return 0;
    dc_actor cast[CAST];
    dc_world *world = stage(cast);
    dc_detail detail = bytes[0] & 1 ? DC_DETAIL_CLIENT : DC_DETAIL_WHOLE;
    unsigned char record[MOST_BYTES] = {0};
    size_t length = dc_actor_save(world, cast[bytes[0] / 2 % CAST], detail, record, sizeof record);
    for (size_t i = 1; i < size; i++)
        record[i - 1] ^= bytes[i];
    length = bytes[0] & 0x80 ? size - 1 : length; /* the input may also choose the length */
    seal(record, length);

    uint64_t before = dc_world_hash(world);
    if (dc_actor_load(world, record, length, detail, NULL) == DC_OK)
        fuzz_play_world(world);
    else
        fuzz_require(dc_world_hash(world) == before, "bad bytes change nothing");
    dc_world_free(world);
    return 0;
}
