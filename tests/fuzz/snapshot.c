/* A snapshot that is accepted can be played on, and one that is not changes nothing. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    dc_world *world = dc_world_new(NULL);
    uint64_t before = dc_world_hash(world);
    if (dc_world_load(world, bytes, size) == DC_OK)
        fuzz_play_world(world);
    else
        fuzz_require(dc_world_hash(world) == before, "a bad snapshot changes nothing");
    dc_world_free(world);
    return 0;
}
