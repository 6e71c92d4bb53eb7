/* A snapshot that is accepted can be played on, and one that is not changes nothing. Each input is
 * tried as it is, as the first format needs, and then with a true checksum. */
#include "core/seal.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void try_bytes(const uint8_t *bytes, size_t size)
{
    dc_world *world = dc_world_new(NULL);
    uint64_t before = dc_world_hash(world);
    if (dc_world_load(world, bytes, size) == DC_OK) {
        fuzz_play_world(world);
        (void)dc_apply_rules(world, bytes, size);
        fuzz_play_world(world);
    } else {
        fuzz_require(dc_world_hash(world) == before, "a bad snapshot changes nothing");
    }
    dc_world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    unsigned char *sealed = malloc(size + 1);
    fuzz_require(sealed, "memory");
    memcpy(sealed, bytes, size);
    seal(sealed, size);
    try_bytes(bytes, size);
    try_bytes(sealed, size);
    free(sealed);
    return 0;
}
