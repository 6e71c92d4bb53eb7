/* An actor's bytes that are accepted can be played on, and those that are not change nothing.
 *
 * Few random inputs would get past the header and the checksum. So an input
 * is a change to a true record: one byte to choose the record, and then edits of three bytes each.
 */
#include "core/seal.h"
#include "fuzz.h"

#include <string.h>

enum { CAST = 4, MOST_BYTES = 2048, EDIT_SIZE = 3 };
enum { OVERWRITE, INSERT, ERASE, EDITS };

/* A player, its pet, an angry neutral, and a downed ally whom the player is reviving. */
static dc_world *set_scene(dc_actor *cast)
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

/* An edit is its kind and its place in two bytes, and a value. Returns the new length. */
static size_t apply_edit(unsigned char *record, size_t length, const uint8_t *edit)
{
    size_t code = (size_t)edit[0] << 8 | edit[1];
    size_t at = code / EDITS % length;
    if (code % EDITS == ERASE && length > 1) {
        memmove(record + at, record + at + 1, --length - at);
        return length;
    }
    if (code % EDITS == INSERT && length < MOST_BYTES)
        memmove(record + at + 1, record + at, length++ - at);
    record[at] = edit[2];
    return length;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static dc_actor cast[CAST];
    static dc_world *staged;
    static dc_world *world;
    if (!staged) {
        staged = set_scene(cast);
        world = dc_world_new(NULL);
    }
    if (size < 1)
        return 0;
    dc_detail detail = bytes[0] & 1 ? DC_DETAIL_CLIENT : DC_DETAIL_WHOLE;
    unsigned char record[MOST_BYTES];
    size_t length = dc_actor_save(staged, cast[bytes[0] / 2 % CAST], detail, record, sizeof record);
    for (size_t at = 1; at + EDIT_SIZE <= size; at += EDIT_SIZE)
        length = apply_edit(record, length, bytes + at);
    seal(record, length);

    fuzz_require(dc_world_copy(world, staged) == DC_OK, "a copy");
    if (dc_actor_load(world, record, length, detail, NULL) == DC_OK)
        fuzz_play_world(world);
    else
        fuzz_require(dc_world_hash(world) == dc_world_hash(staged), "bad bytes change nothing");
    return 0;
}
